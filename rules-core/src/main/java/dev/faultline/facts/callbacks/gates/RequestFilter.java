package dev.faultline.facts.callbacks.gates;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.checks.CheckSwitches;
import dev.faultline.facts.callbacks.checks.SignatureCheck;
import dev.faultline.facts.callbacks.checks.SignatureChecks;
import dev.faultline.facts.callbacks.storage.Database;
import dev.faultline.facts.callbacks.storage.Stores;
import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.facts.callbacks.work.Unseen;
import dev.faultline.facts.logs.Incoming;
import dev.faultline.program.Frame;
import dev.faultline.program.Gap;
import dev.faultline.program.Method;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Reach;
import dev.faultline.program.paths.Decisions;
import dev.faultline.program.paths.Decisions.Decision;
import dev.faultline.program.paths.Run;
import dev.faultline.program.paths.Scenario;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One filter or interceptor, and whether it turns a forged request for an endpoint away. */
final class RequestFilter {

  private final Observations observations;
  private final Method method;
  private final Frame frame;
  private final List<SignatureCheck> checks;
  private final List<Value> onward;
  private final List<Value> aborts;

  RequestFilter(Observations observations, Method method) {
    this.observations = observations;
    this.method = method;
    this.frame = method.frame();
    this.onward = find(call -> call.is("filter-pass"));
    this.aborts = find(call -> call.is("filter-abort"));
    this.checks = new ArrayList<>(SignatureChecks.in(observations).below(frame).items());
    checks.addAll(otherChecks());
  }

  Method method() {
    return method;
  }

  boolean checksAnything() {
    return !checks.isEmpty();
  }

  /**
   * For an aspect's advice, which has no paths: whether its method is not run once a check has
   * failed.
   */
  boolean stopsForgery() {
    Scenario scenario = new Scenario().withoutOtherFailures().watch(onward);
    checks.forEach(check -> check.failIn(scenario));
    return checks.stream().anyMatch(SignatureCheck::seen) && !letsThrough(scenario);
  }

  /** Null if a request that fails its checks, or gives it nothing to check, still gets through. */
  @Nullable EndpointGate before(EndpointTests endpoint) {
    Run free = scenario(endpoint).run(frame);
    List<SignatureCheck> made =
        checks.stream().filter(check -> free.reaches(check.site())).toList();
    PathCover entered = isEnteredFor(endpoint);
    if (made.isEmpty() || !entered.covers()) {
      return null;
    }
    SignatureCheck best =
        made.stream()
            .min(Comparator.comparing(this::isLogin).thenComparing(check -> !check.seen()))
            .orElseThrow();
    EndpointGate gate =
        new EndpointGate("the filter " + method.owner(), method.place(), isLogin(best), best.gap())
            .doubting(entered.gap());
    return letsThrough(forged(endpoint)) ? ifNotSkipped(gate, made, endpoint) : gate;
  }

  /**
   * A check may be skipped for another HTTP method or by a setting, but not at the sender's wish.
   */
  private @Nullable EndpointGate ifNotSkipped(
      EndpointGate gate, List<SignatureCheck> made, EndpointTests endpoint) {
    Decisions decisions = new Decisions(frame, () -> scenario(endpoint));
    Map<Boolean, List<Decision>> bySender =
        made.stream()
            .flatMap(check -> decisions.deciding(check.site(), test -> true).stream())
            .distinct()
            .collect(
                Collectors.partitioningBy(
                    each -> each.test().dependsOn(RequestFilter::isChosenBySender)));
    List<Decision> others = bySender.getOrDefault(false, List.of());
    CheckSwitches switches = new CheckSwitches(observations, others);
    if (!letsThrough(switches.turnOn(forged(endpoint)))) {
      return gate.doubting(openPathTest(others.stream().map(Decision::test), decisions.run()))
          .doubting(switches.gap());
    }
    Scenario checked = switches.turnOn(forged(endpoint));
    bySender
        .getOrDefault(true, List.of())
        .forEach(each -> checked.assume(each.test(), each.outcome()));
    boolean evaded =
        !letsThrough(checked)
            || !switches.offByDefault().isEmpty()
            || goesOnAfter(made, checked.run(frame));
    return evaded
        ? null
        : gate.doubting(Gap.unknownValue(made.get(0).site(), "which requests the filter checks"));
  }

  private PathCover isEnteredFor(EndpointTests endpoint) {
    PathCover cover = PathCover.YES;
    for (Method skip : method.owner().methods()) {
      if (skip.model("filter-skip") != null) {
        Run run = new Scenario().assume(endpoint::outcomeOf).run(skip.frame());
        boolean entered = run.exits().stream().anyMatch(exit -> exit.value().mayBe(false));
        cover =
            cover.and(
                entered
                    ? new PathCover(true, openPathTest(run.tests().stream(), run))
                    : PathCover.NO);
      }
    }
    return cover;
  }

  private static @Nullable Gap openPathTest(Stream<Value> tests, Run run) {
    return tests
        .filter(
            test -> test.isCall() && !run.decided(test) && test.dependsOn(EndpointTests::isPath))
        .findFirst()
        .map(test -> Gap.unknownValue(test, "the paths that the filter checks"))
        .orElse(null);
  }

  private Scenario scenario(EndpointTests endpoint) {
    return new Scenario()
        .withoutOtherFailures()
        .watch(onward)
        .watch(checks.stream().map(SignatureCheck::site).toList())
        .assume(endpoint::outcomeOf);
  }

  private Scenario forged(EndpointTests endpoint) {
    Scenario scenario = scenario(endpoint).endingAt(aborts);
    checks.forEach(check -> check.failIn(scenario));
    return scenario;
  }

  private boolean letsThrough(Scenario scenario) {
    Run run = scenario.run(frame);
    return onward.isEmpty()
        ? passingExits(run).findAny().isPresent()
        : onward.stream().anyMatch(run::reaches);
  }

  private boolean goesOnAfter(List<SignatureCheck> made, Run run) {
    return made.stream()
        .map(SignatureCheck::site)
        .anyMatch(
            check ->
                onward.isEmpty()
                    ? passingExits(run).anyMatch(exit -> exit.mayFollow().contains(check))
                    : onward.stream().anyMatch(call -> run.reachesAfter(check, call)));
  }

  private static Stream<Run.Exit> passingExits(Run run) {
    return run.exits().stream().filter(exit -> !exit.thrown() && exit.value().mayBe(true));
  }

  private boolean isLogin(SignatureCheck check) {
    return check.isForUsers() || check.site().is("session-read");
  }

  /**
   * An allow-list of addresses, the session's user, and a lookup by a token that the request
   * carries.
   */
  private List<SignatureCheck> otherChecks() {
    List<SignatureCheck> found = new ArrayList<>();
    SignatureChecks kinds = SignatureChecks.in(observations);
    Database database = Database.in(observations);
    find(call -> call.is("session-read"))
        .forEach(
            read -> found.add(new SignatureCheck(read, "the session's user", Symbol.NULL, null)));
    find(
            call ->
                database.isAccess(call)
                    || Unseen.isCall(call)
                    || (call.is("store-access") && !Stores.mayWrite(call)))
        .stream()
        .filter(
            call ->
                checks.isEmpty()
                    && call.arguments().stream().anyMatch(key -> key.dependsOn(this::isCredential)))
        .forEach(
            call ->
                found.add(
                    new SignatureCheck(
                        call,
                        "a lookup",
                        call.type().isBoolean() ? false : Symbol.NULL,
                        Gap.unknownValue(call, "whose token the filter looks up"))));
    if (!find(kinds::isAddress).isEmpty()) {
      new Scenario()
          .run(frame).tests().stream()
              .filter(test -> test.isCall() && kinds.allowsAddress(test))
              .forEach(test -> found.add(new SignatureCheck(test, "an allow-list", false, null)));
    }
    return found;
  }

  private List<Value> find(Predicate<Value> wanted) {
    return new Reach(wanted).search(frame.body()).items();
  }

  private boolean isCredential(Value value) {
    Incoming read = Incoming.at(value);
    return read != null
        && read.name() != null
        && CallbackWords.endsIn(value.program(), read.name(), "shared-secret-word");
  }

  private static boolean isChosenBySender(Value value) {
    Incoming read = Incoming.at(value);
    return read != null && !EndpointTests.isPath(value) && !read.part().equals("address");
  }
}
