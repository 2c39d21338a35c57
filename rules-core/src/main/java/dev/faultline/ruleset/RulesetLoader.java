package dev.faultline.ruleset;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.faultline.FaultlineException;
import dev.faultline.Level;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** Reads a ruleset and all that it extends. */
public final class RulesetLoader {
  private static final YAMLMapper YAML = new YAMLMapper();

  private final Map<String, Level> levels = new TreeMap<>();
  private final Map<String, Map<String, List<String>>> options = new TreeMap<>();
  private final List<Model> models = new ArrayList<>();
  private final Map<String, TypeModel> types = new LinkedHashMap<>();
  private final Set<URI> loaded = new HashSet<>();

  private RulesetLoader() {}

  public static Ruleset load(String nameOrFile) {
    RulesetLoader loader = new RulesetLoader();
    loader.read(locate(nameOrFile, Path.of("").toUri()));
    return new Ruleset(loader.levels, loader.options, new Models(loader.models, loader.types));
  }

  private static URI locate(String name, URI from) {
    if (!name.contains(".")) {
      return URI.create("classpath:/faultline/" + name + ".yml");
    }
    return from.getScheme().equals("file")
        ? Path.of(from.resolve(".")).resolve(name).toUri()
        : from.resolve(name);
  }

  private void read(URI location) {
    if (!loaded.add(location)) {
      return;
    }
    JsonNode document;
    try (InputStream in =
        location.getScheme().equals("file")
            ? Files.newInputStream(Path.of(location))
            : RulesetLoader.class.getResourceAsStream(location.getPath())) {
      document = YAML.readTree(in);
    } catch (IOException | IllegalArgumentException e) {
      throw new FaultlineException(
          "Cannot read the ruleset " + location + ": " + e.getMessage(), e);
    }
    texts(document.path("extends")).forEach(name -> read(locate(name, location)));
    document.path("types").properties().forEach(entry -> addType(entry.getKey(), entry.getValue()));
    document
        .path("models")
        .properties()
        .forEach(role -> role.getValue().forEach(entry -> addModel(role.getKey(), entry)));
    document.path("rules").properties().forEach(rule -> configure(rule.getKey(), rule.getValue()));
  }

  private void addModel(String role, JsonNode entry) {
    Map<String, List<String>> details = byName(entry, RulesetLoader::texts);
    for (String pattern : texts(entry.isObject() ? entry.path("match") : entry)) {
      Glob.alternatives(pattern)
          .forEach(text -> models.add(new Model(role, Signature.parse(text), details)));
    }
  }

  private void addType(String pattern, JsonNode entry) {
    TypeModel type =
        new TypeModel(
            texts(entry.path("extends")),
            byName(entry.path("returns"), JsonNode::asText),
            byName(entry.path("lambdas"), RulesetLoader::texts),
            byName(
                entry.path("constants"),
                value -> value.isNumber() ? (Object) value.asLong() : value.asText()));
    Glob.alternatives(pattern).forEach(name -> types.merge(name, type, TypeModel::and));
  }

  private void configure(String rule, JsonNode entry) {
    String level =
        (entry.isObject() ? entry.path("level") : entry).asText().toUpperCase(Locale.ROOT);
    if (level.equals("OFF")) {
      levels.remove(rule);
    } else if (!level.isEmpty()) {
      levels.put(rule, Level.valueOf(level));
    }
    options
        .computeIfAbsent(rule, id -> new TreeMap<>())
        .putAll(byName(entry.path("options"), RulesetLoader::texts));
  }

  private static <V> Map<String, V> byName(JsonNode mapping, Function<JsonNode, V> convert) {
    Map<String, V> values = new LinkedHashMap<>();
    mapping
        .properties()
        .forEach(
            entry ->
                Glob.alternatives(entry.getKey())
                    .forEach(name -> values.put(name, convert.apply(entry.getValue()))));
    return values;
  }

  private static List<String> texts(JsonNode node) {
    return node.isValueNode()
        ? List.of(node.asText())
        : node.valueStream().map(JsonNode::asText).toList();
  }
}
