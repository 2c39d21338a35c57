package dev.faultline.facts.logs;

import dev.faultline.facts.Observations;
import dev.faultline.facts.Trace;
import dev.faultline.parse.Kind;
import dev.faultline.program.Field;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.source.Place;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Observes what the log rules need. */
public final class LogFacts {
  private static final List<String> LOG_RULES =
      List.of("log-secret", "log-body", "log-url-query", "log-device-id");

  private final Observations observations;
  private final Tracer tracer;
  private final Concealments concealments;

  private LogFacts(Observations observations, Vocabulary vocabulary, LogStatements statements) {
    this.observations = observations;
    Shapes shapes = new Shapes(observations.program());
    this.tracer = new Tracer(observations, vocabulary, shapes, statements);
    this.concealments = new Concealments(vocabulary, shapes);
  }

  public static void observe(Observations observations) {
    if (observations.ruleset().isOn("fixture-real-credential")) {
      new Fixtures(observations).observe();
    }
    if (LOG_RULES.stream().anyMatch(observations.ruleset()::isOn)) {
      Vocabulary vocabulary = new Vocabulary(observations.program().models());
      new WireLogCode(observations, vocabulary).observe();
      new WireLogSettings(observations, vocabulary).observe();
      LogStatements statements = new LogStatements(observations.program());
      observations.examine(
          "the log rules",
          statements.all(),
          new LogFacts(observations, vocabulary, statements)::examine);
    }
  }

  private void examine(Value statement) {
    // One route on which nothing is concealed says all that there is to say about an operand.
    Set<List<Object>> settled = new HashSet<>();
    for (Sighting sighting : tracer.sightingsAt(statement)) {
      Place place = sighting.route().site.place();
      Sensitivity kind = sighting.sensitivity();
      List<Object> identity =
          List.of(place, kind.isSecret() ? Sensitivity.TOKEN : kind, sighting.route().operand());
      if (settled.contains(identity)) {
        continue;
      }
      LoggedValue logged =
          new LoggedValue(
              place, sighting.sensitivity(), sighting.what(), traceOf(sighting, statement));
      List<Object> concealed = concealments.of(sighting, logged);
      observations.add(logged);
      concealed.forEach(observations::add);
      if (concealed.isEmpty()) {
        settled.add(identity);
      } else if (sighting.sensitivity().isSecret()
          && concealed.equals(List.of(new LoggedValue.UnknownShortening(logged)))) {
        observations.undecided(
            place, "The sources do not show how much of " + sighting.what() + " is logged.");
      } else if (concealed.equals(List.of(new LoggedValue.SurplusArgument(logged)))) {
        observations.undecided(
            place,
            "The template has no placeholder for "
                + sighting.what()
                + ", so only an encoder that writes all arguments logs it.");
      } else if (concealed.equals(List.of(new LoggedValue.CodeTest(logged)))) {
        observations.undecided(
            place,
            "The sources do not show whether the exception that holds "
                + sighting.what()
                + " is logged here.");
      }
    }
  }

  private static Trace traceOf(Sighting sighting, Value statement) {
    List<Trace.Hop> hops = new ArrayList<>();
    Field declared = sighting.declared();
    if (declared != null) {
      boolean json = sighting.route().view.form() == Form.SERIALISED;
      hops.add(
          new Trace.Hop(
              declared.place(), (json ? "the JSON form has " : "toString prints ") + declared));
    }
    List<Value> values = sighting.route().values();
    hops.add(
        new Trace.Hop(
            values.get(0).place(),
            declared != null ? "the object comes from here" : "the source of " + sighting.what()));
    for (Value value : values.subList(1, values.size())) {
      Trace.Hop hop = hopAt(value);
      if (hop != null && !isOnSameLine(hop.place(), hops.get(hops.size() - 1).place())) {
        hops.add(hop);
      }
    }
    hops.add(new Trace.Hop(statement.place(), "written to the log"));
    return new Trace(List.copyOf(hops));
  }

  private static Trace.@Nullable Hop hopAt(Value value) {
    Method method = value.frame().method();
    Value caller = value.frame().caller();
    if (value.is(Kind.PARAMETER) && value.parent() != null) {
      return new Trace.Hop(value.place(), "caught as " + value.name());
    }
    if (value.is(Kind.PARAMETER) && caller != null && !method.isLambda() && !method.isGenerated()) {
      return new Trace.Hop(caller.place(), "passed to " + method);
    }
    return value.is(Kind.VARIABLE) || value.is(Kind.ASSIGN)
        ? new Trace.Hop(
            value.place(), "held in " + (value.is(Kind.ASSIGN) ? value.child(0) : value).name())
        : null;
  }

  private static boolean isOnSameLine(Place one, Place other) {
    return one.file() == other.file() && one.span().line() == other.span().line();
  }
}
