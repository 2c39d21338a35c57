package dev.faultline.source.cache;

import dev.faultline.source.Code;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import dev.faultline.source.Workers;
import dev.faultline.source.index.Questions;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * All that an analysis relied on in the files of the program. It tells whether its results still
 * hold.
 */
public final class Snapshot {
  private final Sources sources;
  private final Questions questions;
  private final Map<SourceFile, Basis> bases = new ConcurrentHashMap<>();

  /** What has been relied on so far. */
  public Snapshot(Sources sources) {
    this.sources = sources;
    this.questions = sources.index().questions();
    long[] shares = sources.index().sharesIn(questions, sources.numbered().size());
    Workers.forEach(
        filesOf(sources), file -> bases.put(file, Basis.of(file, sources, shares[file.number()])));
  }

  /** What was relied on in an earlier check, which had the same {@link #filesOf files}. */
  public Snapshot(Sources sources, Decoder in) {
    this.sources = sources;
    this.questions = Questions.read(in);
    filesOf(sources).forEach(file -> bases.put(file, Basis.read(in)));
  }

  /** The files that a snapshot speaks of. */
  public static List<SourceFile> filesOf(Sources sources) {
    return sources.all().stream().filter(file -> !file.isTest()).toList();
  }

  public void write(Encoder out) {
    questions.write(out);
    filesOf(sources).forEach(file -> basisOf(file).write(out));
  }

  /**
   * The files that have been edited since in ways that change no result; null if any other has
   * been.
   */
  public @Nullable Set<SourceFile> harmlessEdits() {
    Set<SourceFile> edited = ConcurrentHashMap.newKeySet();
    AtomicBoolean matters = new AtomicBoolean();
    Workers.forEach(
        filesOf(sources),
        file -> {
          if (!matters.get() && basisOf(file).isEdited(file, sources)) {
            edited.add(file);
            if (!basisOf(file).survives(file, sources, questions)) {
              matters.set(true);
            }
          }
        });
    return matters.get() || !sources.problems().isEmpty() ? null : edited;
  }

  /** The code of a Java file that was relied on, at the lines where it stands now. */
  public Code codeOf(SourceFile file) {
    return basisOf(file).codeIn(file, sources);
  }

  private Basis basisOf(SourceFile file) {
    return Objects.requireNonNull(bases.get(file));
  }
}
