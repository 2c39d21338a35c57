package dev.faultline.ruleset;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;

/**
 * Fills in the parts of the JSON Schema that list the built-in rules, options, roles and details.
 */
final class SchemaParts {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Ruleset ruleset = RulesetLoader.load("recommended");

  String updated(String schemaText) throws IOException {
    ObjectNode schema = (ObjectNode) JSON.readTree(schemaText);
    ObjectNode definitions = schema.withObjectProperty("definitions");
    definitions
        .putObject("roleName")
        .put("type", "string")
        .set("examples", JSON.valueToTree(ruleset.roles().stream().map(Role::name).toList()));
    ObjectNode models =
        definitions
            .putObject("models")
            .put("description", "The team's code, by the role that it plays.");
    models.putArray("type").add("object").add("null");
    ruleset
        .roles()
        .forEach(role -> models.withObjectProperty("properties").set(role.name(), model(role)));
    ObjectNode rules = definitions.putObject("builtInRules").putObject("properties");
    ruleset.descriptions().forEach(rule -> rules.set(rule.id(), rule(rule)));
    DefaultPrettyPrinter printer =
        new DefaultPrettyPrinter(
                Separators.createDefaultInstance()
                    .withObjectFieldValueSpacing(Separators.Spacing.AFTER))
            .withObjectIndenter(new DefaultIndenter("  ", "\n"));
    return JSON.writer(printer).writeValueAsString(schema) + "\n";
  }

  private static ObjectNode model(Role role) {
    ObjectNode model = JSON.createObjectNode().put("description", role.about());
    // Keywords about properties pass over a signature or a list, and "items" passes over the rest.
    ObjectNode entry = model.putObject("items");
    entry.put("additionalProperties", false).putArray("required").add("match");
    ObjectNode details = entry.putObject("properties");
    details.putObject("match").put("$ref", "#/definitions/texts");
    role.details()
        .forEach(
            (name, detail) -> describe(details.putObject(name), detail.about(), detail.choices()));
    return model;
  }

  private static ObjectNode rule(RuleDescription rule) {
    ObjectNode schema = JSON.createObjectNode().put("description", rule.summary());
    ObjectNode options =
        schema.putObject("properties").putObject("options").put("additionalProperties", false);
    for (Option option : rule.options()) {
      ObjectNode value = options.withObjectProperty("properties").putObject(option.name());
      describe(value, option.help(), option.choices());
      if (option.kind() == Option.Kind.NUMBER) {
        value.put("type", "integer").put("minimum", 1);
      } else {
        value
            .putArray("allOf")
            .addObject()
            .put("$ref", "#/definitions/" + (option.kind() == Option.Kind.FLAG ? "flag" : "texts"));
      }
    }
    return schema;
  }

  private static void describe(ObjectNode value, String description, List<String> choices) {
    value.put("description", description);
    choices.forEach(choice -> value.withArrayProperty("examples").add(choice));
  }
}
