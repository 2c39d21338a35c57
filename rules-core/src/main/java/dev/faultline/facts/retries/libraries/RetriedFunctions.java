package dev.faultline.facts.retries.libraries;

import dev.faultline.parse.Kind;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Contexts;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the functions that a library's call runs again. */
final class RetriedFunctions {
  private RetriedFunctions() {}

  /** The argument that is retried. Further functions, such as a fallback, run once. */
  static List<Value> givenTo(Value call, @Nullable Model model) {
    return model != null
        ? call.select(model.list("function"))
        : call.arguments().stream()
            .filter(
                each ->
                    isFunctionType(each)
                        || each.origins().stream().anyMatch(origin -> origin.is(Kind.LAMBDA)))
            .limit(1)
            .toList();
  }

  static List<Frame> of(Value call, @Nullable Model model) {
    List<Value> origins =
        givenTo(call, model).stream().flatMap(function -> function.origins().stream()).toList();
    return call.callees().stream()
        .filter(callee -> origins.stream().anyMatch(origin -> hasCode(origin, callee.method())))
        .toList();
  }

  private static boolean hasCode(Value function, Method code) {
    ClassDef type = function.is(Kind.LAMBDA) ? null : function.type().source();
    return function.node() == code.code()
        || (type != null && type.lineage().contains(code.owner()));
  }

  /** Whether a function is, or a lambda calls, a function that only a caller knows. */
  static boolean isPassedIn(Value function) {
    List<Value> used = new ArrayList<>(List.of(function));
    if (function.is(Kind.LAMBDA) || function.node().declaration() != null) {
      function.functions("call").forEach(body -> used.addAll(body.values(Kind.NAME)));
    }
    return used.stream()
        .filter(value -> isFunctionType(value))
        .anyMatch(value -> value.origins().stream().anyMatch(Contexts::isPassedIn));
  }

  private static boolean isFunctionType(Value value) {
    ClassDef type = value.type().source();
    return value.program().is(value.type(), "function-type")
        || (type != null
            && type.isInterface()
            && type.writtenMethods().stream().filter(method -> !method.hasBody()).count() == 1);
  }
}
