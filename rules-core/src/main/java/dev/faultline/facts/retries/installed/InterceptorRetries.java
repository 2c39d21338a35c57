package dev.faultline.facts.retries.installed;

import dev.faultline.facts.Observations;
import dev.faultline.facts.clients.Client;
import dev.faultline.facts.clients.Interceptor;
import dev.faultline.facts.clients.Interceptors;
import dev.faultline.facts.retries.Answer;
import dev.faultline.facts.retries.Reaction;
import dev.faultline.facts.retries.Repetition;
import dev.faultline.facts.retries.libraries.LibraryRetries;
import dev.faultline.facts.retries.loops.HandWrittenRetries;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the retries that interceptors and exchange filters make around the call that they forward.
 */
final class InterceptorRetries {
  private final Observations observations;
  private final Map<Asked, List<Repetition>> found = new HashMap<>();

  private record Asked(Frame code, @Nullable String verb) {}

  InterceptorRetries(Observations observations) {
    this.observations = observations;
  }

  /** The retries that a chain of interceptors applies to a request with one of these methods. */
  List<Installed> in(List<Interceptor> chain, Set<String> verbs) {
    List<Installed> retries = new ArrayList<>();
    for (int i = 0; i < chain.size(); i++) {
      Interceptor interceptor = chain.get(i);
      List<Interceptor> later =
          interceptor.rerunsLater() ? chain.subList(i + 1, chain.size()) : List.of();
      for (Repetition inner : around(interceptor.code(), new GivenVerb(verbs))) {
        retries.add(
            new Installed(
                    interceptor.installed(),
                    interceptor.name(),
                    inner::after,
                    inner::runsAgain,
                    inner::countsAttempts)
                .rerunning(later));
      }
    }
    return retries;
  }

  /** The interceptors of other libraries whose classes' names say that they retry. */
  static List<Installed> outOfSight(Client client) {
    List<Installed> retries = new ArrayList<>();
    for (Value given : new Interceptors(client.setup()).outOfSight()) {
      given.lineageEverywhere().origins().stream()
          .map(
              origin ->
                  origin.isCall() && !origin.type().isKnown() ? origin.ownerType() : origin.type())
          .filter(
              type ->
                  Words.hasAny(
                      type.simpleName(), given.program().models().words("retry-method-word")))
          .limit(1)
          .forEach(
              type ->
                  retries.add(
                      new Installed(
                          given.place(),
                          type.simpleName(),
                          outcome ->
                              outcome.isIoFailure()
                                  ? Reaction.only(Answer.UNKNOWN)
                                  : Reaction.GIVES_UP)));
    }
    return retries;
  }

  private List<Repetition> around(Frame code, GivenVerb verb) {
    return found.computeIfAbsent(
        new Asked(code, verb.verb()),
        key ->
            Stream.concat(
                    new HandWrittenRetries(observations).around(code, verb).stream(),
                    new LibraryRetries(observations).around(code, verb).stream())
                .toList());
  }
}
