package dev.faultline.facts.logs;

import dev.faultline.facts.Observations;
import dev.faultline.program.Value;
import dev.faultline.source.Place;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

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
          new LoggedValue(place, kind, sighting.what(), LogTraces.of(sighting, statement));
      List<Object> concealed = concealments.of(sighting, logged);
      observations.add(logged);
      concealed.forEach(observations::add);
      if (concealed.isEmpty()) {
        settled.add(identity);
      } else if (concealed.size() == 1) {
        noteDoubt(logged, concealed.get(0));
      }
    }
  }

  /** Lists a value as undecided if all that keeps it from being reported is a doubt. */
  private void noteDoubt(LoggedValue logged, Object concealment) {
    if (concealment instanceof LoggedValue.UnknownShortening
        && logged.getSensitivity().isSecret()) {
      observations.undecided(
          logged.place(), "The sources do not show how much of " + logged.what() + " is logged.");
    } else if (concealment instanceof LoggedValue.SurplusArgument) {
      observations.undecided(
          logged.place(),
          "The template has no placeholder for "
              + logged.what()
              + ", so only an encoder that writes all arguments logs it.");
    } else if (concealment instanceof LoggedValue.CodeTest) {
      observations.undecided(
          logged.place(),
          "The sources do not show whether the exception that holds "
              + logged.what()
              + " is logged here.");
    }
  }
}
