package dev.faultline.ruleset.libraries;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.yaml.snakeyaml.Yaml;

/**
 * A built-in file as it is written. The loader spells its patterns out, and forgets which belong
 * together.
 *
 * @param about the first sentence of the comment at its top
 */
record ModelFile(String name, String about, JsonNode content) {
  static final Path PROJECT =
      Path.of(System.getProperty("basedir", "")).toAbsolutePath().resolve("..");
  private static final Path BUILT_IN = PROJECT.resolve("rulesets/src/main/resources/faultline");

  /** The files of a folder, {@code models} or {@code families}, by name. */
  static List<ModelFile> in(String folder) {
    try (Stream<Path> files = Files.list(BUILT_IN.resolve(folder))) {
      List<ModelFile> read = new ArrayList<>();
      for (Path file : files.sorted().toList()) {
        String text = Files.readString(file);
        String comment =
            text.lines()
                .takeWhile(line -> line.startsWith("#"))
                .map(line -> line.substring(1).strip())
                .collect(Collectors.joining(" "));

        Object content = new Yaml().load(text);
        read.add(
            new ModelFile(
                file.getFileName().toString(),
                comment.replaceFirst("(?<=\\.) .*", ""),
                new ObjectMapper().valueToTree(content)));
      }
      return read;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The roles whose entries are words, and name no code. */
  static Set<String> wordRoles() {
    return in("families").stream()
        .flatMap(family -> family.content().path("roles").properties().stream())
        .filter(role -> role.getValue().path("takes").asText().equals("words"))
        .map(Map.Entry::getKey)
        .collect(Collectors.toSet());
  }

  /** One value, or the values of a list. */
  static Stream<JsonNode> items(JsonNode node) {
    return node.isArray()
        ? node.valueStream()
        : node.isMissingNode() ? Stream.empty() : Stream.of(node);
  }

  /** The patterns of one entry of a role, as they are written. */
  static Stream<String> patterns(JsonNode entry) {
    return items(entry.isObject() ? entry.get("match") : entry).map(JsonNode::asText);
  }
}
