package dev.faultline.engine;

import dev.faultline.Problem;
import dev.faultline.facts.Listing;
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
import dev.faultline.source.cache.Encoder;
import dev.faultline.source.cache.Snapshot;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;

/**
 * Encodes conclusions for the cache. {@link ConclusionsReader} reads the same fields in the same
 * order.
 */
final class ConclusionsWriter {
  private final Encoder out;
  private final Snapshot snapshot;
  private final Map<Path, SourceFile> files = new HashMap<>();
  private final Map<SourceFile, Integer> numbers = new HashMap<>();
  private final Map<SourceFile, Code> codes = new HashMap<>();

  ConclusionsWriter(Encoder out, List<SourceFile> all, Snapshot snapshot) {
    this.out = out;
    this.snapshot = snapshot;
    for (SourceFile file : all) {
      files.put(file.path(), file);
      numbers.put(file, numbers.size());
    }
  }

  void write(Conclusions conclusions) {
    out.list(conclusions.verdicts(), this::verdict);
    out.list(conclusions.listings(), this::listing);
    out.list(conclusions.mitigations(), this::mitigation);
    out.list(conclusions.unmatched(), this::unmatched);
    out.list(
        conclusions.parsed().stream().sorted(Comparator.comparingInt(SourceFile::number)).toList(),
        this::file);
  }

  void syntaxError(Problem error) {
    file(Objects.requireNonNull(files.get(error.file())));
    out.number(error.line());
    out.text(error.message());
  }

  private void verdict(Verdict verdict) {
    out.text(verdict.rule());
    place(verdict.place());
    out.text(verdict.subject());
    out.text(verdict.message());
    out.list(
        verdict.trace().hops(),
        hop -> {
          place(hop.place());
          out.text(hop.message());
        });
    out.optional(verdict.gap(), this::gap);
    remedy(verdict.remedy());
    out.flag(verdict.debugOnly());
  }

  private void remedy(Remedy remedy) {
    out.list(
        remedy.steps(),
        step -> {
          place(step.place());
          out.text(step.text());
        });
    out.text(remedy.ifFalseAlarm());
    out.list(remedy.rewrites(), this::rewrite);
  }

  private void rewrite(Rewrite rewrite) {
    out.constant(rewrite.position());
    place(rewrite.place());
    out.text(rewrite.code());
  }

  private void listing(Listing listing) {
    out.constant(listing.kind());
    place(listing.place());
    out.text(listing.title());
    out.list(listing.aspects(), this::aspect);
  }

  private void aspect(Listing.Aspect aspect) {
    out.text(aspect.name());
    out.text(aspect.detail());
    out.optional(aspect.evidence(), this::place);

    out.list(new TreeSet<>(aspect.rules()), out::text);
  }

  private void mitigation(Mitigation mitigation) {
    place(mitigation.place());
    out.constant(mitigation.reason());
  }

  private void gap(Gap gap) {
    place(gap.place());
    out.constant(gap.reason());
    out.text(gap.what());
  }

  private void unmatched(Unmatched name) {
    out.text(name.warning());
    out.text(name.hint());
  }

  private void place(Place place) {
    Span span = place.span();
    file(place.file());
    line(place.file(), span.line());
    out.number(span.column());
    line(place.file(), span.endLine());
    out.number(span.endColumn());
    out.text(place.member());
  }

  private void file(SourceFile file) {
    out.number(Objects.requireNonNull(numbers.get(file)));
  }

  /**
   * With its rank among the lines of code, by which it is found again after an edit has moved it.
   */
  private void line(SourceFile file, int line) {
    out.number(line);
    out.number(file.isJava() ? codes.computeIfAbsent(file, snapshot::codeOf).rankOf(line) : -1);
  }
}
