package dev.faultline.advice.edits;

import dev.faultline.rules.Remedy;
import dev.faultline.rules.Remedy.Change;
import dev.faultline.rules.Rewrite;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns rewrites into edits of the files as they are written now. */
public final class Layout {
  /** A placeholder for a type or a fresh name. */
  static final Pattern NAME = Pattern.compile("\\$\\{([\\w.]+)(?::[\\w-]+)?}");

  private static final Comparator<Change> ORDER =
      Comparator.comparingInt((Change change) -> change.file().number())
          .thenComparingInt(Change::line)
          .thenComparingInt(Change::column)
          .thenComparingInt(Change::endLine)
          .thenComparingInt(Change::endColumn);

  private final Sources sources;
  private final Map<SourceFile, List<Rewrite>> rewrites;
  private final Map<SourceFile, FileLayout> files = new HashMap<>();

  /** For some remedies, any of which may be applied together. */
  public Layout(Sources sources, List<Remedy> remedies) {
    this.rewrites =
        remedies.stream()
            .flatMap(remedy -> remedy.rewrites().stream())
            .collect(Collectors.groupingBy(rewrite -> rewrite.place().file()));
    this.sources = sources;
  }

  /** The remedy with its changes. Ask in a stable order, since fresh names are counted off. */
  public Remedy of(Remedy remedy) {
    Set<Change> all = new LinkedHashSet<>();
    for (Rewrite rewrite : remedy.rewrites()) {
      FileLayout layout =
          files.computeIfAbsent(
              rewrite.place().file(),
              file ->
                  new FileLayout(
                      new SourceText(file, sources.text(file)),
                      rewrites.getOrDefault(file, List.of())));
      // A file that was saved during the check no longer fits its rewrites.
      if (!sources.wasSteady(rewrite.place().file())) {
        return remedy;
      }
      layout.layOut(rewrite, all);
    }
    List<Change> changes = all.stream().sorted(ORDER).toList();

    return new Remedy(
        remedy.steps(),
        remedy.ifFalseAlarm(),
        remedy.rewrites(),
        overlap(changes) ? List.of() : changes);
  }

  private static boolean overlap(List<Change> changes) {
    for (int i = 1; i < changes.size(); i++) {
      Change earlier = changes.get(i - 1);
      Change later = changes.get(i);
      if (earlier.file() == later.file()
          && (earlier.endLine() > later.line()
              || (earlier.endLine() == later.line() && earlier.endColumn() > later.column()))) {
        return true;
      }
    }
    return false;
  }
}
