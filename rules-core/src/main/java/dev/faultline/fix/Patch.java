package dev.faultline.fix;

import dev.faultline.Edit;
import dev.faultline.advice.edits.Lines;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Edits that can be applied together to one state of the files. */
final class Patch {
  private final Function<Path, String> texts;
  private final Map<Path, Lines> lines = new HashMap<>();
  private final Map<Path, NavigableSet<Splice>> splices = new HashMap<>();
  private final Map<Path, Lines> linesAfter = new HashMap<>();

  Patch(Function<Path, String> texts) {
    this.texts = texts;
  }

  /** Adds all of the edits, or none if one clashes with another. */
  boolean add(List<Edit> edits) {
    Map<Path, NavigableSet<Splice>> extended = new HashMap<>();
    for (Edit edit : edits) {
      NavigableSet<Splice> inFile =
          extended.computeIfAbsent(edit.file(), file -> new TreeSet<>(splicesOf(file)));
      Splice splice = Splice.of(edit, linesOf(edit.file()));
      if (inFile.stream().anyMatch(splice::clashesWith)) {
        return false;
      }
      inFile.add(splice);
    }
    splices.putAll(extended);
    linesAfter.clear();
    return true;
  }

  Set<Path> files() {
    return splices.keySet();
  }

  /** The new text of each file that it changes. */
  Map<Path, String> result() {
    Map<Path, String> result = new HashMap<>();
    files().forEach(file -> result.put(file, textAfter(file)));
    return result;
  }

  /**
   * Where the code at a finding stands afterwards. Replaced code stands where its successor does.
   */
  Spot moved(Spot spot) {
    if (!splices.containsKey(spot.file())) {
      return spot;
    }
    int offset = linesOf(spot.file()).offset(spot.line(), spot.column());
    int moved = offset;
    for (Splice splice : splicesOf(spot.file())) {
      if (splice.end() <= offset) {
        moved += splice.growth();
      } else if (splice.start() <= offset) {
        moved -= offset - splice.start();
      }
    }
    Lines after = linesAfter.computeIfAbsent(spot.file(), file -> new Lines(textAfter(file)));
    return new Spot(spot.rule(), spot.file(), after.line(moved), after.column(moved));
  }

  private String textAfter(Path file) {
    String before = texts.apply(file);
    StringBuilder after = new StringBuilder();
    int copied = 0;
    for (Splice splice : splicesOf(file)) {
      after.append(before, copied, splice.start()).append(splice.replacement());
      copied = splice.end();
    }
    return after.append(before, copied, before.length()).toString();
  }

  private NavigableSet<Splice> splicesOf(Path file) {
    return splices.getOrDefault(file, new TreeSet<>());
  }

  private Lines linesOf(Path file) {
    return lines.computeIfAbsent(file, key -> new Lines(texts.apply(key)));
  }
}
