package dev.faultline.facts.money.states;

import dev.faultline.program.Program;
import dev.faultline.program.Words;
import java.util.List;
import java.util.Locale;

/** What the name of a state says about a payment or a request. */
public enum Meaning {
  PAID,
  REFUNDED,
  /** The other side said no. */
  DECLINED,
  FAILED,
  /** Something went wrong, which need not be a refusal. */
  ERROR,
  CANCELLED,
  PENDING,
  /** Nobody knows yet. */
  UNKNOWN,
  OTHER;

  /** The meaning of the first model that has one of a name's words. */
  public static Meaning of(Program program, String name) {
    List<String> words = Words.of(name);
    return program.models().role("state-name").stream()
        .filter(model -> words.contains(model.signature().toString()))
        .findFirst()
        .map(model -> valueOf(model.text("means", "other").toUpperCase(Locale.ROOT)))
        .orElse(OTHER);
  }

  public boolean isSuccess() {
    return this == PAID || this == REFUNDED;
  }

  /** Whether it says that the thing has not happened and will not. */
  public boolean isRefusal() {
    return this == DECLINED || this == FAILED || this == CANCELLED;
  }

  /** Whether it says that a payment has not arrived, or not yet. */
  public boolean isUnpaid() {
    return !isSuccess() && this != OTHER;
  }
}
