package dev.faultline.source.cache;

import dev.faultline.source.Code;
import dev.faultline.source.Skipped;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import dev.faultline.source.Use;
import dev.faultline.source.index.Lexicon;
import dev.faultline.source.index.Questions;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * What an analysis relied on in one file.
 *
 * @param whole the checksum of its bytes
 * @param share the checksum of its part in the index's answers
 * @param code the checksum of its {@link Code}
 * @param gaps the blocks that were never parsed, each by the number of opening braces before it
 * @param soughtWords what those blocks were searched for
 */
record Basis(
    Use use, long whole, long share, long code, Set<Integer> gaps, List<String> soughtWords) {
  private static final Use[] USES = Use.values();

  static Basis of(SourceFile file, Sources sources, long share) {
    Reads.Read read = sources.reads().of(file);
    if (read == null) {
      return new Basis(Use.NONE, 0, 0, 0, Set.of(), List.of());
    }
    if (read.use() != Use.PARSED && read.use() != Use.CODE) {
      return new Basis(read.use(), read.checksum(), share, 0, Set.of(), List.of());
    }
    Skipped skipped = read.use() == Use.PARSED ? sources.reads().skippedIn(file) : new Skipped();
    Set<Integer> gaps = new TreeSet<>();
    List<String> sought = skipped.soughtWords();
    Code code =
        new Code(
            sources.read(file, Use.NONE),
            (offset, braces) -> skipped.hasBlockAt(offset) && gaps.add(braces),
            sought);
    return new Basis(
        read.use(),
        read.checksum(),
        share,
        code.checksum(),
        gaps,
        gaps.isEmpty() ? List.of() : sought);
  }

  static Basis read(Decoder in) {
    return new Basis(
        in.constant(USES),
        in.checksum(),
        in.checksum(),
        in.checksum(),
        Set.copyOf(in.list(in::number)),
        in.list(in::text));
  }

  void write(Encoder out) {
    out.constant(use);
    out.checksum(whole);
    out.checksum(share);
    out.checksum(code);
    out.list(gaps, out::number);
    out.list(soughtWords, out::text);
  }

  boolean isEdited(SourceFile file, Sources sources) {
    if (use == Use.NONE) {
      return false;
    }
    if (sources.reads().of(file) == null) {
      String unused = sources.read(file, Use.NONE);
    }
    Reads.Read read = sources.reads().of(file);
    return read == null || read.checksum() != whole;
  }

  /** Whether all that was relied on is still in the file, though it has been edited. */
  boolean survives(SourceFile file, Sources sources, Questions questions) {
    return use != Use.TEXT
        && questions.shareOf(sources.outline(file, new Lexicon())) == share
        && (use == Use.WORDS || codeIn(file, sources).checksum() == code);
  }

  Code codeIn(SourceFile file, Sources sources) {
    return new Code(
        sources.read(file, Use.NONE), (offset, braces) -> gaps.contains(braces), soughtWords);
  }
}
