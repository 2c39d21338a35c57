package com.acme.scenarios;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import okhttp3.mockwebserver.Dispatcher;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.RecordedRequest;

/** The payment provider. It works, but for the answers that a scenario scripts for one endpoint. */
final class StandIn extends Dispatcher {
  static final String CHARGE = "POST /charges";
  static final String SMS = "POST /sms";
  static final String METHODS = "GET /methods";
  static final String RECEIPT = "GET /receipts";
  private static final String FIND_CHARGES = "GET /charges";

  private final Deque<Step> script = new ArrayDeque<>();
  private final Set<String> smsKeys = new HashSet<>();
  private String scripted = "";
  private int requests;
  private int charges;

  /** An answer, and whether the provider acts on the request before it gives that answer. */
  private record Step(boolean acts, MockResponse answer) {}

  synchronized void reset() {
    recover();
    smsKeys.clear();
    scripted = "";
    requests = 0;
    charges = 0;
  }

  /** Gives this answer so many times, and does nothing else. */
  synchronized void answers(String endpoint, int times, MockResponse answer) {
    scripted = endpoint;
    script.addAll(Collections.nCopies(times, new Step(false, answer)));
  }

  /** Does what the next request asks, and then gives this answer. */
  synchronized void actsAndAnswers(String endpoint, MockResponse answer) {
    scripted = endpoint;
    script.add(new Step(true, answer));
  }

  synchronized void recover() {
    script.clear();
  }

  synchronized int requests() {
    return requests;
  }

  synchronized int charges() {
    return charges;
  }

  synchronized int texts() {
    return smsKeys.size();
  }

  @Override
  public synchronized MockResponse dispatch(RecordedRequest request) {
    String endpoint =
        request.getMethod() + " /" + requireNonNull(request.getRequestUrl()).pathSegments().get(0);
    if (!endpoint.equals(scripted)) {
      return act(endpoint, request);
    }
    requests++;
    Step step = script.poll();
    if (step == null) {
      return act(endpoint, request);
    }
    if (step.acts()) {
      act(endpoint, request);
    }
    return step.answer();
  }

  /** Every charge request takes money. An SMS goes out once for each idempotency key. */
  private MockResponse act(String endpoint, RecordedRequest request) {
    return switch (endpoint) {
      case CHARGE -> {
        charges++;
        yield Answers.success("{\"id\":\"charge-" + charges + "\"}");
      }
      case SMS -> {
        smsKeys.add(requireNonNull(request.getHeader("Idempotency-Key")));
        yield Answers.success("{}");
      }
      case FIND_CHARGES ->
          Answers.page(charges, Collections.nCopies(charges, "\"charge\"").toString());
      case METHODS -> Answers.page(2, Answers.METHODS);
      case RECEIPT -> Answers.image(Answers.IMAGE);
      default -> Answers.error(404);
    };
  }
}
