package dev.faultline.facts.team;

import dev.faultline.facts.Trace;
import dev.faultline.program.Value;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;

/** A method, or a call in one chain of callers, that a rule's {@code each} selects. */
public final class Obligation implements Placed {
  private final String ruleId;
  private final Place place;
  private final String name;
  private final Trace trace;

  Obligation(String ruleId, Place place, String name, Trace trace) {
    this.ruleId = ruleId;
    this.place = place;
    this.name = name;
    this.trace = trace;
  }

  public String ruleId() {
    return ruleId;
  }

  @Override
  public Place place() {
    return place;
  }

  public String name() {
    return name;
  }

  public Trace trace() {
    return trace;
  }

  /** The code itself matches {@code require}, as a method does that carries an annotation. */
  public record MetByItself(Obligation obligation) {}

  /** The code reaches a call that matches {@code require}. */
  public record RequiredCall(Obligation obligation, Value call) {}

  /** The code reaches a call that matches {@code before}. */
  public record LaterCall(Obligation obligation, Value call, String name, Trace trace) {}

  /** Every path to such a call passes a required one first. */
  public record RequiredFirst(Obligation obligation, Value call) {}

  /** Too little of the code could be followed to say what it reaches. */
  public record Unfollowed(Obligation obligation) {}
}
