package dev.faultline.facts.logs;

import dev.faultline.facts.Observations;
import dev.faultline.parse.Node;
import dev.faultline.program.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Observes what the log rules need. */
public final class LogFacts {
  private static final List<String> LOG_RULES =
      List.of("log-secret", "log-body", "log-url-query", "log-device-id");

  private final Observations observations;
  private final Tracer tracer;
  private final Concealments concealments;

  private record Source(Node site, String what, Node origin) {}

  private record Operand(Node node, Sensitivity kind) {}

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
      new AccessLogs(observations, vocabulary).observe();
      LogStatements statements = new LogStatements(observations.program());
      observations.examine(
          "the log rules",
          statements.all(),
          new LogFacts(observations, vocabulary, statements)::examine);
    }
  }

  private void examine(Value statement) {
    Set<Source> exposed = new HashSet<>();
    // Each secret is a finding of its own, but an operand shows one body, by whatever name.
    Map<Operand, String> contents = new HashMap<>();
    for (Sighting sighting : tracer.sightingsAt(statement)) {
      Route route = sighting.route();
      Sensitivity kind = sighting.sensitivity();
      Source source = new Source(route.site.node(), sighting.what(), route.value.node());
      Operand operand = new Operand(route.operand(), kind);
      if (!exposed.contains(source)
          && (kind.isIdentifying()
              || contents.getOrDefault(operand, sighting.what()).equals(sighting.what()))
          && isExposed(sighting, statement)) {
        exposed.add(source);
        contents.put(operand, sighting.what());
      }
    }
  }

  /** States the facts about one route, and says whether it is in plain sight and unconcealed. */
  private boolean isExposed(Sighting sighting, Value statement) {
    Route route = sighting.route();
    LoggedValue logged =
        new LoggedValue(
            route.site.place(),
            sighting.sensitivity(),
            sighting.what(),
            LogTraces.of(sighting, statement));
    List<Object> concealed = concealments.of(sighting, logged);
    observations.add(logged);
    dev.faultline.facts.harm.DebugLine.note(observations, logged.place(), statement);
    concealed.forEach(observations::add);
    observations.add(
        new Leak(
            route.site,
            sighting.sensitivity(),
            sighting.what(),
            route.values(),
            sighting.declared(),
            route.view.form() == Form.SERIALISED,
            logged.trace()));
    return concealed.isEmpty();
  }
}
