package dev.faultline.advice.clients;

import dev.faultline.advice.edits.Mender;
import dev.faultline.advice.edits.RemedyDraft;
import dev.faultline.advice.edits.Workshop;
import dev.faultline.facts.Trace;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.rules.Verdict;
import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Signature;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes a client's default by the recipes in the role {@code client-fix}. */
public final class ClientMender implements Mender {
  private final Workshop workshop;
  private final LongWaits longWaits;

  public ClientMender(Workshop workshop) {
    this.workshop = workshop;
    this.longWaits = new LongWaits(workshop);
  }

  @Override
  public boolean mend(Verdict verdict, RemedyDraft draft) {
    Value creation = workshop.valueAt(verdict.place());
    if (creation == null) {
      return false;
    }
    List<Trace.Hop> hops = verdict.trace().hops();
    Value request = hops.size() < 2 ? null : workshop.valueAt(hops.get(hops.size() - 1).place());
    Set<Value> calls = setupCalls(creation, request);
    Set<Value> mended = new HashSet<>();
    Set<String> groups = new HashSet<>();
    for (Model model : workshop.program().models().role("client-fix")) {

      if (model.list("rule").contains(verdict.rule())
          && Collections.disjoint(groups, model.list("group"))
          && isAvailable(model)
          && calls.stream().noneMatch(call -> model.list("unless").contains(call.name()))) {
        Recipe recipe = new Recipe(model, workshop);
        for (Value call : calls) {
          if (!mended.contains(call)
              && call.matches(model.signature())
              && recipe.apply(call, draft)) {
            mended.add(call);
            groups.addAll(model.list("group"));
          }
        }
      }
    }
    return !mended.isEmpty()
        && !(verdict.rule().equals("request-no-timeout") && longWaits.mayPassThrough(creation));
  }

  /** A method that only some versions have must be seen in a jar. */
  private boolean isAvailable(Model model) {
    return model.list("needs").stream()
        .map(Signature::parse)
        .allMatch(workshop.program()::declares);
  }

  /** The library calls that make and configure the client, the request and what they are given. */
  private static Set<Value> setupCalls(Value creation, @Nullable Value request) {
    Set<Value> calls = new LinkedHashSet<>();
    Set<Value> seen = new HashSet<>();
    Deque<Value> open = new ArrayDeque<>(List.of(creation));
    if (request != null) {
      open.add(request);
    }
    while (!open.isEmpty()) {
      Value value = open.poll();
      // Another request belongs to another client, even if its answer is sent on.
      boolean foreign =
          value.is("http-request") && !value.equals(creation) && !isSame(value, request);
      if (foreign || !seen.add(value)) {
        continue;
      }
      if (value.isCall() && value.method() == null) {
        calls.add(value.frame().method().frame().at(value.node()));
        Stream.concat(Stream.ofNullable(value.receiver()), value.arguments().stream())
            .filter(ClientMender::maySetUp)
            .forEach(open::add);
      }
      if (!value.equals(request) || value.equals(creation)) {
        open.addAll(
            value.lineageEverywhere().shapingCalls().stream()
                .filter(ClientMender::isOfLibrary)
                .toList());
      }
    }
    // What is done to the client later only counts against a recipe.
    creation.uses().stream().filter(ClientMender::isOfLibrary).forEach(calls::add);
    return calls;
  }

  private static boolean isSame(Value call, @Nullable Value other) {
    return other != null && call.node() == other.node();
  }

  private static boolean isOfLibrary(Value call) {
    return call.method() == null;
  }

  /** Data, such as a URL or a body, may come from the answer to some other client. */
  private static boolean maySetUp(Value operand) {
    Type type = operand.type();
    return !type.isArray()
        && !Type.isPrimitive(type.name())
        && !type.name().startsWith("java.lang.")
        && !type.name().startsWith("java.util.");
  }
}
