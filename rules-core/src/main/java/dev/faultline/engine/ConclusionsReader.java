package dev.faultline.engine;

import dev.faultline.Problem;
import dev.faultline.facts.Listing;
import dev.faultline.facts.Trace;
import dev.faultline.facts.Unmatched;
import dev.faultline.facts.harm.Mitigation;
import dev.faultline.program.Gap;
import dev.faultline.report.Conclusions;
import dev.faultline.rules.Remedy;
import dev.faultline.rules.Rewrite;
import dev.faultline.rules.Verdict;
import dev.faultline.source.Code;
import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Span;
import dev.faultline.source.cache.Decoder;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Decodes what {@link ConclusionsWriter} wrote, with each line where it stands today. */
final class ConclusionsReader {
  private final Decoder in;
  private final List<SourceFile> files;
  private final Map<SourceFile, Code> moved;

  /** {@code moved} has the code of each file that has been edited. */
  ConclusionsReader(Decoder in, List<SourceFile> files, Map<SourceFile, Code> moved) {
    this.in = in;
    this.files = files;
    this.moved = moved;
  }

  Conclusions read() {
    return new Conclusions(
        in.list(this::verdict),
        in.list(this::listing),
        in.list(() -> new Mitigation(place(), in.constant(Mitigation.Reason.values()))),
        in.list(() -> new Unmatched(in.text(), in.text())),
        Set.copyOf(in.list(this::file)));
  }

  Problem syntaxError() {
    return new Problem(file().path(), in.number(), in.text());
  }

  private Verdict verdict() {
    return new Verdict(
        in.text(),
        place(),
        in.text(),
        in.text(),
        new Trace(in.list(() -> new Trace.Hop(place(), in.text()))),
        in.optional(this::gap),
        remedy(),
        in.flag());
  }

  private Remedy remedy() {
    return new Remedy(
        in.list(() -> new Remedy.Instruction(place(), in.text())),
        in.text(),
        in.list(() -> new Rewrite(in.constant(Rewrite.Position.values()), place(), in.text())),
        List.of());
  }

  private Listing listing() {
    return new Listing(
        in.constant(Listing.Kind.values()), place(), in.text(), in.list(this::aspect));
  }

  private Listing.Aspect aspect() {
    return new Listing.Aspect(
        in.text(), in.text(), in.optional(this::place), Set.copyOf(in.list(in::text)));
  }

  private Gap gap() {
    return new Gap(place(), in.constant(Gap.Reason.values()), in.text());
  }

  private Place place() {
    SourceFile file = file();
    return new Place(file, new Span(line(file), in.number(), line(file), in.number()), in.text());
  }

  private SourceFile file() {
    return files.get(in.number());
  }

  private int line(SourceFile file) {
    int line = in.number();
    int rank = in.number();
    Code code = moved.get(file);
    return code == null || rank < 0 ? line : code.lineOf(rank);
  }
}
