package dev.faultline.ruleset.yaml;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Follows {@code extends}, and puts the files of a ruleset in the order in which they apply. */
public final class Documents {
  public static final List<String> KEYS =
      List.of("version", "extends", "exclude", "models", "rules", "overrides", "roles", "types");

  private static final int LARGEST_FILE = 1 << 20;
  private static final int MOST_TEAM_FILES = 200;
  private static final Pattern REMOTE =
      Pattern.compile("(?i)(?!classpath:)[a-z][a-z0-9+.-]+:|[/\\\\]{2}");

  private final ClassLoader teamJars;
  private final Mistakes mistakes;
  private final Map<FileLocation, Yaml> parsed;
  private final Map<FileLocation, List<Yaml>> resolved = new HashMap<>();
  private final List<FileLocation> open = new ArrayList<>();
  private int teamFiles;
  private boolean whole = true;

  /** The {@code trusted} files are neither read nor checked again. */
  public Documents(ClassLoader teamJars, Mistakes mistakes, Map<FileLocation, Yaml> trusted) {
    this.teamJars = teamJars;
    this.mistakes = mistakes;
    this.parsed = new HashMap<>(trusted);
  }

  /** The named file, after all that it extends. */
  public List<Yaml> of(String name, Path folder) {
    FileLocation from = FileLocation.file(folder.resolve(FileLocation.FILE_NAMES.get(0)));
    return named(name, from, new Position(name.isBlank() ? "ruleset" : name, 0, 0));
  }

  /** Whether every file could be read. If not, an unknown name may be one from the missing file. */
  public boolean isWhole() {
    return whole;
  }

  private List<Yaml> named(String name, FileLocation from, Position mention) {
    if (REMOTE.matcher(name).lookingAt()) {
      return fail(
          mention, "A ruleset is never fetched. Give a built-in name, a file or classpath:PATH.");
    }
    try {
      FileLocation location = from.resolve(name.strip());
      Yaml document = parse(location);
      if (document == null) {
        document = parse(location.withOtherExtension());
      }
      return document == null
          ? fail(mention, missing(name, location))
          : withExtended(document, mention);
    } catch (CharacterCodingException e) {
      return fail(mention, Spelling.quote(name) + " is not UTF-8 text.");
    } catch (IOException | InvalidPathException e) {
      return fail(mention, "Cannot read " + Spelling.quote(name) + ": " + e.getMessage());
    }
  }

  /**
   * A file that several others extend applies once, at its first place, so that it does not undo
   * what the first of them changed. One that is listed in so many words applies at that place.
   */
  private List<Yaml> withExtended(Yaml document, Position mention) {
    FileLocation location = document.location();
    if (open.contains(location)) {
      List<FileLocation> cycle = open.subList(open.indexOf(location), open.size());
      return fail(
          mention,
          "These files extend each other: "
              + cycle.stream().map(each -> each + " -> ").collect(Collectors.joining())
              + location);
    }
    if (resolved.containsKey(location)) {
      return resolved.get(location);
    }
    open.add(location);
    Set<Yaml> order = new LinkedHashSet<>();
    if (document.get("extends").isEmpty() && !location.builtIn()) {
      order.addAll(named(FileLocation.DEFAULT, location, document.position()));
    }
    for (Yaml name : document.get("extends").items()) {
      List<Yaml> extended = named(name.text(), location, name.position());
      if (order.containsAll(extended)) {
        extended.forEach(order::remove);
      }
      order.addAll(extended);
    }
    order.add(document);
    open.remove(location);
    resolved.put(location, List.copyOf(order));
    return List.copyOf(order);
  }

  private @Nullable Yaml parse(FileLocation location) throws IOException {
    Yaml known = parsed.get(location);
    if (known != null) {
      return known;
    }
    String text = text(location);
    if (text == null) {
      return null;
    }
    if (!location.builtIn() && ++teamFiles > MOST_TEAM_FILES) {
      throw new IOException("a ruleset may have at most " + MOST_TEAM_FILES + " files.");
    }
    Yaml.Source source =
        new Yaml.Source(location, Digests.of(location.toString(), text), mistakes, true);
    Yaml document = YamlReader.read(text, source);
    if (document == null) {
      whole = false;
      document = Yaml.empty(source, new Position(location.toString(), 1, 1));
    }
    document.allowKeys(KEYS);
    if (document.has("version") && !document.get("version").text().matches("1(\\.0)?")) {
      document
          .get("version")
          .expected("version 1, the only one that this release of Faultline reads");
    }
    parsed.put(location, document);
    return document;
  }

  private @Nullable String text(FileLocation location) throws IOException {
    try (InputStream in = location.open(teamJars)) {
      if (in == null) {
        return null;
      }
      byte[] bytes = in.readNBytes(LARGEST_FILE + 1);
      if (bytes.length > LARGEST_FILE) {
        throw new IOException("it is larger than 1 MiB.");
      }
      StringWriter text = new StringWriter();
      new UnicodeReader(new ByteArrayInputStream(bytes)).transferTo(text);
      return text.toString();
    }
  }

  private static String missing(String name, FileLocation location) throws IOException {
    if (name.matches("[\\w -]*")) {
      return Spelling.unknown("built-in ruleset", name, FileLocation.BUILT_IN_NAMES);
    }
    if (location.store() != FileLocation.Store.DISK) {
      return "No jar has "
          + Spelling.quote(location.path())
          + ". Add the jar to the plugin's dependencies, or to --classpath.";
    }
    Path folder = location.folder();
    String hint = "";
    if (folder != null && Files.isDirectory(folder)) {
      try (Stream<Path> siblings = Files.list(folder)) {
        hint =
            Spelling.hint(
                String.valueOf(Path.of(location.path()).getFileName()),
                siblings
                    .filter(Files::isRegularFile)
                    .map(file -> String.valueOf(file.getFileName()))
                    .toList());
      }
    }
    return "There is no file " + location + "." + hint;
  }

  private List<Yaml> fail(Position position, String message) {
    whole = false;
    mistakes.add(position, message);
    return List.of();
  }
}
