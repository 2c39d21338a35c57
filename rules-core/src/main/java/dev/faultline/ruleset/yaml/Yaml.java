package dev.faultline.ruleset.yaml;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A value in a ruleset file. Asking for the wrong shape records a mistake at the value and gives an
 * empty answer, so that reading goes on and finds the other mistakes too.
 */
public final class Yaml {
  /**
   * The file that values come from.
   *
   * @param checked false for the built-in files in an ordinary run, which a test has checked
   */
  record Source(FileLocation location, String fingerprint, Mistakes mistakes, boolean checked) {}

  /** A key of a mapping, with its value. */
  public record Entry(Yaml key, Yaml value) {
    public String name() {
      return key.text();
    }
  }

  private final Source source;
  private final Position position;
  private final @Nullable String text;
  private final @Nullable List<Yaml> items;
  private final @Nullable Map<String, Entry> entries;

  private Yaml(
      Source source,
      Position position,
      @Nullable String text,
      @Nullable List<Yaml> items,
      @Nullable Map<String, Entry> entries) {
    this.source = source;
    this.position = position;
    this.text = text;
    this.items = items;
    this.entries = entries;
  }

  static Yaml empty(Source source, Position position) {
    return new Yaml(source, position, null, null, null);
  }

  static Yaml scalar(Source source, Position position, String text) {
    return new Yaml(source, position, text, null, null);
  }

  static Yaml list(Source source, Position position, List<Yaml> items) {
    return new Yaml(source, position, null, items, null);
  }

  static Yaml mapping(Source source, Position position, Map<String, Entry> entries) {
    return new Yaml(source, position, null, null, entries);
  }

  public Position position() {
    return position;
  }

  public FileLocation location() {
    return source.location();
  }

  /** A digest of the file's name and text. */
  public String fingerprint() {
    return source.fingerprint();
  }

  public boolean isBuiltIn() {
    return source.location().builtIn();
  }

  public boolean isChecked() {
    return source.checked();
  }

  public boolean isEmpty() {
    return text == null && items == null && entries == null;
  }

  public boolean isMapping() {
    return entries != null;
  }

  public boolean isList() {
    return items != null;
  }

  public boolean has(String key) {
    return entries != null && entries.containsKey(key);
  }

  /** The value of a key, or an empty value at this position. */
  public Yaml get(String key) {
    Entry entry = entries == null ? null : entries.get(key);
    return entry == null ? empty(source, position) : entry.value();
  }

  public Collection<Entry> entries() {
    if (entries == null && !isEmpty()) {
      expected("keys with values");
    }
    return entries == null ? List.of() : entries.values();
  }

  /** The items of a list. Any other value is a list of one. */
  public List<Yaml> items() {
    return items != null ? items : isEmpty() ? List.of() : List.of(this);
  }

  public String text() {
    if (text == null) {
      expected("a single value");
    }
    return text == null ? "" : text;
  }

  public List<String> texts() {
    List<String> texts = new ArrayList<>();
    for (Yaml item : items()) {
      texts.add(item.text());
    }
    return List.copyOf(texts);
  }

  public boolean flag() {
    String word = text().toLowerCase(Locale.ROOT);
    boolean on = List.of("true", "yes", "on").contains(word);
    if (!on && !List.of("false", "no", "off").contains(word)) {
      expected("true or false");
    }
    return on;
  }

  public int number(int least) {
    if (text().matches("-?[0-9]{1,9}") && Integer.parseInt(text()) >= least) {
      return Integer.parseInt(text());
    }
    expected(least < 0 ? "a whole number" : "a whole number of at least " + least);
    return least;
  }

  /** The choice that this value spells, in any letter case. */
  public String oneOf(String what, Collection<String> choices) {
    for (String choice : choices) {
      if (choice.equalsIgnoreCase(text())) {
        return choice;
      }
    }
    unknown(what, choices);
    return text();
  }

  public void allowKeys(Collection<String> keys) {
    for (Entry entry : entries()) {
      if (!keys.contains(entry.name())) {
        entry.key().unknown("key", keys);
      }
    }
  }

  public void unknown(String what, Collection<String> candidates) {
    if (source.checked() && !source.mistakes().isFull()) {
      wrong(Spelling.unknown(what, text(), candidates));
    }
  }

  public void expected(String what) {
    String found =
        text != null
            ? Spelling.quote(text)
            : isList() ? "a list" : isMapping() ? "keys with values" : "nothing";
    wrong("Expected " + what + ", but found " + found + ".");
  }

  public void wrong(String message) {
    if (source.checked()) {
      source.mistakes().add(position, message);
    }
  }
}
