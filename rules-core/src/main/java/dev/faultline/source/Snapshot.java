package dev.faultline.source;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that an analysis relied on in the files of the program. It tells whether its results still
 * hold.
 */
public final class Snapshot {
  private static final Use[] USES = Use.values();

  private final Questions questions;

  /** One for each file but the tests, in path order. */
  private final List<Basis> bases;

  /**
   * What was relied on in one file.
   *
   * @param whole the checksum of its bytes
   * @param part that of what was used: its code, or its share in the index's answers
   */
  private record Basis(Use use, long whole, long part) {}

  private Snapshot(Questions questions, List<Basis> bases) {
    this.questions = questions;
    this.bases = bases;
  }

  /** What has been relied on so far. */
  public static Snapshot of(Sources sources) {
    Questions questions = sources.index().questions();
    long[] shares = sources.index().sharesIn(questions, sources.all().size());
    Map<SourceFile, Basis> bases = new ConcurrentHashMap<>();
    Workers.forEach(filesOf(sources), file -> bases.put(file, basisOf(file, sources, shares)));
    return new Snapshot(questions, filesOf(sources).stream().map(bases::get).toList());
  }

  public static Snapshot read(Decoder in) {
    return new Snapshot(
        Questions.read(in),
        in.list(() -> new Basis(in.constant(USES), in.checksum(), in.checksum())));
  }

  /** The files that a snapshot speaks of. Two can be compared only if these are the same. */
  public static List<SourceFile> filesOf(Sources sources) {
    return sources.all().stream().filter(file -> !file.isTest()).toList();
  }

  public void write(Encoder out) {
    questions.write(out);
    out.list(
        bases,
        basis -> {
          out.constant(basis.use());
          out.checksum(basis.whole());
          out.checksum(basis.part());
        });
  }

  /**
   * The files that have been edited since in ways that change no result; null if any other has
   * been.
   */
  public @Nullable Set<SourceFile> harmlessEdits(Sources sources) {
    List<SourceFile> files = filesOf(sources);
    Set<SourceFile> edited = ConcurrentHashMap.newKeySet();
    AtomicBoolean matters = new AtomicBoolean();
    Workers.forEach(
        IntStream.range(0, files.size()).boxed().toList(),
        i -> {
          if (!matters.get() && isEdited(files.get(i), bases.get(i), sources)) {
            edited.add(files.get(i));
            if (!isHarmless(files.get(i), bases.get(i), sources)) {
              matters.set(true);
            }
          }
        });
    return matters.get() || !sources.problems().isEmpty() ? null : edited;
  }

  private static Basis basisOf(SourceFile file, Sources sources, long[] shares) {
    Reads.Read read = sources.reads().of(file);
    if (read == null) {
      return new Basis(Use.NONE, 0, 0);
    }
    return new Basis(
        read.use(),
        read.checksum(),
        read.use() == Use.CODE ? checksumOfCode(file, sources) : shares[file.number()]);
  }

  private static boolean isEdited(SourceFile file, Basis basis, Sources sources) {
    if (basis.use() == Use.NONE) {
      return false;
    }
    String unused = sources.read(file, Use.NONE);
    Reads.Read read = sources.reads().of(file);
    return read == null || read.checksum() != basis.whole();
  }

  private boolean isHarmless(SourceFile file, Basis basis, Sources sources) {
    return switch (basis.use()) {
      case WORDS -> questions.shareOf(sources.outline(file, new Lexicon())) == basis.part();
      case CODE -> checksumOfCode(file, sources) == basis.part();
      case NONE, TEXT -> false;
    };
  }

  private static long checksumOfCode(SourceFile file, Sources sources) {
    return Checksums.of(new Code(sources.read(file, Use.NONE)).text());
  }
}
