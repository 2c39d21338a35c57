package dev.faultline.facts.http;

import dev.faultline.parse.Kind;
import dev.faultline.program.Contexts;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** What has been learnt so far about one request. */
final class RequestDraft {
  static final Set<String> VERBS =
      Set.of("GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE");

  final Value call;
  final Map<String, List<String>> details;
  final Set<String> verbs = new TreeSet<>();
  final List<String> urls = new ArrayList<>();
  final List<HttpCall.Operation> operations = new ArrayList<>();
  final Headers headers;
  final List<Value> bodies = new ArrayList<>();
  final List<Value> clients = new ArrayList<>();
  final Set<Value> shapedBy = new LinkedHashSet<>();
  final Set<Value> unseen = new LinkedHashSet<>();
  boolean needsCaller;

  private final Model model;

  RequestDraft(Value call, Model model) {
    this.call = call;
    this.model = model;
    this.headers = new Headers(call);
    this.details = new HashMap<>(model.details());
  }

  void addUrl(Value url, List<Value> variables, Value at) {
    for (Value spelled : Urls.spelling(url)) {
      urls.addAll(spelled.texts());
      Urls.parameters(spelled, variables, at).forEach(headers::add);
      noteTail(spelled);
    }
  }

  void addPath(Value path) {
    appendToUrls(path.texts());
    noteTail(path);
  }

  void appendToUrls(List<String> paths) {
    List<String> bases = urls.isEmpty() ? List.of("") : List.copyOf(urls);
    if (!paths.isEmpty()) {
      urls.clear();
      bases.forEach(base -> paths.forEach(path -> urls.add(Urls.join(base, path))));
    }
  }

  HttpCall finish() {
    unseen.addAll(headers.unseen());
    return new HttpCall(
        call,
        new Model(model.role(), model.signature(), details),
        Collections.unmodifiableSet(verbs),
        urls.stream().distinct().toList(),
        List.copyOf(operations),
        headers.entries(),
        bodies.stream().distinct().toList(),
        clients.stream().distinct().toList(),
        List.copyOf(shapedBy),
        List.copyOf(unseen),
        needsCaller || unseen.stream().anyMatch(RequestDraft::isKnownToCaller));
  }

  /** The method that chooses the URL names the operation. A helper that is handed one does not. */
  private void noteTail(Value url) {
    List<Value> tail = Urls.tail(url);
    if (tail.stream().anyMatch(Contexts::isPassedIn)) {
      needsCaller = true;
      return;
    }
    Frame chooser = url.frame();
    for (Value value : tail) {
      if (call.frame().isWithin(value.frame()) && value.frame().depth() < chooser.depth()) {
        chooser = value.frame();
      }
    }
    operations.add(new HttpCall.Operation(chooser.method().declared().name(), true));
  }

  /** A caller knows a parameter, and also which subclass {@code this} is. */
  private static boolean isKnownToCaller(Value value) {
    return value.dependsOn(
        each ->
            Contexts.isPassedIn(each)
                || (each.is(Kind.METHOD)
                    && each.frame().caller() == null
                    && each.frame().method().owner().isAbstract()));
  }
}
