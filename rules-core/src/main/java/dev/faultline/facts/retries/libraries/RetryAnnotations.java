package dev.faultline.facts.retries.libraries;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Annotation;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says whether a retry annotation takes effect. */
final class RetryAnnotations {
  private RetryAnnotations() {}

  /** The annotation with a role on a method or else on its class, or null. */
  static @Nullable Annotation on(Method method, String role) {
    Annotation own = method.annotationIn(role);
    return own != null ? own : method.owner().annotationIn(role);
  }

  /** A proxy sees neither a private method nor a call on {@code this}. */
  static boolean isIntercepted(Method method, Model model) {
    if (method.isConstructor()
        || method.is(Modifier.STATIC)
        || method.is(Modifier.PRIVATE)
        || !isEnabled(model, method.frame().body().program())) {
      return false;
    }
    List<Value> callers =
        model.flag("proxied") && method.overridden().isEmpty() ? method.callers() : List.of();
    return callers.isEmpty()
        || method.annotations().size() > 1
        || !callers.stream()
            .map(Value::receiver)
            .allMatch(self -> self != null && self.is(Kind.THIS));
  }

  /** An annotation that needs a switch is off only where the sources hold a whole application. */
  private static boolean isEnabled(Model model, Program program) {
    List<String> switches = model.list("enabled-by");
    return switches.isEmpty()
        || switches.stream().anyMatch(name -> !program.filesMentioning(name).isEmpty())
        || model.list("application").stream()
            .allMatch(name -> program.filesMentioning(name).isEmpty());
  }
}
