package dev.faultline.facts.retries.keys;

import dev.faultline.facts.http.HttpCall;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Frame;
import dev.faultline.program.Gap;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Contexts;
import dev.faultline.program.paths.Decisions;
import dev.faultline.program.paths.Decisions.Decision;
import dev.faultline.program.paths.Run;
import dev.faultline.program.paths.Scenario;
import dev.faultline.ruleset.Model;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Which of a request's keys are sent, where the code adds them only under a condition. */
final class KeyConditions {
  /** Stands for a key of which the sources do not say that it is missing. */
  private static final String GIVEN = "key";

  /** The keys that are surely sent. */
  final Set<Keys.Key> sent = new LinkedHashSet<>();

  /** The keys that may be left out, each with the test that decides. */
  final Map<Keys.Key, Gap> doubtful = new LinkedHashMap<>();

  /** Whether what a caller passes may keep every key out of the request. */
  boolean leftToCaller;

  private final HttpCall request;
  private final KeyNames names;

  /**
   * A key, and the code that puts it into the request.
   *
   * @param site null for a field of an object that is filled out of sight
   * @param mayBeClients whether that may be an interceptor, which has a chain of calls of its own
   */
  record Placement(Keys.Key key, @Nullable Value site, boolean mayBeClients) {}

  KeyConditions(HttpCall request, Collection<Placement> placements, KeyNames names) {
    this.request = request;
    this.names = names;
    Map<Placement, List<Decision>> open = new LinkedHashMap<>();
    boolean isCertain = false;
    for (Placement placement : placements) {
      Value site = placement.site();
      if (site != null && (placement.mayBeClients() || sharesChain(site)) && isConditional(site)) {
        play(placement, site, open);
      } else {
        isCertain = true;
        sent.add(placement.key());
      }
    }
    open.forEach((placement, decisions) -> judge(placement.key(), decisions, open.values()));
    leftToCaller &= !isCertain;
    if (!sent.isEmpty()) {
      // A further key does not matter to whether there is one, but it may still change.
      sent.addAll(doubtful.keySet());
      doubtful.clear();
    }
  }

  /**
   * Whether a branch or an early return lies before it that does not lie before the request too.
   */
  private boolean isConditional(Value site) {
    for (Value at = site;
        at != null && request.call().seenFrom(at.frame()) == null;
        at = at.frame().caller()) {
      Node step = at.node();
      if (at.frame().values(Kind.RETURN).stream().anyMatch(exit -> exit.node().endsBefore(step))) {
        return true;
      }
    }
    return site.surroundings().stream()
        .takeWhile(around -> !request.call().isWithin(around))
        .anyMatch(
            around ->
                around.is(Kind.IF)
                    || around.is(Kind.CONDITIONAL)
                    || around.is(Kind.SWITCH)
                    || around.is("when-present"));
  }

  private boolean sharesChain(Value site) {
    return site.frame().root().equals(request.call().frame().root());
  }

  /** Notes the tests on which a placement depends, unless it never runs. */
  private void play(Placement placement, Value site, Map<Placement, List<Decision>> open) {
    KeyGuards guards = new KeyGuards(placement.key().value(), names);
    Decisions free = decisions(site, guards, List.of());
    Run run = free.run();
    if (!goesOut(run, site)) {
      open.put(placement, List.of());
    } else if (run.reaches(site)) {
      List<Decision> deciding = leavingOut(site, free, test -> site.seenFrom(test.frame()) != null);
      leftToCaller |=
          deciding.stream().anyMatch(each -> each.test().dependsOn(Contexts::mayBeKnownToCaller));
      List<Decision> others =
          deciding.stream().filter(each -> !guards.asksOnlyForKey(each.test(), run)).toList();
      open.put(placement, withoutKeyHelpers(others, site, free, guards));
    }
  }

  /** A helper's result is settled if all that it leaves open is whether there is a key. */
  private List<Decision> withoutKeyHelpers(
      List<Decision> open, Value site, Decisions free, KeyGuards guards) {
    Set<Value> tests = open.stream().map(Decision::test).collect(Collectors.toSet());
    Set<Value> read =
        tests.stream()
            .flatMap(test -> test.lineage().values().stream())
            .collect(Collectors.toSet());
    List<Decision> passed =
        leavingOut(
            site,
            free,
            test ->
                read.contains(test.frame().caller()) && guards.asksOnlyForKey(test, free.run()));
    return passed.isEmpty()
        ? open
        : leavingOut(site, decisions(site, guards, passed), tests::contains);
  }

  private Decisions decisions(Value site, KeyGuards guards, List<Decision> passed) {
    return new Decisions(
        site.frame().root(),
        () -> {
          Scenario scenario =
              new Scenario()
                  .watch(site)
                  .watch(Value.ifPresent(sendingBeside(site)))
                  .presume(value -> presumed(value, guards));
          passed.forEach(each -> scenario.assume(each.test(), each.outcome()));
          return scenario;
        });
  }

  /**
   * The call that leads to the request where its way parts from a site's; null for an interceptor.
   */
  private @Nullable Value sendingBeside(Value site) {
    Frame shared = Frame.shared(site, request.call());
    return shared == null ? null : request.call().seenFrom(shared);
  }

  /** The tests whose other outcome is possible, and sends the request without a placement. */
  private List<Decision> leavingOut(Value site, Decisions decisions, Predicate<Value> candidate) {
    Run run = decisions.run();
    return decisions
        .deciding(
            site,
            test ->
                run.mayComeOut(test, true) && run.mayComeOut(test, false) && candidate.test(test))
        .stream()
        .filter(each -> goesOut(run.forcing(each.test(), !each.outcome()), site))
        .toList();
  }

  private boolean goesOut(Run run, Value site) {
    Value sending = sendingBeside(site);
    return sending != null
        ? run.reaches(sending)
        : run.exits().stream().anyMatch(exit -> !exit.thrown());
  }

  private @Nullable Object presumed(Value value, KeyGuards tests) {
    Model verb = request.verbs().size() == 1 ? value.model("http-verb") : null;
    if (verb != null) {
      String name = request.verbs().iterator().next();
      String type = verb.text("as");
      return type == null ? name : new Symbol(type, name);
    }
    return tests.isKey(value) ? GIVEN : null;
  }

  /** A test does not matter if its other outcome adds a key too. */
  private void judge(Keys.Key key, List<Decision> decisions, Collection<List<Decision>> all) {
    decisions.stream()
        .filter(
            each ->
                all.stream()
                    .noneMatch(other -> other.contains(new Decision(each.test(), !each.outcome()))))
        .findFirst()
        .ifPresentOrElse(
            each ->
                doubtful.putIfAbsent(
                    key, Gap.unknownValue(each.test(), "whether the " + key.name() + " is added")),
            () -> sent.add(key));
  }
}
