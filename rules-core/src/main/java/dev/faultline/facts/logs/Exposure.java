package dev.faultline.facts.logs;

import dev.faultline.facts.Trace;
import dev.faultline.facts.logs.masks.LoggedValue;
import dev.faultline.facts.logs.wire.WireLog;
import dev.faultline.source.Place;
import java.util.List;

/**
 * What the rules infer where nothing keeps a value out of a log. It is a finding unless a gap
 * touches the fact behind it.
 *
 * @param of the {@link LoggedValue} or {@link WireLog}
 * @param doubt the message if a gap does
 */
public record Exposure(
    String rule,
    Object of,
    Place place,
    String subject,
    String finding,
    String doubt,
    Trace trace) {
  public static final List<String> RULES =
      List.of("log-secret", "log-body", "log-url-query", "log-device-id");

  /** {@code remark} follows the value's name in the finding. */
  public static Exposure of(String rule, LoggedValue value, String subject, String remark) {
    String what = value.what();
    return new Exposure(
        rule,
        value,
        value.place(),
        subject,
        "This logs " + what + remark + ".",
        "This may log " + what + ".",
        value.trace());
  }

  public static Exposure of(String rule, WireLog log, String what) {
    String effect = " " + log.library() + " log " + what + ".";
    return new Exposure(
        rule,
        log,
        log.place(),
        "wire log",
        "This makes" + effect,
        "This may make" + effect,
        Trace.EMPTY);
  }
}
