package dev.faultline.ruleset;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
import dev.faultline.ruleset.yaml.Documents;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SchemaTest {
  private static JsonNode schema() throws IOException {
    return new ObjectMapper().readTree(GeneratedFilesTest.SCHEMA.toFile());
  }

  private static Set<ValidationMessage> complaints(String yaml) throws IOException {
    return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
        .getSchema(schema())
        .validate(yaml, InputFormat.YAML);
  }

  @Test
  void itHasTheKeysThatTheLoaderAllows() throws IOException {
    JsonNode schema = schema();
    Map.of(
            "", Documents.KEYS,
            "/definitions/rule", RuleReader.RULE_KEYS,
            "/definitions/setting", RuleReader.SETTING_KEYS,
            "/definitions/override", RuleReader.OVERRIDE_KEYS,
            "/definitions/flow", TeamRuleReader.FLOW_KEYS,
            "/definitions/clause", TeamRuleReader.SELECTOR_KEYS,
            "/definitions/role", ModelReader.ROLE_KEYS,
            "/definitions/type", ModelReader.TYPE_KEYS)
        .forEach(
            (path, keys) ->
                assertThat(schema.at(path + "/properties").properties())
                    .as(path)
                    .map(Map.Entry::getKey)
                    .containsExactlyInAnyOrderElementsOf(keys));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "samples/team-rules/src/main/resources/acme/rules.yml",
        "samples/team-project/faultline.yml",
        "rulesets/src/main/resources/faultline/strict.yml",
        "rulesets/src/main/resources/faultline/models/okhttp.yml"
      })
  void itAcceptsRealRulesets(String file) throws IOException {
    assertThat(complaints(Files.readString(GeneratedFilesTest.PROJECT.resolve(file)))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "exlude: old",
        "rules: {log-body: warn}",
        "rules: {retry-unbounded: {options: {maxAtempts: 3}}}",
        "rules: {own: {forbid: {cal: 'a.B#c'}, message: m}}",
        "rules: {own: {each: {name: a}, message: m}}",
        "models: {http-write: [{match: 'a.B#c', ulr: 0}]}"
      })
  void itRefusesWhatTheLoaderRefuses(String yaml) throws IOException {
    assertThat(complaints(yaml)).isNotEmpty();
  }
}
