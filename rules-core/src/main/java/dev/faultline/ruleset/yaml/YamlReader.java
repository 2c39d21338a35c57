package dev.faultline.ruleset.yaml;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;

/** Turns text into {@link Yaml} values, with aliases and merge keys resolved. */
final class YamlReader {
  private static final int MOST_VALUES = 100_000;
  private static final int MOST_CHARACTERS = 4_000_000;
  private static final int DEEPEST = 40;
  private static final String MERGE_KEY = "<<";
  private static final Set<String> NOTHING = Set.of("", "~", "null");
  private static final Factory FACTORY = new Factory();

  private final Yaml.Source source;
  private final Tokens tokens;
  private final Map<String, Anchor> anchors = new HashMap<>();

  // What has been read so far, counted as if every alias were written out.
  private int values;
  private int characters;
  private int deepest;

  private record Anchor(Yaml value, int values, int characters, int height) {}

  /** Jackson's parser, opened up because it does not tell the anchor of a single value. */
  private static final class Tokens extends YAMLParser {
    Tokens(IOContext context, int features, int yamlFeatures, Reader reader) {
      super(context, features, yamlFeatures, new LoaderOptions(), null, reader);
    }

    NodeEvent event() {
      return (NodeEvent) _lastEvent;
    }
  }

  private static final class Factory extends YAMLFactory {
    private static final long serialVersionUID = 1;

    @Override
    protected YAMLParser _createParser(Reader reader, IOContext context) {
      return new Tokens(context, _parserFeatures, _yamlParserFeatures, reader);
    }
  }

  private YamlReader(Yaml.Source source, Tokens tokens) {
    this.source = source;
    this.tokens = tokens;
  }

  /** The document, or null after a mistake that leaves nothing to read. */
  static @Nullable Yaml read(String text, Yaml.Source source) throws IOException {
    String file = source.location().toString();
    try (Tokens tokens = (Tokens) FACTORY.createParser(new StringReader(text))) {
      return new YamlReader(source, tokens).document();
    } catch (JsonProcessingException e) {
      if (e.getCause() instanceof MarkedYAMLException marked) {
        source
            .mistakes()
            .add(
                at(file, marked.getProblemMark()),
                "This is not YAML: " + marked.getProblem() + "." + advice(marked));
      } else {
        int line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
        int column = e.getLocation() == null ? 0 : e.getLocation().getColumnNr();
        source
            .mistakes()
            .add(new Position(file, Math.max(line, 0), column), e.getOriginalMessage());
      }
      return null;
    }
  }

  private static String advice(MarkedYAMLException error) {
    String said = error.getContext() + " " + error.getProblem();
    return said.contains("alias") || said.contains("'@'")
        ? " Put quotes around a value that starts with * or @."
        : "";
  }

  private static Position at(String file, Mark mark) {
    return new Position(file, mark.getLine() + 1, mark.getColumn() + 1);
  }

  private Yaml document() throws IOException {
    if (tokens.nextToken() == null) {
      return Yaml.empty(source, new Position(source.location().toString(), 1, 1));
    }
    Yaml document = value(0);
    while (tokens.nextToken() != null) {
      Yaml further = value(0);
      if (!further.isEmpty()) {
        further.wrong("A ruleset is one YAML document. Remove the '---' above this line.");
      }
    }
    return document;
  }

  private Yaml value(int depth) throws IOException {
    NodeEvent event = tokens.event();
    if (tokens.isCurrentAlias()) {
      return alias(event.getAnchor(), depth);
    }
    int valuesBefore = values;
    int charactersBefore = characters;
    int deepestBefore = deepest;
    deepest = depth;
    count(1, 0, depth);
    Position position = position();
    Yaml value =
        event instanceof ScalarEvent scalar
            ? scalar(scalar, position)
            : tokens.currentToken() == JsonToken.START_ARRAY
                ? list(position, depth)
                : mapping(position, depth);
    if (event.getAnchor() != null) {
      anchors.put(
          event.getAnchor(),
          new Anchor(value, values - valuesBefore, characters - charactersBefore, deepest - depth));
    }
    deepest = Math.max(deepest, deepestBefore);
    return value;
  }

  private Yaml alias(String name, int depth) throws IOException {
    Anchor anchor = anchors.get(name);
    if (anchor == null) {
      String hint = Spelling.hint(name, anchors.keySet());
      source
          .mistakes()
          .add(
              position(),
              "Unknown anchor "
                  + Spelling.quote(name)
                  + "."
                  + (hint.isEmpty() ? " Put quotes around a value that starts with *." : hint));
      return Yaml.empty(source, position());
    }
    count(anchor.values(), anchor.characters(), depth + anchor.height());
    return anchor.value();
  }

  private Yaml scalar(ScalarEvent event, Position position) throws IOException {
    count(0, event.getValue().length(), 0);
    if (event.getTag() != null && !event.getTag().startsWith("tag:yaml.org,2002:")) {
      source
          .mistakes()
          .add(
              position,
              "A ruleset has no YAML tags. Put quotes around a value that starts with !.");
    }
    return event.isPlain() && NOTHING.contains(event.getValue())
        ? Yaml.empty(source, position)
        : Yaml.scalar(source, position, event.getValue());
  }

  private Yaml list(Position position, int depth) throws IOException {
    List<Yaml> items = new ArrayList<>();
    while (tokens.nextToken() != JsonToken.END_ARRAY) {
      items.add(value(depth + 1));
    }
    return Yaml.list(source, position, items);
  }

  private Yaml mapping(Position position, int depth) throws IOException {
    Map<String, Yaml.Entry> entries = new LinkedHashMap<>();
    while (tokens.nextToken() != JsonToken.END_OBJECT) {
      Yaml key = Yaml.scalar(source, position(), tokens.currentName());
      count(1, key.text().length(), depth);
      tokens.nextToken();
      Yaml.Entry earlier = entries.put(key.text(), new Yaml.Entry(key, value(depth + 1)));
      if (earlier != null) {
        key.wrong(
            "Duplicate key "
                + Spelling.quote(key.text())
                + ". It is also on line "
                + earlier.key().position().line()
                + ".");
      }
    }
    Yaml.Entry merge = entries.remove(MERGE_KEY);
    for (Yaml merged : merge == null ? List.<Yaml>of() : merge.value().items()) {
      merged.entries().forEach(entry -> entries.putIfAbsent(entry.name(), entry));
    }
    return Yaml.mapping(source, position, entries);
  }

  private void count(int moreValues, int moreCharacters, int depth) throws JsonParseException {
    values += moreValues;
    characters += moreCharacters;
    deepest = Math.max(deepest, depth);
    if (values > MOST_VALUES || characters > MOST_CHARACTERS) {
      throw refusal(
          "With its aliases written out, this file has more than "
              + MOST_VALUES
              + " values or "
              + MOST_CHARACTERS
              + " characters.");
    }
    if (deepest > DEEPEST) {
      throw refusal("Values are nested more than " + DEEPEST + " deep here.");
    }
  }

  private JsonParseException refusal(String message) {
    return new JsonParseException(tokens, message, tokens.currentTokenLocation());
  }

  private Position position() {
    return at(source.location().toString(), tokens.event().getStartMark());
  }
}
