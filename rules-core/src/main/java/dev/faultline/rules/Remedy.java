package dev.faultline.rules;

import dev.faultline.Edit;
import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import java.util.List;
import java.util.stream.Collectors;

/**
 * How to mend one finding.
 *
 * @param steps what to change, and where; empty if the rule's own sentence is all there is to say
 * @param ifFalseAlarm the option or model line that would clear a false alarm; may be empty
 * @param rewrites the edits that mend it, all or none; empty where it takes a decision
 * @param changes the same edits once they are laid out for the report. They are not cached
 */
public record Remedy(
    List<Instruction> steps, String ifFalseAlarm, List<Rewrite> rewrites, List<Change> changes) {
  public static final Remedy NONE = new Remedy(List.of(), "", List.of(), List.of());

  /** With edits that are laid out already. */
  public Remedy(List<Instruction> steps, String ifFalseAlarm, List<Change> changes) {
    this(steps, ifFalseAlarm, List.of(), changes);
  }

  /** The text continues "At Shop.java:12, " and ends its sentence. */
  public record Instruction(Place place, String text) {}

  /** An {@link Edit} of one of the sources. */
  public record Change(
      SourceFile file, int line, int column, int endLine, int endColumn, String replacement) {
    public Edit edit() {
      return new Edit(file.path(), line, column, endLine, endColumn, replacement);
    }
  }

  /** The steps in words, or else the rule's own sentence. */
  public String advice(String otherwise) {
    return steps.isEmpty()
        ? otherwise
        : steps.stream()
            .map(step -> "At " + step.place() + ", " + step.text())
            .collect(Collectors.joining(" "));
  }

  public List<Edit> edits() {
    return changes.stream().map(Change::edit).toList();
  }
}
