package dev.faultline.facts.logs;

import dev.faultline.parse.Kind;
import dev.faultline.program.Annotated;
import dev.faultline.program.Annotation;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A value that is one part of the request that is being served.
 *
 * @param part as in the role {@code incoming}
 * @param name the header's, parameter's or cookie's name, if that is constant
 */
public record Incoming(String part, @Nullable String name) {

  /** What this very call or parameter reads, or null. Ask it of a value's origins. */
  public static @Nullable Incoming at(Value value) {
    if (value.is(Kind.PARAMETER)) {
      return value.parent() == null ? bound(value) : null;
    }
    Model model = value.model("incoming");
    // A bare type matches every call on it, but says nothing about what the call gives.
    if (model == null || model.signature().member() == null) {
      return null;
    }
    Value name = value.argument(model.number("name", 0));
    return new Incoming(
        model.text("part", ""),
        name != null && name.constant() instanceof String text ? text : null);
  }

  private static @Nullable Incoming bound(Value parameter) {
    Method method = parameter.frame().method();
    if (method.isLambda()) {
      return null;
    }
    int index = method.code().children().indexOf(parameter.node());
    List<Method> declarations =
        Stream.concat(Stream.of(method), method.overridden().stream()).toList();
    boolean annotated = false;
    for (Method declaration : declarations) {
      Annotated declared = declaration.frame().parameters().get(index).annotated();
      Annotation binding = declared.annotationIn("incoming");
      if (binding != null) {
        return boundBy(binding, parameter);
      }
      annotated |=
          declared.annotations().stream().anyMatch(each -> !each.name().contains(".validation."));
    }
    return !annotated && method.model("incoming-entity") != null
        ? new Incoming("body", null)
        : null;
  }

  private static Incoming boundBy(Annotation binding, Value parameter) {
    String part = Objects.requireNonNull(binding.model("incoming")).text("part", "");
    List<String> names = binding.texts("value", "name");
    if (part.equals("body")) {
      return new Incoming(part, null);
    }
    // An unnamed map receives all headers or parameters.
    return names.isEmpty() && parameter.program().isSubtype(parameter.type(), "java.util.Map")
        ? new Incoming(part + "s", null)
        : new Incoming(part, names.isEmpty() ? parameter.name() : names.get(0));
  }
}
