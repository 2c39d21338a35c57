package dev.faultline.program.flow;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Field;
import dev.faultline.program.Memo;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Contexts;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the callers of a chain's outermost method hand in. Each answer lies in its caller's own
 * frame, so it serves every chain below, and climbing costs one step a call and not one a path.
 */
public final class Arguments {
  private final Program program;
  private final Memo<Part, List<Value>> summaries = new Memo<>(this::climb, key -> List.of());

  /** What is reached from a value by reading these fields or keys, one after the other. */
  private record Part(Value whole, List<String> path) {}

  public Arguments(Program program) {
    this.program = program;
  }

  static boolean mayLieWithCaller(Value origin) {
    return Contexts.isPassedIn(origin)
        || origin.field() != null
        || Containers.isLoad(origin)
        || Contexts.runsPassedInFunction(origin);
  }

  /** The values that an origin is a copy of, beyond its own chain of calls. */
  List<Value> behind(Value origin) {
    if (Contexts.isPassedIn(origin)) {
      List<Value> passed = passedFor(origin);
      return passed.isEmpty() ? program.beans.injectedAt(origin, origin.annotated()) : passed;
    }
    if (Contexts.runsPassedInFunction(origin)) {
      return origin.inCallers();
    }
    Field field = origin.field();
    Value holder = origin.container();
    List<Value> found = new ArrayList<>();
    if (holder != null) {
      found.addAll(summaries.get(new Part(holder, List.of(keyOf(origin)))));
    }
    if (field != null && (holder == null || isOwnOrShared(holder))) {
      field.assignedValues().stream().filter(Heap::isHandedIn).forEach(found::add);
      if (found.isEmpty()) {
        found.addAll(program.beans.injectedAt(origin, field));
      }
    }
    return found;
  }

  /** No chain shows where such an object is made, so whatever any is given may be in it. */
  private static boolean isOwnOrShared(Value holder) {
    return holder.origins().stream()
        .anyMatch(
            object -> {
              Value outer = object.field() == null ? null : object.container();
              return object.is(Kind.METHOD)
                  || Heap.isShared(object)
                  || (object.field() != null && (outer == null || outer.is(Kind.METHOD)));
            });
  }

  private static List<Value> passedFor(Value parameter) {
    Method method = parameter.frame().method();
    int index = method.code().children().indexOf(parameter.node());
    boolean rest = method.is(Modifier.VARARGS) && index == method.parameterCount() - 1;
    List<Value> passed = new ArrayList<>();
    for (Value call : method.callers()) {
      call.program().budget.step();
      if (call.callees().stream().anyMatch(callee -> callee.method() == method)) {
        passed.addAll(
            rest
                ? call.argumentsFrom(index)
                : Value.ifPresent(call.argument(call.is("event-publish") ? -1 : index)));
      }
    }
    return passed;
  }

  /** Only what the callers store counts: the part's own chain has been searched already. */
  private List<Value> climb(Part start) {
    Set<Value> found = new LinkedHashSet<>();
    Set<Part> seen = new HashSet<>(List.of(start));
    Deque<Part> open = new ArrayDeque<>(seen);
    for (Part part = open.poll(); part != null; part = open.poll()) {
      program.budget.step();
      List<Part> next = new ArrayList<>();
      List<String> path = part.path();
      if (!part.equals(start)) {
        List<String> rest = path.subList(1, path.size());
        for (Value stored : storedIn(part.whole(), path.get(0))) {
          if (rest.isEmpty()) {
            found.add(stored);
          } else {
            next.add(new Part(stored, rest));
          }
        }
      }
      for (Value origin : part.whole().origins()) {
        Value holder = origin.container();
        if (Contexts.isPassedIn(origin)) {
          passedFor(origin).forEach(argument -> next.add(new Part(argument, path)));
        } else if (holder != null && !path.contains(keyOf(origin))) {
          next.add(
              new Part(holder, Stream.concat(Stream.of(keyOf(origin)), path.stream()).toList()));
        }
      }
      next.stream().filter(seen::add).forEach(open::add);
    }
    return List.copyOf(found);
  }

  private List<Value> storedIn(Value whole, String key) {
    return key.isEmpty() ? program.containers.elementsOf(whole).from() : whole.stored(key);
  }

  /** Empty for an element. */
  private static String keyOf(Value load) {
    String property = load.property();
    return property == null ? "" : property;
  }
}
