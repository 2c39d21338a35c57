package dev.faultline.fix;

import dev.faultline.Edit;
import dev.faultline.advice.edits.Lines;
import java.util.Comparator;

/** An {@link Edit} by its offsets in one text. */
record Splice(int start, int end, String replacement) implements Comparable<Splice> {
  private static final Comparator<Splice> ORDER =
      Comparator.comparingInt(Splice::start)
          .thenComparingInt(Splice::end)
          .thenComparing(splice -> !splice.addsImport())
          .thenComparing(Splice::replacement);

  static Splice of(Edit edit, Lines lines) {
    return new Splice(
        lines.offset(edit.line(), edit.column()),
        lines.offset(edit.endLine(), edit.endColumn()),
        edit.replacement());
  }

  /** Two findings may well ask for the same edit, and an import can go in front of any. */
  boolean clashesWith(Splice other) {
    if (start == other.start && end == other.end) {
      return !equals(other) && !addsImport() && !other.addsImport();
    }
    return start < other.end && other.start < end;
  }

  int growth() {
    return replacement.length() - (end - start);
  }

  private boolean addsImport() {
    return start == end && replacement.strip().startsWith("import ");
  }

  @Override
  public int compareTo(Splice other) {
    return ORDER.compare(this, other);
  }
}
