package dev.faultline.facts.team;

import dev.faultline.facts.Observations;
import dev.faultline.facts.Trace;
import dev.faultline.facts.Unfinished;
import dev.faultline.facts.logs.LogStatements;
import dev.faultline.parse.Kind;
import dev.faultline.program.Found;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Edge;
import dev.faultline.program.flow.FlowSearch;
import dev.faultline.program.flow.Route;
import dev.faultline.ruleset.Selector;
import dev.faultline.ruleset.TeamRule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/**
 * Observes, for one {@code flow} rule, what arrives at its sinks. It searches backwards from each.
 */
final class Arrivals {
  private final Observations observations;
  private final Selection selection;
  private final Candidates candidates;
  private final TeamRule.Flow rule;
  private final SourceFlow sources;
  private final FlowSearch<Boolean> search;

  Arrivals(
      Observations observations, Selection selection, Candidates candidates, TeamRule.Flow rule) {
    this.observations = observations;
    this.selection = selection;
    this.candidates = candidates;
    this.rule = rule;
    this.sources = new SourceFlow(selection, rule);
    this.search = FlowSearch.backward(sources).remembering();
  }

  void observe() {
    // What a sink does inside is the sink's business: the finding stands at the call of it.
    Selector wrappers = rule.to().where(Selector.Clause::canPickCalls);
    List<Value> sinks =
        candidates.calls(rule.to()).stream()
            .filter(call -> !selection.picks(wrappers, call.frame().method().declared()))
            .toList();
    observations.examine(
        List.of(rule.id()),
        sinks,
        site -> selection.perCaller(rule.to(), site).forEach(this::observeSink));
  }

  private void observeSink(Value sink) {
    Match match = selection.ofCall(rule.to(), sink);
    if (match == Match.NO) {
      return;
    }
    List<Found<Route<Boolean>>> answers =
        (LogStatements.isLog(sink) ? LogStatements.written(sink) : sink.arguments())
            .stream().map(argument -> search.from(argument, true)).toList();
    answers.stream()
        .flatMap(answer -> answer.items().stream())
        .min(
            Comparator.comparing((Route<Boolean> route) -> !route.state())
                .thenComparingInt(route -> route.steps().size()))
        .ifPresentOrElse(
            route -> arrive(route, sink, match),
            () ->
                answers.forEach(
                    answer ->
                        answer
                            .gaps()
                            .forEach(
                                gap ->
                                    observations.add(
                                        new Unfinished(rule.id(), sink.place(), gap)))));
  }

  private void arrive(Route<Boolean> route, Value sink, Match match) {
    String source = Objects.requireNonNull(sources.sourceAt(route.value()));
    Trace trace = Trace.of(route.value().place(), source + " comes from here");
    List<Gap> gaps = new ArrayList<>(match.gapsAt(sink));
    for (Route<Boolean> from = route, to = route.previous();
        to != null;
        from = to, to = to.previous()) {
      Value step = to.value();
      Edge edge = from.edge();
      if (edge != null && !from.state() && to.state()) {
        gaps.add(edge.gap());
      }
      Value call = step.frame().caller();
      if (step.is(Kind.PARAMETER) && !step.frame().method().isLambda()) {
        trace =
            trace.then(
                (call == null ? from.value() : call).place(),
                "is passed to " + step.frame().method());
      } else if (step.is(Kind.VARIABLE) || step.field() != null) {
        trace = trace.then(step.place(), "is held in " + CodeNames.of(step));
      }
    }
    String name = CodeNames.of(sink);
    FlowArrival arrival =
        new FlowArrival(
            rule.id(), sink.place(), source, name, trace.then(sink.place(), "reaches " + name));
    observations.add(arrival);
    observations.lostSight(arrival, gaps);
  }
}
