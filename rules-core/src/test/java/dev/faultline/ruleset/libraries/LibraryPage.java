package dev.faultline.ruleset.libraries;

import com.fasterxml.jackson.databind.JsonNode;
import dev.faultline.ruleset.Glob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes docs/libraries.md from the model files and from the list of jars that they are held
 * against.
 */
public final class LibraryPage {
  private static final Path DATA = ModelFile.PROJECT.resolve("rules-core/src/test/libraries");
  private static final Pattern ARTIFACT =
      Pattern.compile(
          "<artifactItem><groupId>(.*?)</groupId><artifactId>(.*?)</artifactId><version>(.*?)<");
  private static final Pattern PACKAGE =
      Pattern.compile("^@?((?:[a-z]\\w*\\.){1,3})(?:[a-z]\\w*\\.)*[\\p{Lu}*]");
  private static final String INTRODUCTION =
      """
      # Modelled libraries

      This page is generated from the built-in model files, which lie in `rulesets/src/main/resources/faultline/models/`.
      [Roles](roles.md) says what each role means, and [team rules](team-rules.md) how to model another library.
      A call into a library that is not here has no model, and is listed as undecided where a rule depends on it.
      """;

  private final Set<String> wordRoles = ModelFile.wordRoles();

  public String text() throws IOException {
    StringBuilder page = new StringBuilder(INTRODUCTION);
    Map<String, ModelFile> models =
        ModelFile.in("models").stream().collect(Collectors.toMap(ModelFile::name, file -> file));
    for (ModelFile family : ModelFile.in("families")) {
      List<String> rows =
          ModelFile.items(family.content().path("extends"))
              .map(JsonNode::asText)
              .filter(path -> path.contains("/models/"))
              .flatMap(
                  path -> Stream.ofNullable(models.get(path.substring(path.lastIndexOf('/') + 1))))
              .filter(file -> !packagesOf(file).isEmpty())
              .map(this::row)
              .sorted()
              .toList();
      if (!rows.isEmpty()) {
        page.append(
            "\n## %s\n\n%s\n\n| file | packages | roles |\n|---|---|---|\n"
                .formatted(family.name().replace(".yml", ""), family.about()));
        rows.forEach(page::append);
      }
    }
    page.append(versions());
    return page.toString();
  }

  /** The names that no jar bears out, each with the reason. */
  static Map<String, String> unchecked() throws IOException {
    Map<String, String> reasons = new LinkedHashMap<>();
    String reason = "";
    for (String line : Files.readAllLines(DATA.resolve("unchecked.txt"))) {
      if (line.startsWith("#")) {
        reason = line.substring(1).strip();
      } else if (!line.isBlank()) {
        reasons.put(line.strip(), reason);
      }
    }
    return reasons;
  }

  private String row(ModelFile file) {
    return "| `%s` | %s | %s |\n"
        .formatted(
            file.name(),
            quoted(packagesOf(file).stream()),
            file.content().path("models").properties().stream()
                .map(Map.Entry::getKey)
                .sorted()
                .collect(Collectors.joining(", ")));
  }

  /** At most three segments of each, and none that lies in another. */
  private Set<String> packagesOf(ModelFile file) {
    TreeSet<String> packages =
        file.content().path("models").properties().stream()
            .filter(role -> !wordRoles.contains(role.getKey()))
            .flatMap(role -> ModelFile.items(role.getValue()))
            .flatMap(ModelFile::patterns)
            .flatMap(pattern -> Glob.alternatives(pattern).stream())
            .flatMap(name -> PACKAGE.matcher(name).results())
            .map(match -> match.group(1).substring(0, match.group(1).length() - 1))
            .collect(Collectors.toCollection(TreeSet::new));
    List.copyOf(packages).forEach(outer -> packages.removeIf(name -> name.startsWith(outer + ".")));
    return packages;
  }

  private static String versions() throws IOException {
    Map<String, String> byGroup =
        ARTIFACT
            .matcher(Files.readString(DATA.resolve("pom.xml")))
            .results()
            .collect(
                Collectors.groupingBy(
                    match -> match.group(1),
                    TreeMap::new,
                    Collectors.mapping(
                        match -> match.group(2) + " " + match.group(3), Collectors.joining(", "))));
    StringBuilder text =
        new StringBuilder(
            """

        ## Versions

        A test resolves the types, supertypes and members that the models name in these jars:

            mvn -f rules-core/src/test/libraries
            mvn verify -Dlibraries

        | group | artifacts |
        |---|---|
        """);
    byGroup.forEach(
        (group, artifacts) -> text.append("| `%s` | %s |\n".formatted(group, artifacts)));
    text.append("\nThe jars do not bear out these names:\n\n| why | names |\n|---|---|\n");
    unchecked().entrySet().stream()
        .collect(
            Collectors.groupingBy(
                Map.Entry::getValue,
                LinkedHashMap::new,
                Collectors.mapping(Map.Entry::getKey, Collectors.toList())))
        .forEach(
            (reason, names) ->
                text.append("| %s | %s |\n".formatted(reason, quoted(names.stream()))));
    return text.toString();
  }

  private static String quoted(Stream<String> names) {
    return names.map(name -> "`" + name + "`").collect(Collectors.joining(", "));
  }
}
