package dev.faultline.facts.settings;

import dev.faultline.source.Span;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Flattens YAML documents into dotted keys, as Spring Boot does. No object is ever constructed. */
final class YamlDocuments {
  /** Anchors can make a short file stand for a huge or an endless one. */
  private static final int MAX_VALUES = 200_000;

  private static final int MAX_DEPTH = 50;

  private final Map<String, KeyValue> entries = new LinkedHashMap<>();
  private int values;

  private YamlDocuments() {}

  static void read(String text, Consumer<List<KeyValue>> documents) throws MalformedSettings {
    LoaderOptions options = new LoaderOptions();
    options.setMaxAliasesForCollections(MAX_VALUES);
    try {
      for (Node root : new Yaml(options).composeAll(new StringReader(text))) {
        YamlDocuments document = new YamlDocuments();
        document.add("", root, root, 0);
        documents.accept(List.copyOf(document.entries.values()));
      }
    } catch (MarkedYAMLException e) {
      Mark mark = e.getProblemMark();
      throw new MalformedSettings(mark == null ? 0 : mark.getLine() + 1, "a syntax error");
    } catch (YAMLException e) {
      throw new MalformedSettings(0, "a character, a size or a nesting that YAML does not allow");
    }
  }

  private void add(String key, Node value, Node written, int depth) throws MalformedSettings {
    if (++values > MAX_VALUES || depth > MAX_DEPTH) {
      throw new MalformedSettings(
          0, "more than " + MAX_VALUES + " values or " + MAX_DEPTH + " levels");
    }
    if (value instanceof ScalarNode scalar) {
      entries.put(key, new KeyValue(key, scalar.getValue(), span(written, scalar)));
    } else if (value instanceof SequenceNode sequence) {
      List<Node> elements = sequence.getValue();
      for (int i = 0; i < elements.size(); i++) {
        add(key + "[" + i + "]", elements.get(i), elements.get(i), depth + 1);
      }
    } else if (value instanceof MappingNode mapping) {
      addMapping(key, mapping, depth + 1);
    }
  }

  /** Merged mappings go first, so that the mapping's own keys replace theirs. */
  private void addMapping(String key, MappingNode mapping, int depth) throws MalformedSettings {
    for (NodeTuple pair : mapping.getValue()) {
      if (isMerge(pair)) {
        Node merged = pair.getValueNode();
        List<Node> sources =
            merged instanceof SequenceNode list ? list.getValue() : List.of(merged);
        for (int i = sources.size() - 1; i >= 0; i--) {
          add(key, sources.get(i), sources.get(i), depth);
        }
      }
    }
    for (NodeTuple pair : mapping.getValue()) {
      if (!isMerge(pair) && pair.getKeyNode() instanceof ScalarNode name) {
        add(
            key.isEmpty() ? name.getValue() : key + "." + name.getValue(),
            pair.getValueNode(),
            name,
            depth);
      }
    }
  }

  private static boolean isMerge(NodeTuple pair) {
    return pair.getKeyNode().getTag().equals(Tag.MERGE);
  }

  /** From the key to the end of the value, if both stand on one line; else the key alone. */
  private static Span span(Node key, ScalarNode value) {
    Mark start = key.getStartMark();
    Mark end =
        value.getEndMark().getLine() == start.getLine() ? value.getEndMark() : key.getEndMark();
    return new Span(
        start.getLine() + 1,
        start.getColumn() + 1,
        end.getLine() + 1,
        Math.max(1, end.getColumn()));
  }
}
