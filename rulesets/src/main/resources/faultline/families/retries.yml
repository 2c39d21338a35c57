# What sends a request again, and what happens between two attempts.
extends:
  - ../models/retry-names.yml
  - ../models/waits-and-clocks.yml
  - ../models/http-failures.yml
  - ../models/scheduling.yml
  - ../models/spring-retry.yml
  - ../models/spring-resilience.yml
  - ../models/resilience4j.yml
  - ../models/failsafe.yml
  - ../models/microprofile-fault-tolerance.yml
  - ../models/micronaut-retry.yml
  - ../models/guava-retrying.yml
  - ../models/reactor-retry.yml
  - ../models/rxjava.yml
  - ../models/mutiny.yml
  - ../models/redelivery.yml
  - ../models/wrappers.yml
  - ../rules/retry-on-write.yml
  - ../rules/retry-fresh-key.yml
  - ../rules/retry-unbounded.yml
  - ../rules/retry-no-backoff.yml
  - ../rules/retry-on-client-error.yml
  - ../rules/retry-after-ignored.yml
  - ../rules/retry-ignores-cancel.yml
  - ../rules/polling-after-auth-failure.yml

roles:
  retry-annotation:
    about: An annotation that runs a method again when it fails. Its details name members, with a dot for a nested annotation's.
    details:
      fixed-calls: The calls in all unless a member says otherwise. A number, unlimited or unknown.
      waits: {about: Whether it waits unless a member says otherwise., takes: ["true", "false", unknown]}
      default-on: The exceptions that are retried when no others are named.
      default-deadline: {about: Whether a time limit holds unless it is lifted., takes: flag}
      causes: {about: Whether a failure's causes are matched too., takes: flag}
      nearest-class: {about: Whether the nearest listed superclass of a failure decides., takes: flag}
      awaits-result: {about: Whether it also retries when a future that the method returns fails., takes: flag}
      off-if: The members that turn the retry off if they are true.
      overridden-by: The prefixes of the settings that override its members, the weakest first. They may hold CLASS and METHOD.
      calls: The members that give the calls in all.
      retries: The members that give the calls after the first.
      time-limit: The members that limit the time of all attempts.
      wait: The members that replace the default wait.
      more-wait: The members that add to the wait.
      retry-on: The members that name the exceptions to retry.
      give-up-on: The members that name the exceptions not to retry.
      opaque: The members that hold a condition which cannot be followed.
      name: The member that names a policy in the settings.
      settings: The groups of settings for that name, which stands at the star. A later group overrides an earlier.
      base-settings: The group that a base-config setting names.
      proxied: {about: Whether a call on this bypasses it., takes: flag}
      enabled-by: The simple names of the annotations without which an application ignores it.
      application: The simple names of the annotations that show a whole application.
  retry-call:
    about: A call that runs a function again when it fails, or that wraps the function so.
    details: &policy
      function: {about: The function that is retried., takes: parts}
      awaits-result: {about: Whether it also retries when a future that the function returns fails., takes: flag}
      transformer: {about: "Whether the operator is an argument of another call, and retries that call's receiver.", takes: flag}
      policy: {about: The objects whose own calls say more about the policy., takes: parts}
      policies: {about: "The same, among objects of other kinds. Only those of a retry-policy type count.", takes: parts}
      strategy: {about: "An object that sets the wait or the limit, and changes nothing else if it is not known.", takes: parts}
      fixed-calls: The calls in all. A number, unlimited or unknown.
      waits: {about: Whether it waits between attempts., takes: ["true", "false", unknown]}
      default-on: The exceptions that are retried when no others are named.
      causes: {about: Whether a failure's causes are matched too., takes: flag}
      nearest-class: {about: Whether the nearest listed superclass of a failure decides., takes: flag}
      calls: {about: The number of calls in all., takes: parts}
      retries: {about: The number of calls after the first., takes: parts}
      time-limit: {about: The time that all attempts may take., takes: parts}
      wait: {about: The wait between attempts., takes: parts}
      also-on: The names of further exceptions to retry.
      retry-on: {about: "The exception classes to retry, or a predicate for them.", takes: parts}
      also-retry-on: {about: The exception classes to retry beside the default ones., takes: parts}
      only-listed: {about: Whether it drops the default ones., takes: flag}
      replaces: {about: Whether its exception classes replace those that were named before., takes: flag}
      give-up-on: {about: "The exception classes not to retry, or a predicate for them.", takes: parts}
      classifier: {about: A map from exception classes to whether each is retried., takes: parts}
      only-if: {about: A predicate that a failure must pass as well., takes: parts}
      retry-if-result: {about: A predicate for the results to retry., takes: parts}
      retry-on-result: {about: A result to retry., takes: parts}
      handler: {about: A function over the stream of failures., takes: parts}
      hook: {about: Code that runs between attempts., takes: parts}
      opaque: {about: A condition that cannot be followed., takes: parts}
      name: {about: The name of a policy in the settings., takes: parts}
      settings: The groups of settings for that name, which stands at the star. A later group overrides an earlier.
      base-settings: The group that a base-config setting names.
  retry-operator:
    about: A call that subscribes to its receiver again when that fails.
    details: *policy
  retry-setting:
    about: A call that makes or configures a retry policy.
    details: *policy
  retry-policy:
    about: A type of policy that retries, where a library also has policies that do not.
  retry-property:
    about: The last part of a setting that configures a named retry policy.
    takes: words
    details:
      sets: {about: What it sets., takes: [calls, retries, enabled, wait, time-limit, retry-on, give-up-on, opaque, base]}
  retry-customizer:
    about: A call whose first argument names a policy in the settings, and whose function then changes that policy.
  redelivered-listener:
    about: An annotation on a message listener, whose member containerFactory may name the bean that runs it.
    details:
      broker: The broker's name.
      default-factory: The name of that bean if none is given.
      replaced-by: An annotation with which the listener has a retry of its own instead.
  redelivery:
    about: A call that makes a policy for handing failed messages to their listeners again. It is a retry-setting too.
    details:
      broker: The broker's name.
      as-bean: {about: Which listeners it covers if it is only declared as a bean., takes: [default-factory, all]}
  redelivery-install:
    about: A call that gives such a policy to a factory of listener containers.
  redelivery-topics:
    about: A call that takes the topics which such a policy leaves out.
    details:
      includes: {about: Whether they are the only ones that it covers instead., takes: flag}
  redelivery-setting:
    about: A group of settings whose key enabled turns redelivery on.
    takes: words
    details:
      broker: The broker's name.
      calls: The key of the number of calls in all.
      retries: The key of the number of calls after the first.
      default-calls: {about: The calls in all if neither is set., takes: number}
      all-factories: {about: Whether it also covers listeners whose factory the sources build., takes: flag}
  attempt-number:
    about: A call that gives the number of the current attempt.
  lazy-type:
    about: A type whose work is done on each subscription, not when the object is made.
  raises:
    about: A call that makes a reactive source which fails with its argument.
  handles-failure:
    about: An operator that replaces a failure by what its last argument gives. A class or a predicate may come first.
    details:
      maps: {about: Whether the replacement is always another failure., takes: flag}
  failure-callback:
    about: A call whose function is given its receiver's failure, as the last parameter.
    details:
      only: {about: The class of the failures that it takes., takes: parts}
  searches-causes:
    about: A call that gives the root cause of an exception.
    details:
      index: {about: "Whether it gives the position of a class among the causes instead, or -1.", takes: flag}
  ticks:
    about: A call that makes a reactive source which emits for ever.
  sees-failure:
    about: An operator that hands a failure to its function and passes it on.
  sorts-failures:
    about: A call by which a handler tells one failure from another.
  reactive-deadline:
    about: A call that limits the time of its receiver, retries included.
    details:
      throws: The exception that says so. Without it, the call does not fail its receiver.
  times-out:
    about: A call or annotation that gives up waiting for a request which has gone out.
    details:
      throws: {about: The exception that says so., required: true}
      as-policy: {about: Whether the call only makes a policy that is listed after a retry's., takes: flag}
  rethrows:
    about: A call that waits for its receiver's result, and throws if that failed.
    details:
      wraps: {about: The exception that it throws around the failure., required: true}
      checked-only: {about: Whether it throws an unchecked failure as it is., takes: flag}
  outcome-callback:
    about: A call whose function is given one object for success and for failure, from which a failure-code tells them apart.
  failure-code:
    about: A call that reads from a client's exception or result what went wrong.
    details:
      gives: Each is an outcome, named as in client-retry or as any, and then the call's result. A later one overrides an earlier.
      as: The enum whose constants those results are.
  exception-word:
    about: A word in the name of a wrapper's own exception that says when it is thrown. The first that fits counts.
    takes: words
    details:
      after: {about: "The outcomes, named as in client-retry.", required: true}
  status-handler:
    about: A call that takes a predicate on the status and a function that makes the exception for it.
  io-failure:
    about: The exception that stands for a request without an answer.
    details:
      after: {about: "The kind of failure. Without it, a request throws it after no-response if the application uses it.", takes: [connect-refused, read-timeout, connection-lost, no-response]}
      transport: {about: Whether it may also lie under a client whose transport is not known., takes: flag}
      library: The clients or transports that throw it, by their names in the role http-client. The default is all others.
  wait:
    about: A call that lets time pass, or that runs its function after a delay.
    details:
      duration: {about: How long. A wait of zero is none., takes: parts}
      interruptible: {about: Whether an interrupt ends it with an InterruptedException., takes: flag}
  duration:
    about: A call that makes a length of time from its first argument.
  clock:
    about: A call that reads the time.
  fresh-value:
    about: A call that gives a new value each time, such as a random number or the next id.
  memoises:
    about: A call that runs its function only if no value is stored yet.
  takes-next:
    about: A call that moves on to its receiver's next element.
  takes-out:
    about: A call that takes elements out of its receiver, or out of what its receiver iterates over.
  tests-empty:
    about: A call that says whether a collection is empty.
  reads-size:
    about: A call that gives the length of a text or a collection.
  interrupts:
    about: A call that sets a thread's interrupt flag.
  interrupt-test:
    about: A call that reads that flag.
  flag-read:
    about: A call that reads a flag, such as whether a service still runs.
  flag-write:
    about: A call that sets a flag or empties a holder.
  wraps-calls:
    about: A method that runs in place of other methods, or an annotation on one.
    details:
      interfaces: {about: Whether it stands in only for the methods of interfaces., takes: flag}
  makes-proxy:
    about: A call that makes a proxy for interfaces. A lambda that it is given runs in place of their methods.
  proceeds:
    about: A call by which such a method runs the one that it wraps.
  pointcut:
    about: An annotation whose value is an AspectJ pointcut.
  scheduled:
    about: A method that a scheduler runs again and again, also after it has failed.
  schedules:
    about: A call that runs a task again and again.
    details:
      task: {about: The task., takes: parts}
      ends-on-failure: {about: Whether a task that throws is not run again., takes: flag}
  stops-task:
    about: A call that cancels a task, or stops its scheduler or the program.
  reply-flag: {about: The name of a response's field that is true on success., takes: words}
  reply-error-flag: {about: The name of a response's field that is true on failure., takes: words}
  validity-flag: {about: The name of a response's field that is false once the session has ended., takes: words}
  reply-code: {about: The name of a response's field that holds the provider's code., takes: words}
  reply-success-code: {about: A provider's code for success., takes: words}
  token-expired-code: {about: A provider's code for an access token that is no longer valid., takes: words}
  rate-limit-code: {about: A provider's code for too many requests., takes: words}
  token-word: {about: A word that names the credentials of a request., takes: words}
  renew-word: {about: A word that says that credentials are dropped or replaced., takes: words}
  sign-in-word: {about: A word that names getting new credentials by itself., takes: words}
  wait-word: {about: A word that makes a call outside the sources count as a possible wait., takes: words}
  host-word: {about: A word that names the server that a request goes to., takes: words}
  choice-word: {about: A word that says that a call picks one of several servers., takes: words}
  retry-word: {about: "A word that marks a loop as a retry, where its test for success cannot be followed.", takes: words}
  retry-method-word: {about: A word that makes a method outside the sources a retry of the lambda that it takes., takes: words}
  polling-word: {about: A word that marks a method's loop as polling., takes: words}
  stop-word: {about: A word that says that a call outside the sources ends the polling., takes: words}
