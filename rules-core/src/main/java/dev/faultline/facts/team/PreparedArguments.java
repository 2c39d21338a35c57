package dev.faultline.facts.team;

import dev.faultline.facts.Trace;
import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Contexts;
import dev.faultline.program.flow.Lineage;
import dev.faultline.program.paths.Run;
import dev.faultline.program.paths.Scenario;
import dev.faultline.ruleset.Selector;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Says, for each object that an argument can be, whether a required call has been made on it. */
final class PreparedArguments {
  private final Predicate<Value> isRequired;
  private final Selector required;
  private final Value site;
  private final List<Value> nearby;
  private final Set<Value> seen = new HashSet<>();
  private final List<Conduct> conducts = new ArrayList<>();

  /** {@code nearby} are the required calls that the site's chain of calls can reach. */
  PreparedArguments(
      Predicate<Value> isRequired, Selector required, Value site, List<Value> nearby) {
    this.isRequired = isRequired;
    this.required = required;
    this.site = site;
    this.nearby = nearby;
  }

  List<Conduct> of(int index) {
    Value argument = site.argument(index);
    if (argument == null) {
      return List.of(new Conduct("nothing", Trace.EMPTY, false, List.of()));
    }
    follow(argument);
    return conducts;
  }

  private void follow(Value value) {
    // Callers are taken one at a time, so that the order of their calls is known.
    Lineage lineage =
        new Lineage(
            value, true, each -> isRequired.test(each) || isLink(each) || isPassedToSite(each));
    for (Value origin : lineage.origins()) {
      if (!seen.add(origin)) {
        continue;
      }
      boolean met = isRequired.test(origin) || isPrepared(origin, lineage.pathFrom(origin));
      Value earlier = origin.receiver();
      if (!met && earlier != null && isLink(origin)) {
        follow(earlier);
      } else {
        Trace trace =
            Trace.callsTo(site)
                .then(origin.place(), "the argument comes from here")
                .then(site.place(), "calls " + CodeNames.of(site));
        conducts.add(
            new Conduct(origin.isNullLiteral() ? "null" : "an object", trace, met, gapsAt(origin)));
      }
    }
  }

  private boolean isPassedToSite(Value value) {
    return Contexts.isPassedIn(value)
        && value.frame().equals(site.frame().root())
        && !value.frame().method().callers().isEmpty();
  }

  /** Whether no path from where an object is made comes to the site without the call on it. */
  private boolean isPrepared(Value origin, List<Value> copies) {
    List<Value> calls =
        Stream.concat(nearby.stream(), copies.stream().flatMap(copy -> copy.uses().stream()))
            .distinct()
            .filter(call -> isRequired.test(call) && isMadeOn(call, origin))
            .toList();
    Frame root = site.frame().root();
    if (calls.isEmpty() || calls.stream().anyMatch(call -> !call.frame().root().equals(root))) {
      return !calls.isEmpty();
    }
    Run without =
        new Scenario()
            .watch(site, origin)
            .endingAt(
                RequiredPaths.standIns(calls).stream().filter(end -> !site.isWithin(end)).toList())
            .run(root);
    return !(without.reaches(origin) ? without.reachesAfter(origin, site) : without.reaches(site));
  }

  private boolean isMadeOn(Value call, Value origin) {
    Value receiver = call.receiver();
    return receiver != null
        && new Lineage(receiver, true, each -> each.equals(origin) || isPassedToSite(each))
            .origins().stream()
                .anyMatch(
                    each ->
                        each.equals(origin)
                            || (each.method() != null
                                && each.callees().isEmpty()
                                && isLink(each)
                                && isMadeOn(each, origin)));
  }

  /** A call such as {@code options.timeout(5)}, which gives the same object or a copy with more. */
  private static boolean isLink(Value value) {
    Value receiver = value.receiver();
    return receiver != null
        && !receiver.is(Kind.THIS)
        && value.field() == null
        && !value.is("loads")
        && !value.is("same")
        && (value.type().isKnown()
            ? value.type().equals(receiver.type())
            : value.method() == null && !value.ownerType().name().startsWith("java."));
  }

  private List<Gap> gapsAt(Value origin) {
    boolean isFactory =
        origin.is(Kind.CALL)
            && origin.receiver() == null
            && required.clauses().stream()
                .flatMap(clause -> clause.calls().stream())
                .anyMatch(call -> call.type().matches(origin.ownerType().name()));
    if ((origin.is(Kind.NEW) && origin.node().declaration() == null)
        || origin.is(Kind.LITERAL)
        || origin.is(Kind.LAMBDA)
        || isFactory) {
      return List.of();
    }
    return List.of(
        origin.is(Kind.CALL) && origin.field() == null
            ? Gap.noSource(origin)
            : Gap.unknownValue(origin, CodeNames.of(origin)));
  }
}
