package dev.faultline.facts.responses.flow;

import dev.faultline.program.Field;
import dev.faultline.program.Words;
import dev.faultline.ruleset.Models;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Tests names against the models' word lists. */
public final class ResponseWords {
  private final Models models;
  private final Map<String, Set<String>> wholeNames = new HashMap<>();
  private final Map<String, String> joined = new HashMap<>();
  private final Map<String, List<String>> entries = new HashMap<>();
  private final Map<String, Map<String, Boolean>> occurrences = new HashMap<>();

  public ResponseWords(Models models) {
    this.models = models;
  }

  /** Whether a whole name is listed, however its words are joined. */
  public boolean lists(String role, String name) {
    return wholeNames
        .computeIfAbsent(
            role, key -> models.words(key).stream().map(Words::joined).collect(Collectors.toSet()))
        .contains(joined.computeIfAbsent(name, Words::joined));
  }

  /** Whether a listed word is among a name's words. */
  public boolean occursIn(String role, String name) {
    return occurrences
        .computeIfAbsent(role, key -> new HashMap<>())
        .computeIfAbsent(name, key -> Words.hasAny(name, entries(role)));
  }

  public List<String> entries(String role) {
    return entries.computeIfAbsent(role, models::words);
  }

  public boolean isFlag(String name) {
    return lists("success-field", name) || lists("status-field", name);
  }

  /** A flag stands in the document itself or in its head. A status in the payload is data. */
  public boolean isFlag(Form form) {
    if (!form.is(Form.Part.FIELD)) {
      return false;
    }
    Form owner = form.of();
    boolean inHead = owner != null && owner.isTopField() && !lists("payload-field", owner.name());
    return (form.isTopField() || inHead) && isFlag(form.name());
  }

  public boolean isMessage(String name) {
    return lists("message-field", name) || lists("error-message-field", name);
  }

  /** Whether a field tells about the call, not about what was asked for. */
  public boolean isBookkeeping(String name) {
    return isFlag(name) || isMessage(name) || lists("bookkeeping-field", name);
  }

  /** Whether a form is a field that holds what was asked for, or something inside such a field. */
  public boolean isPayload(Form form) {
    Form owner = form.of();
    return form.is(Form.Part.FIELD)
        && owner != null
        && (form.isTopField() ? !isBookkeeping(form.name()) : isPayload(owner));
  }

  /** A field's name in JSON. */
  public static String nameOf(Field field) {
    return field.jsonNames().stream().findFirst().orElse(field.name());
  }
}
