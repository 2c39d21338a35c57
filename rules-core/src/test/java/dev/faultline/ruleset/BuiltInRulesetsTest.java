package dev.faultline.ruleset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.faultline.ruleset.yaml.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An ordinary run trusts the built-in files, so they are checked here. */
class BuiltInRulesetsTest {
  private static final Ruleset RECOMMENDED = RulesetLoader.load("recommended");

  static List<String> rules() {
    return RECOMMENDED.ruleIds();
  }

  @Test
  void theyHaveNoMistakes() {
    assertThatNoException()
        .isThrownBy(
            () -> RulesetLoader.withJars(List.of()).checkingBuiltIn().read("strict", Path.of("")));
  }

  @Test
  void packingKeepsEveryValueAndItsPosition() {
    List<Yaml> parsed = BuiltInFiles.parse();
    assertThat(BuiltInFiles.all()).hasSameSizeAs(parsed);
    for (Yaml file : parsed) {
      Yaml unpacked = BuiltInFiles.all().get(file.location());
      assertThat(unpacked.fingerprint()).isEqualTo(file.fingerprint());
      assertThat(outline(unpacked)).isEqualTo(outline(file));
    }
  }

  private static List<Object> outline(Yaml value) {
    Object content;
    if (value.isMapping()) {
      content =
          value.entries().stream()
              .map(entry -> Map.entry(outline(entry.key()), outline(entry.value())))
              .toList();
    } else if (value.isList()) {
      content = value.items().stream().map(BuiltInRulesetsTest::outline).toList();
    } else {
      content = value.isEmpty() ? Optional.empty() : value.text();
    }
    return List.of(value.position(), content);
  }

  @Test
  void theRolesThatTeamsRelyOnExistAndAllAreDescribed() {
    assertThat(RECOMMENDED.roles())
        .allSatisfy(role -> assertThat(role.about()).as(role.name()).isNotBlank());
    assertThat(RECOMMENDED.roles())
        .extracting(Role::name)
        .contains(
            "http-write",
            "http-request",
            "log",
            "mask",
            "secret-name",
            "idempotency-guard",
            "callback",
            "db-write");
  }

  @ParameterizedTest
  @MethodSource("rules")
  void eachRuleIsOnAndFullyDescribed(String id) {
    RuleDescription rule = RECOMMENDED.description(id);
    assertThat(RECOMMENDED.isOn(id)).isTrue();
    assertThat(List.of(rule.summary(), rule.reports(), rule.why(), rule.fix()))
        .as(id)
        .noneMatch(String::isBlank);
    assertThat(List.of(rule.leavesAlone(), rule.bad(), rule.good()))
        .as(id)
        .noneMatch(List::isEmpty);
    assertThat(rule.options()).as(id).noneMatch(option -> option.help().isBlank());
  }
}
