package dev.faultline;

import java.nio.file.Path;
import java.util.List;

/**
 * A place where the code breaks a rule.
 *
 * @param ruleId the rule's public name
 * @param level the rule's level at this place
 * @param file the file, as an absolute path
 * @param line the first line, counted from 1
 * @param column the first column, counted from 1
 * @param message what was seen here
 * @param trace the path that leads to the fault
 * @param fix how to mend it; empty if the rule does not say
 * @param ifFalseAlarm the option or model line that would clear a false alarm; may be empty
 * @param edits the edits that mend it, all or none; empty where that takes a decision
 * @param harm what it can cost
 * @param harmReason one line that says why it ranks as it does
 * @param cause a name that it shares with the findings that the same edit or decision would mend
 */
public record Finding(
    String ruleId,
    Level level,
    Path file,
    int line,
    int column,
    String message,
    List<Step> trace,
    String fix,
    String ifFalseAlarm,
    List<Edit> edits,
    Harm harm,
    String harmReason,
    String cause) {
  /** Copies the lists. */
  public Finding {
    trace = List.copyOf(trace);
    edits = List.copyOf(edits);
  }
}
