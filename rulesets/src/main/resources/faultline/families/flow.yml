# How values and control pass through library code. Every rule rests on these roles.
extends:
  - ../models/jdk.yml
  - ../models/lombok.yml
  - ../models/spring-core.yml
  - ../models/reactor.yml
  - ../models/apache-commons.yml
  - ../models/guava.yml
  - ../models/hutool-core.yml

roles:
  same:
    about: A call whose result is the very value that it was given, or a wrapper around it.
    details:
      from: {about: Which part of the call. The default is the receiver., takes: parts}
  derives:
    about: A call whose result holds the text or content of its operands.
    details:
      from: {about: Which parts of the call. The default is the receiver and all arguments., takes: parts}
      keeps: {about: "For a collection, stream or cell, what can be taken out again: those parts themselves, their elements, or a map's entries.", takes: [operands, elements, entries]}
  lists-keys:
    about: A call that gives the keys of its receiver.
  identity:
    about: A call that gives the function whose result is its argument.
  formats:
    about: A call that fills the placeholders of a template.
    details:
      from: {about: "The template, then the values. The default is the receiver and all arguments.", takes: parts}
  pairs:
    about: A call that makes a map from alternating keys and values.
  stores:
    about: A call that puts a value into its receiver.
    details:
      key: {about: The argument that is the key., takes: parts}
      name: The key, if it is always the same.
      value: {about: The arguments that are stored. The default is the first., takes: parts}
      all: {about: Whether it is the value's elements that are stored., takes: flag}
      replaces: {about: Whether the value takes the place of what was there under its key., takes: flag}
      separator: The text that comes before the value when the receiver is spelled out.
  steps-counter:
    about: A call that changes the number in its receiver by a fixed amount, and gives that number.
    details:
      by: {about: The amount., takes: number, required: true}
      before: {about: Whether it gives the number from before the change., takes: flag}
  shrinks:
    about: A call that takes elements out of its receiver.
  loads:
    about: A call that reads one element, or the value of one key, out of its receiver.
    details:
      from: {about: "The index of the argument that is read, in place of the receiver.", takes: number}
      key: {about: The index of the key. The default is the first argument after what is read., takes: number}
      place: {about: The part of an entry or a tuple that it always reads., takes: [key, first, second, third]}
      otherwise: {about: What it gives if there is nothing under the key., takes: parts}
  copies:
    about: A call that pours one operand's content into another.
    details:
      from: {about: What is read., takes: parts, required: true}
      to: {about: What is written., takes: parts, required: true}
      each: {about: Whether what is read becomes an element itself., takes: flag}
  copies-properties:
    about: A call that gives one object's properties to those of the same name in another.
    details:
      from: {about: What is read., takes: parts, required: true}
      to: {about: What is written., takes: parts, required: true}
  composes:
    about: A call that makes one function of others.
    details:
      as: {about: How it does. In a sequence each gets the result of the one before., takes: [sequence, "not", "and", "or"], required: true}
      parts: {about: The functions in the order in which they run., takes: parts, required: true}
  feeds:
    about: A call that passes its receiver's value to the function that it is given.
    details:
      first: {about: What the function's first parameter gets. The default is the receiver., takes: parts}
      second: {about: What its second parameter gets., takes: parts}
  feeds-elements:
    about: A call that passes its receiver's elements to the function that it is given.
  iterates:
    about: A call that takes its receiver's elements one by one.
    details:
      until: {about: "What ends it early: that answer of its function, or the first element.", takes: ["true", "false", first]}
      negated: {about: Whether it gives false when it ends early., takes: flag}
  counts-up:
    about: A call that gives the numbers from its first argument up to its second.
    details:
      inclusive: {about: Whether the second is among them., takes: flag}
  filters:
    about: A call that keeps only what passes its function.
  future-stage:
    about: A call that makes a future, continues one or waits for one.
    details:
      as: {about: "What it does: starts a task, wraps a value or a failure, runs its function on a value (then), a failure (recover) or either (handle, observe), or waits.", takes: [start, value, failure, then, recover, handle, observe, await], required: true}
      throws: The exception in which a wait wraps the failure.
  stream-collector:
    about: A collector whose result does not simply hold the stream's elements.
    details:
      from: {about: What the result holds instead., takes: parts, required: true}
      functions: {about: The arguments that are given each element., takes: parts}
      keys: {about: The function whose results are only the keys of a map., takes: parts}
      downstream: {about: The collector that gets the elements after it., takes: parts}
      groups: {about: Whether the result is a map of such collections., takes: flag}
  starts-tasks:
    about: A call that runs tasks other than the functions among its arguments.
    details:
      from: {about: The task., takes: parts, required: true}
      all: {about: Whether its elements are the tasks., takes: flag}
  runs:
    about: A call that surely runs the function that it is given before it returns.
  async:
    about: A call that runs its function later or on another thread, or an annotation that makes a method do so.
  when-present:
    about: A call that runs its function only if the receiver holds a value.
  when-absent:
    about: A call that uses its argument only if the receiver is empty.
  requires:
    about: A call that throws unless an operand is true or present.
    details:
      value: {about: The operand., takes: parts, required: true}
      negated: {about: Whether it must be false or absent instead., takes: flag}
      throws: The exception. The default is IllegalArgumentException.
  computes:
    about: A call whose result follows from its operands.
    details:
      as: {about: What it computes., takes: [equal, equal-ignoring-case, present, filled, has-elements, size, floor, "null", cause, root-cause, name, instance, member, in-range], required: true}
      negated: {about: Whether the result is the opposite., takes: flag}
      min: {about: The least number in range., takes: number}
      max: {about: The greatest number in range., takes: number}
  function-type:
    about: A type whose objects are code that a library may run.
  function:
    about: The method that a library runs on such an object.
  type-token:
    about: A type whose argument names a class, as a class literal does.
  generated-field:
    about: An annotation that adds a static field to its class.
    details:
      name: {about: The field's name., required: true}
      type: {about: The field's type., required: true}
  bean:
    about: An annotation on a method whose result is injected elsewhere.
  bean-qualifier:
    about: An annotation that names the bean to inject.
  bean-primary:
    about: An annotation on the bean that is injected when several fit.
  event-publish:
    about: A call that hands its last argument to the listeners in this process.
  event-listener:
    about: A method that receives such events.
