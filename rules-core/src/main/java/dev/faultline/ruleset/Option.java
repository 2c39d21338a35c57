package dev.faultline.ruleset;

import dev.faultline.ruleset.yaml.Yaml;
import java.util.List;

/**
 * A setting of a built-in rule.
 *
 * @param choices the values that are allowed; empty if any is
 */
public record Option(
    String name, Kind kind, List<String> defaults, String help, List<String> choices) {
  /** What an option takes. It follows from the default. */
  public enum Kind {
    NUMBER,
    FLAG,
    LIST
  }

  static Option declare(String name, Yaml value) {
    String text = value.isList() ? "" : value.text();
    Kind kind =
        text.matches("[0-9]+") ? Kind.NUMBER : text.matches("true|false") ? Kind.FLAG : Kind.LIST;
    return new Option(name, kind, value.texts(), "", List.of());
  }

  Option described(String text, List<String> allowed) {
    return new Option(name, kind, defaults, text, allowed);
  }

  List<String> read(Yaml value) {
    return switch (kind) {
      case NUMBER -> List.of(String.valueOf(value.number(1)));
      case FLAG -> List.of(String.valueOf(value.flag()));
      case LIST ->
          value.items().stream()
              .map(item -> choices.isEmpty() ? item.text() : item.oneOf("value", choices))
              .toList();
    };
  }

  /** Values of this option as they are written in YAML. */
  public String show(List<String> values) {
    String joined = String.join(", ", values);
    return kind == Kind.LIST ? "[" + joined + "]" : joined;
  }
}
