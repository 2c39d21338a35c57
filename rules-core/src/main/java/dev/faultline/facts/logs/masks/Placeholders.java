package dev.faultline.facts.logs.masks;

import dev.faultline.facts.logs.routes.Passage;
import dev.faultline.facts.logs.routes.Shape;
import dev.faultline.facts.logs.routes.Shapes;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a log's template to tell which arguments its message shows. */
final class Placeholders {
  private final Shapes shapes;

  Placeholders(Shapes shapes) {
    this.shapes = shapes;
  }

  /** Whether a route ends in an argument that the statement's template has no placeholder for. */
  boolean leavesOut(Passage route) {
    List<Value> values = route.values();
    Value argument = values.get(values.size() - 1);
    Value statement = argument.parent();
    Model model = statement == null ? null : statement.model("log");
    String placeholder = model == null ? null : model.text("placeholder");
    if (statement == null || placeholder == null) {
      return false;
    }
    List<Value> arguments = statement.arguments();
    // The same logger type may be set up to take printf's templates.
    return arguments.get(0).constant() instanceof String template
        && !template.contains("%")
        && arguments.indexOf(argument) >= template.split(Pattern.quote(placeholder), -1).length
        && values.stream().noneMatch(this::needsNoPlaceholder);
  }

  private boolean needsNoPlaceholder(Value value) {
    return value.is("structured-argument") || shapes.of(value.type()) == Shape.EXCEPTION;
  }
}
