package dev.faultline.facts.callbacks.work;

import dev.faultline.facts.callbacks.endpoints.Endpoint;
import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.storage.Transactions;
import dev.faultline.facts.callbacks.storage.Upstream;
import dev.faultline.facts.logs.Incoming;
import dev.faultline.parse.Kind;
import dev.faultline.program.Decisions;
import dev.faultline.program.Frame;
import dev.faultline.program.Program;
import dev.faultline.program.Scenario;
import dev.faultline.program.Value;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** All that one callback sets in motion. Compared by identity. */
public final class Work implements Placed {
  private static final int MAX_ROUTES = 4;

  private final Endpoint endpoint;
  private final List<Value> sites;
  private final Transactions transactions;
  private final List<Effect> effects;
  private final Decisions decisions;

  public Work(Endpoint endpoint, Effects kinds) {
    this.endpoint = endpoint;
    Frame frame = endpoint.method().frame();
    this.sites = kinds.sitesBelow(frame);
    this.transactions =
        new Transactions(frame, sites.stream().filter(Transactions::isBoundary).toList());
    List<Effect> found =
        firstRoutes(
            sites.stream().map(site -> kinds.at(site, this)).filter(Objects::nonNull).toList());
    this.effects = found.stream().filter(effect -> isWrittenOnItsOwn(effect, found)).toList();
    this.decisions = new Decisions(frame, this::scenario);
  }

  public Endpoint endpoint() {
    return endpoint;
  }

  public Frame frame() {
    return endpoint.method().frame();
  }

  public Program program() {
    return frame().body().program();
  }

  /** Names the handler in a message. */
  public String name() {
    return endpoint.method().toString();
  }

  public boolean listener() {
    return endpoint.listener();
  }

  /** Its effects, reads, locks and calls out of sight, in the order of evaluation. */
  public List<Value> sites() {
    return sites;
  }

  /** Its effects, in the order of evaluation. */
  public List<Effect> effects() {
    return effects;
  }

  public Transactions transactions() {
    return transactions;
  }

  /** The tests that decide the effects while nothing fails. Every effect is watched. */
  public Decisions decisions() {
    return decisions;
  }

  /** A scenario that watches every effect, and in which nothing fails unless it is told to. */
  public Scenario scenario() {
    return new Scenario().watch(effects.stream().map(Effect::site).toList()).withoutOtherFailures();
  }

  /** Whether a value is computed from the request or the message. */
  public boolean isFromEvent(Value value) {
    return Upstream.has(
        value,
        each ->
            Incoming.at(each) != null
                || (each.is(Kind.PARAMETER)
                    && each.frame().equals(frame())
                    && each.parent() == null));
  }

  @Override
  public Place place() {
    return endpoint.place();
  }

  /**
   * Services that call one another reach one statement by hundreds of routes. The shortest are
   * kept.
   */
  private List<Effect> firstRoutes(List<Effect> all) {
    Map<List<Object>, Integer> routes = new HashMap<>();
    Set<Effect> kept = new HashSet<>();
    for (Effect effect :
        all.stream()
            .sorted(Comparator.comparingInt(each -> each.site().frame().depth()))
            .toList()) {
      Access access = effect.access();
      List<Object> statement =
          List.of(
              effect.site().node(),
              effect.nature(),
              access == null ? effect.subject() : access.table().aliases());
      if (routes.merge(statement, 1, Integer::sum) <= MAX_ROUTES) {
        kept.add(effect);
      } else if (effect.harmful()) {
        program()
            .limitReached(
                frame().body(), "more than " + MAX_ROUTES + " routes lead to one of its effects");
      }
    }
    return all.stream().filter(kept::contains).toList();
  }

  /** A change to a loaded entity is written at commit, unless a save that follows stands for it. */
  private static boolean isWrittenOnItsOwn(Effect effect, List<Effect> all) {
    Access change = effect.access();
    if (change == null || !change.has(Access.Trait.MANAGED)) {
      return true;
    }
    return effect.transaction() != null
        && all.stream()
            .map(Effect::access)
            .noneMatch(
                save ->
                    save != null
                        && !save.has(Access.Trait.MANAGED)
                        && save.sharesTable(change)
                        && effect.site().mayPrecede(save.call())
                        && change.changes().stream()
                            .allMatch(each -> save.change(each.column()) != null));
  }
}
