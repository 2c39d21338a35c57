package dev.faultline.ruleset;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes the reference pages from the descriptions in the built-in files. */
final class References {
  private static final String NOTICE =
      "<!-- Generated from rulesets/. To regenerate: " + GeneratedFilesTest.COMMAND + " -->\n";

  private static final List<Map.Entry<String, String>> FOR_TEAMS =
      List.of(
          Map.entry("http-write", "com.acme.Gateway#charge"),
          Map.entry("http-read", "com.acme.Gateway#find*"),
          Map.entry("log", "com.acme.Audit#record"),
          Map.entry("mask", "com.acme.Masks#*"),
          Map.entry("secret-name", "iban"),
          Map.entry("callback", "@com.acme.Webhook"),
          Map.entry("db-write", "com.acme.Ledger#book"),
          Map.entry("idempotency-guard", "@com.acme.Once"),
          Map.entry("signature-check", "com.acme.Signatures#verify"));

  private final Ruleset recommended = RulesetLoader.load("recommended");
  private final Ruleset strict = RulesetLoader.load("strict");

  String rules() {
    StringBuilder page = new StringBuilder(NOTICE);
    page.append(
        """
        # Rules

        The levels are those of `recommended`. `strict` makes every rule an error, and tightens the options that show a
        second value. `faultline explain RULE` prints the same text. [Rulesets](rulesets.md) says how to change a level or
        an option.

        | Rule | Level | Summary |
        |---|---|---|
        """);
    for (RuleDescription rule : recommended.descriptions()) {
      page.append(
          row(
              "[`" + rule.id() + "`](#" + rule.id() + ")",
              RuleText.level(recommended, rule.id()),
              prose(rule.summary())));
    }
    recommended.descriptions().forEach(rule -> page.append(section(rule)));
    return page.toString();
  }

  String roles() {
    StringBuilder page = new StringBuilder(NOTICE);
    page.append(
        """
        # Roles

        A model gives code a role, and every rule that asks about the role then sees that code. A team can add to any role
        under `models`, and name any under `is`; [Rulesets](rulesets.md#models) has the syntax. An entry is a signature,
        or a word where the role says so.

        ## The roles that a team needs

        These need no details. The sections after this one serve the models of libraries.

        | Role | Meaning | Example entry |
        |---|---|---|
        """);
    for (Map.Entry<String, String> entry : FOR_TEAMS) {
      Role role =
          recommended.roles().stream()
              .filter(each -> each.name().equals(entry.getKey()))
              .findFirst()
              .orElseThrow();
      page.append(row("`" + role.name() + "`", prose(role.about()), "`" + entry.getValue() + "`"));
    }
    Map<String, List<Role>> byFile =
        recommended.roles().stream()
            .collect(Collectors.groupingBy(Role::file, LinkedHashMap::new, Collectors.toList()));
    byFile.forEach(
        (file, roles) -> {
          page.append("\n## ")
              .append(Character.toUpperCase(file.charAt(0)))
              .append(file.substring(1).replace('-', ' '));
          page.append("\n\n| Role | Meaning | Details |\n|---|---|---|\n");
          roles.forEach(
              role ->
                  page.append(
                      row(
                          "`" + role.name() + "`" + (role.words() ? " (words)" : ""),
                          prose(role.about()),
                          details(role, roles))));
        });
    return page.toString();
  }

  private String section(RuleDescription rule) {
    StringBuilder text = new StringBuilder("\n## " + rule.id() + "\n\n" + prose(rule.reports()));
    text.append("\n\n**Why.** ").append(prose(rule.why()));
    if (rule.cwe() != null) {
      text.append(
          " See [CWE-%d](https://cwe.mitre.org/data/definitions/%<d.html).".formatted(rule.cwe()));
    }
    text.append("\n\n**Fix.** ").append(prose(rule.fix())).append("\n\nLeft alone:\n\n");
    rule.leavesAlone().forEach(entry -> text.append("- ").append(prose(entry)).append('\n'));
    if (!rule.options().isEmpty()) {
      text.append("\n| Option | Default | Meaning |\n|---|---|---|\n");
      rule.options()
          .forEach(
              option ->
                  text.append(
                      row(
                          "`" + option.name() + "`",
                          defaults(rule.id(), option),
                          prose(option.help()))));
    }
    rule.bad().forEach(example -> text.append(example("Reported", example)));
    rule.good().forEach(example -> text.append(example("Not reported", example)));
    return text.toString();
  }

  private String defaults(String rule, Option option) {
    List<String> tighter = strict.option(rule, option.name());
    return "`"
        + option.show(option.defaults())
        + "`"
        + (tighter.equals(option.defaults()) ? "" : "; in `strict` `" + option.show(tighter) + "`");
  }

  private static String example(String title, Example example) {
    StringBuilder text = new StringBuilder("\n" + title + ":\n");
    example
        .files()
        .forEach(
            (path, code) -> {
              String language = path.isEmpty() ? "java" : path.substring(path.lastIndexOf('.') + 1);
              text.append(path.isEmpty() ? "" : "\n`" + path + "`\n");
              text.append("\n```")
                  .append(language)
                  .append('\n')
                  .append(code.stripTrailing())
                  .append("\n```\n");
            });
    return text.toString();
  }

  private static String details(Role role, List<Role> family) {
    Role first =
        family.stream()
            .filter(other -> other.details().equals(role.details()))
            .findFirst()
            .orElseThrow();
    if (!first.equals(role) && role.details().size() > 2) {
      return "As for `" + first.name() + "`.";
    }
    return role.details().entrySet().stream()
        .map(
            detail ->
                "`"
                    + detail.getKey()
                    + "`"
                    + takes(detail.getValue())
                    + (detail.getValue().required() ? ", required: " : ": ")
                    + prose(detail.getValue().about()))
        .collect(Collectors.joining("<br>"));
  }

  private static String takes(Role.Detail detail) {
    return switch (detail.takes()) {
      case TEXT -> "";
      case CHOICE -> " (" + String.join(", ", detail.choices()) + ")";
      default -> " (" + detail.takes().name().toLowerCase(Locale.ROOT) + ")";
    };
  }

  private static String row(String... cells) {
    return Arrays.stream(cells)
        .map(cell -> cell.replace("|", "\\|").replace('\n', ' '))
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }

  /** Escapes what Markdown would swallow outside the code spans. */
  private static String prose(String text) {
    String[] pieces = text.split("`", -1);
    for (int i = 0; i < pieces.length; i += 2) {
      pieces[i] = pieces[i].replaceAll("[<*]", "\\\\$0");
    }
    return String.join("`", pieces);
  }
}
