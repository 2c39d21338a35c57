package dev.faultline.ruleset;

import dev.faultline.ruleset.yaml.Yaml;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A glob over paths, read as in .gitignore: a pattern that names a folder covers all below it, and
 * one without a slash before its end matches at any depth.
 */
final class PathPattern {
  private static final String ANY_FOLDERS = "**";

  private final @Nullable Path folder;
  private final List<String> segments = new ArrayList<>();

  private PathPattern(String text, @Nullable Path folder) {
    this.folder = folder;
    if (text.indexOf('/') < 0 || text.indexOf('/') == text.length() - 1) {
      segments.add(ANY_FOLDERS);
    }
    Arrays.stream(text.split("/", -1))
        .filter(segment -> !segment.isEmpty() && !segment.equals("."))
        .forEach(segments::add);
    segments.add(ANY_FOLDERS);
  }

  static List<PathPattern> read(Yaml list, Patterns patterns) {
    List<PathPattern> read = new ArrayList<>();
    for (Yaml item : list.items()) {
      for (String written : patterns.alternatives(item)) {
        String text = written.replace('\\', '/');
        if (text.isEmpty() || text.startsWith("!") || text.contains("[") || text.contains("?")) {
          item.wrong("A path pattern has *, ** and {a,b}, but no !, ? or [], and is never empty.");
        } else if (("/" + text + "/").contains("/../")) {
          item.wrong("A path pattern cannot lead out of its folder with '..'.");
        }
        read.add(new PathPattern(text, item.location().folder()));
      }
    }
    return read;
  }

  /**
   * Matches the path below the pattern's own folder, or else below {@code root}. The folders above
   * never count, so that it does not matter where a project is checked out.
   */
  boolean matches(Path file, Path root) {
    Path absolute = root.resolve(file).normalize();
    boolean ownFolder = folder != null && absolute.startsWith(folder);
    if (ownFolder) {
      return matchesRelative(Objects.requireNonNull(folder).relativize(absolute));
    }
    return absolute.getRoot().equals(root.getRoot()) && matchesRelative(root.relativize(absolute));
  }

  private boolean matchesRelative(Path path) {
    int length = path.getNameCount();
    boolean[] reached = new boolean[length + 1];
    reached[0] = true;
    for (String segment : segments) {
      if (segment.equals(ANY_FOLDERS)) {
        for (int n = 0; n < length; n++) {
          reached[n + 1] |= reached[n];
        }
      } else {
        Glob name = Glob.overText(segment);
        for (int n = length; n > 0; n--) {
          reached[n] = reached[n - 1] && name.matches(path.getName(n - 1).toString());
        }
        reached[0] = false;
      }
    }
    return reached[length];
  }
}
