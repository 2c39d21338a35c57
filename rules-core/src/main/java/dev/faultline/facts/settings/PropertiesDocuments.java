package dev.faultline.facts.settings;

import dev.faultline.source.Span;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Splits a properties file into Spring Boot's documents. */
final class PropertiesDocuments {
  private static final Pattern SEPARATOR = Pattern.compile("[#!]---\\s*");
  private static final Pattern COMMENT = Pattern.compile("\\s*[#!].*");

  private PropertiesDocuments() {}

  static void read(String text, Consumer<List<KeyValue>> documents) throws MalformedSettings {
    List<String> lines = text.lines().toList();
    List<KeyValue> document = new ArrayList<>();
    int first = 0;
    while (first < lines.size()) {
      int last = lastLineOfEntry(lines, first);
      Properties entry = new Properties();
      try {
        entry.load(new StringReader(String.join("\n", lines.subList(first, last + 1))));
      } catch (IOException | IllegalArgumentException e) {
        throw new MalformedSettings(first + 1, "a backslash and u that start no Unicode escape");
      }
      Span span = new Span(first + 1, 1, last + 1, Math.max(1, lines.get(last).length()));
      for (String key : entry.stringPropertyNames()) {
        document.add(new KeyValue(key, entry.getProperty(key).strip(), span));
      }
      if (SEPARATOR.matcher(lines.get(first)).matches()) {
        documents.accept(document);
        document = new ArrayList<>();
      }
      first = last + 1;
    }
    documents.accept(document);
  }

  private static int lastLineOfEntry(List<String> lines, int first) {
    int last = first;
    if (!COMMENT.matcher(lines.get(first)).matches()) {
      while (last + 1 < lines.size() && isContinued(lines.get(last))) {
        last++;
      }
    }
    return last;
  }

  private static boolean isContinued(String line) {
    int backslashes = 0;
    while (backslashes < line.length() && line.charAt(line.length() - 1 - backslashes) == '\\') {
      backslashes++;
    }
    return backslashes % 2 == 1;
  }
}
