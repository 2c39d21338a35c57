package dev.faultline.facts.http;

import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Contexts;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * What has been learnt so far about one request. Its address and its headers are costly and seldom
 * needed, so only the steps that would find them are noted.
 */
final class RequestDraft {

  final Value call;
  final Map<String, List<String>> details;
  final Set<String> verbs = new TreeSet<>();
  final List<Consumer<Destination>> addressSteps = new ArrayList<>();
  final List<Consumer<Headers>> headerSteps = new ArrayList<>();
  final List<Value> bodies = new ArrayList<>();
  final List<Value> keyHolders = new ArrayList<>();
  final List<Value> clients = new ArrayList<>();
  final Set<Value> shapedBy = new LinkedHashSet<>();
  final Set<Value> unseen = new LinkedHashSet<>();
  boolean callerPicksVerb;
  private final Model model;

  RequestDraft(Value call, Model model) {
    this.call = call;
    this.model = model;
    this.details = new HashMap<>(model.details());
  }

  HttpCall finish() {
    return finish(
        new Lazy<>(() -> after(addressSteps, new Destination(call))),
        new Lazy<>(() -> after(headerSteps, new Headers(call))));
  }

  HttpCall finish(Lazy<Destination> destination, Lazy<Headers> headers) {
    return new HttpCall(
        call,
        new HttpCall.Outline(
            new Model(model.role(), model.signature(), details),
            Collections.unmodifiableSet(verbs),
            bodies.stream().distinct().toList(),
            List.copyOf(keyHolders),
            clients.stream().distinct().toList(),
            List.copyOf(shapedBy),
            List.copyOf(unseen),
            new Lazy<>(
                () -> callerPicksVerb || unseen.stream().anyMatch(RequestDraft::isKnownToCaller))),
        destination,
        headers,
        new Lazy<>(() -> headers.get().unseen().stream().anyMatch(RequestDraft::isKnownToCaller)));
  }

  private static <T> T after(List<Consumer<T>> steps, T collector) {
    steps.forEach(step -> step.accept(collector));
    return collector;
  }

  /** A caller knows a parameter, and also which subclass {@code this} is. */
  private static boolean isKnownToCaller(Value value) {
    return value.dependsOn(
        each ->
            Contexts.mayBeKnownToCaller(each)
                || (each.is(Kind.METHOD)
                    && each.frame().caller() == null
                    && each.frame().method().owner().isAbstract()));
  }
}
