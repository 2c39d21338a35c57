package dev.faultline.facts.callbacks;

import dev.faultline.facts.Listing;
import dev.faultline.facts.Listing.Aspect;
import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.answers.DuplicatesAndRefusals;
import dev.faultline.facts.callbacks.answers.Outages;
import dev.faultline.facts.callbacks.answers.Replies;
import dev.faultline.facts.callbacks.discovery.Callbacks;
import dev.faultline.facts.callbacks.endpoints.Endpoint;
import dev.faultline.facts.callbacks.guards.Guards;
import dev.faultline.facts.callbacks.guards.Guards.Exclusion;
import dev.faultline.facts.callbacks.senders.SenderProof;
import dev.faultline.facts.callbacks.senders.SenderProofs;
import dev.faultline.facts.callbacks.work.Effects;
import dev.faultline.facts.callbacks.work.SplitWrites;
import dev.faultline.facts.callbacks.work.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Gathers the facts on which the callback rules decide. */
public final class CallbackFacts {
  private static final List<String> RULES =
      List.of(
          "callback-not-idempotent",
          "callback-memory-dedupe",
          "callback-race",
          "callback-marked-early",
          "callback-no-transaction",
          "callback-effect-in-transaction",
          "callback-unverified",
          "callback-swallowed-failure",
          "callback-wrong-status");

  private static final List<String> ANSWER_RULES =
      List.of("callback-swallowed-failure", "callback-wrong-status");

  private final Observations observations;
  private final List<Topic> topics;
  private final Effects effects;
  private final Replies replies;

  private CallbackFacts(Observations observations, List<Topic> topics) {
    this.observations = observations;
    this.topics = topics;
    this.effects = new Effects(observations);
    this.replies = new Replies(observations.program());
  }

  public static void observe(Observations observations, Topic... more) {
    List<Topic> topics = Stream.of(more).filter(Topic::isOn).toList();
    if (topics.isEmpty() && RULES.stream().noneMatch(observations.ruleset()::isOn)) {
      return;
    }
    List<Endpoint> callbacks = Callbacks.in(observations).all();
    if (!callbacks.isEmpty()) {
      callbacks.forEach(new CallbackFacts(observations, topics)::list);
    }
  }

  private void list(Endpoint endpoint) {
    List<Aspect> aspects = new ArrayList<>();
    observations.examineSure(RULES, List.of(endpoint), each -> aspects.addAll(examine(each)));
    if (aspects.isEmpty()) {
      aspects.add(new Aspect("guard", "it could not be read to the end", null, Set.copyOf(RULES)));
      observeRefusedSignatures(endpoint);
    }
    observations.add(
        new Listing(Listing.Kind.CALLBACK, endpoint.place(), endpoint.describe(), aspects));
  }

  private List<Aspect> examine(Endpoint endpoint) {
    Work work = new Work(endpoint, effects);
    Guards guards = new Guards(observations, work);
    SenderProofs senders = new SenderProofs(observations, work);
    List<Exclusion> exclusions = guards.exclusions();
    List<SenderProof> proofs = work.listener() ? List.of() : senders.proofs(guards.tests());
    Stream.of(
            work.effects(),
            SplitWrites.in(work),
            guards.all(),
            exclusions,
            guards.doneMarks(),
            guards.releases(),
            proofs,
            senders.checkFacts())
        .flatMap(List::stream)
        .forEach(observations::add);
    observations.add(work);
    observations.lostSight(work, work.gaps());

    observations.examineSure(
        ANSWER_RULES, List.of(work), each -> observeAnswers(each, guards, senders));

    CallbackAspects own = new CallbackAspects(work);
    List<Aspect> aspects =
        new ArrayList<>(
            List.of(
                own.guard(guards.all(), exclusions),
                own.signature(proofs, senders.checks()),
                own.transaction(),
                own.failures()));
    Topic.Callback callback = new Topic.Callback(work, guards, senders, replies);
    topics.forEach(topic -> aspects.addAll(topic.examine(callback)));
    return aspects;
  }

  private void observeAnswers(Work work, Guards guards, SenderProofs senders) {
    boolean statuses = observations.ruleset().isOn("callback-wrong-status") && !work.listener();
    if (statuses || observations.ruleset().isOn("callback-swallowed-failure")) {
      new Outages(observations, work, replies).observe();
    }
    if (statuses) {
      DuplicatesAndRefusals refusals = new DuplicatesAndRefusals(observations, work, replies);
      refusals.observeDuplicates(guards.all());
      refusals.observeRepeatedWrites(guards.all());
      refusals.observeBadSignatures(senders.checks());
      refusals.observeRefusals(guards);
    }
  }

  /**
   * The answer to a bad signature is given before any guard, so it can be read where the guards
   * cannot.
   */
  private void observeRefusedSignatures(Endpoint endpoint) {
    if (observations.ruleset().isOn("callback-wrong-status") && !endpoint.listener()) {
      observations.examine(
          ANSWER_RULES,
          List.of(endpoint),
          each -> {
            Work work = new Work(each, effects);
            new DuplicatesAndRefusals(observations, work, replies)
                .observeBadSignatures(new SenderProofs(observations, work).checks());
          });
    }
  }
}
