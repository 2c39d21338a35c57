package dev.faultline.facts.retries;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Annotation;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Contexts;
import dev.faultline.program.Frame;
import dev.faultline.program.Lineage;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Reach;
import dev.faultline.program.Scenario;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the retries that a library makes: by annotation, by call and by reactive operator. */
public final class LibraryRetries {
  private static final int MAX_SOURCE_STEPS = 6;

  private final Observations observations;
  private final Program program;
  private final Requests requests;
  private final PerCaller perCaller;

  public LibraryRetries(Observations observations) {
    this.observations = observations;
    this.program = observations.program();
    this.requests = Requests.in(observations);
    this.perCaller = new PerCaller(observations);
  }

  /**
   * The retries that a library makes of the calls by which an interceptor passes its request on.
   *
   * @param given as in {@link Sending}
   */
  public List<Repetition> around(Frame interceptor, Function<Value, @Nullable Object> given) {
    List<Value> forwards = new Reach(requests::isForward).from(interceptor);
    List<Repetition> found = new ArrayList<>();
    for (Value call :
        forwards.isEmpty()
            ? Set.<Value>of()
            : new Scenario().assume(given).watch(forwards).run(interceptor).reached()) {
      Model model = call.model("retry-call");
      for (Value forward : forwards) {
        Sending sending = new Sending(List.of(forward), given);
        if (model != null) {
          retriedFunctions(call, model).stream()
              .filter(function -> forward.frame().isWithin(function))
              .forEach(
                  function ->
                      found.add(
                          new LibraryRetry(
                              new Reply(observations, sending),
                              PolicyReader.of(observations, call, model),
                              new LibraryRetry.Retried(function.body(), List.of()),
                              new Handover(call.place(), nameOf(call)))));
        } else if (call.is("retry-operator") && repeats(call, forward) && !mayBeSetToNone(call)) {
          found.add(ofOperator(call, sending));
        }
      }
    }
    return found;
  }

  private static boolean repeats(Value operator, Value call) {
    return sourcesOf(operator, Objects.requireNonNull(operator.model("retry-operator"))).stream()
        .anyMatch(source -> call.isWithin(source.region()));
  }

  /** A filter that serves every request may keep its count at zero for some of them. */
  private static boolean mayBeSetToNone(Value operator) {
    return operator.arguments().stream()
        .flatMap(count -> count.origins().stream())
        .anyMatch(origin -> Long.valueOf(0).equals(origin.constant()));
  }

  /** The retry by a call with the role {@code retry-operator}, of a call in its source. */
  private Repetition ofOperator(Value operator, Sending sending) {
    Model model = Objects.requireNonNull(operator.model("retry-operator"));
    LibraryRetry.Retried code =
        sourcesOf(operator, model).stream()
            .filter(each -> sending.call().isWithin(each.region()))
            .findFirst()
            .orElse(new LibraryRetry.Retried(sending.call(), List.of()));
    return new LibraryRetry(
        new Reply(observations, sending),
        PolicyReader.of(observations, operator, model),
        code,
        new Handover(operator.place(), nameOf(operator)));
  }

  void observe() {
    String what = "the retry rules";
    observations.examine(what, program.methods("retry-annotation"), this::examineAnnotated);
    observations.examine(what, program.calls("retry-call"), this::examineCall);
    observations.examine(what, program.calls("retry-operator"), this::examineOperator);
    observations.examine(what, unresolvedRetries(), this::examineCall);
    observations.examine(what, program.methods("redelivered-listener"), this::examineListener);
  }

  private void examineListener(Method listener) {
    for (Redeliveries.Redelivery redelivery : new Redeliveries(observations).of(listener)) {
      add(
          new LibraryRetry.Retried(listener.frame().body(), List.of()),
          any -> redelivery.policy(),
          (region, call) -> redelivery.handover());
    }
  }

  private void examineAnnotated(Method method) {
    Annotation annotation =
        Stream.of(method, method.owner())
            .map(holder -> holder.annotationIn("retry-annotation"))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    Model model = annotation == null ? null : annotation.model("retry-annotation");
    if (annotation == null || model == null || !isIntercepted(method, model)) {
      return;
    }
    Policy policy = PolicyReader.of(observations, method, annotation, model);
    Handover handover = new Handover(annotation.place(), annotation.toString());
    List<Method> bodies = method.hasBody() ? List.of(method) : method.implementations();
    // An implementation's own annotation replaces that of its interface.
    bodies.stream()
        .filter(body -> body == method || body.annotationIn("retry-annotation") == null)
        .forEach(
            body ->
                add(
                    new LibraryRetry.Retried(body.frame().body(), List.of()),
                    any -> policy,
                    (region, call) -> handover));
    // The method of a declarative client has no body: its call is the request.
    for (Value call : bodies.isEmpty() ? method.callers() : List.<Value>of()) {
      if (requests.isRequest(call)) {
        addSending(
            new LibraryRetry.Retried(call, List.of()),
            List.of(call),
            any -> policy,
            (region, each) -> handover);
      }
    }
  }

  /** A proxy sees neither a private method nor a call on {@code this}. */
  private boolean isIntercepted(Method method, Model model) {
    if (method.isConstructor()
        || method.is(Modifier.STATIC)
        || method.is(Modifier.PRIVATE)
        || !isEnabled(model)) {
      return false;
    }
    List<Value> callers =
        model.flag("proxied") && method.overridden().isEmpty() ? method.callers() : List.of();
    return callers.isEmpty()
        || method.annotations().size() > 1
        || !callers.stream()
            .map(Value::receiver)
            .allMatch(self -> self != null && self.is(Kind.THIS));
  }

  /** An annotation that needs a switch is off only where the sources hold a whole application. */
  private boolean isEnabled(Model model) {
    List<String> switches = model.list("enabled-by");
    return switches.isEmpty()
        || switches.stream().anyMatch(name -> !program.filesMentioning(name).isEmpty())
        || model.list("application").stream()
            .allMatch(name -> program.filesMentioning(name).isEmpty());
  }

  private void examineCall(Value site) {
    Model model = site.model("retry-call");
    if (model != null && requests.isRequest(site)) {
      // The call has no function to run again: it repeats its own request.
      addSending(
          new LibraryRetry.Retried(site, List.of()),
          List.of(site),
          move -> PolicyReader.of(observations, move.apply(site), model),
          (region, request) -> new Handover(site.place(), nameOf(site)));
      return;
    }
    for (Value call :
        Contexts.widen(
            site, each -> each.arguments().stream().noneMatch(LibraryRetries::runsPassedCode))) {
      for (Frame function : retriedFunctions(call, model)) {
        add(
            new LibraryRetry.Retried(function.body(), List.of()),
            move ->
                model == null
                    ? PolicyReader.unseen()
                    : PolicyReader.of(observations, move.apply(call), model),
            (region, request) ->
                handoverAt(Objects.requireNonNull(region.frame().caller()), request));
      }
    }
  }

  /** Further functions, such as a fallback, run once. */
  private static List<Frame> retriedFunctions(Value call, @Nullable Model model) {
    List<Value> functions =
        model == null
            ? call.arguments().stream().filter(each -> each.is(Kind.LAMBDA)).limit(1).toList()
            : call.select(model.list("function"));
    List<Value> origins =
        functions.stream().flatMap(function -> function.origins().stream()).toList();
    return call.callees().stream()
        .filter(
            callee ->
                origins.stream()
                    .anyMatch(
                        origin ->
                            origin.node() == callee.method().code()
                                || (!origin.is(Kind.LAMBDA)
                                    && origin.type().source() != null
                                    && origin
                                        .type()
                                        .source()
                                        .lineage()
                                        .contains(callee.method().owner()))))
        .toList();
  }

  private void examineOperator(Value site) {
    Model model = Objects.requireNonNull(site.model("retry-operator"));
    for (Value operator : Contexts.widen(site, each -> !hasPassedSource(each, model))) {
      List<LibraryRetry.Retried> sources = sourcesOf(operator, model);
      for (LibraryRetry.Retried source :
          isEndless(sources) ? List.<LibraryRetry.Retried>of() : sources) {
        add(
            source,
            move -> PolicyReader.of(observations, move.apply(operator), model),
            (region, request) -> new Handover(operator.place(), nameOf(operator)));
      }
    }
  }

  private void add(
      LibraryRetry.Retried code,
      Function<UnaryOperator<Value>, Policy> policy,
      BiFunction<Value, Value, Handover> handover) {
    List<Value> repeated =
        requests.reachedFrom(code.region()).stream()
            .filter(call -> code.runsAgain(call) || program.is(call.type(), "lazy-type"))
            .toList();
    Sendings.below(code.region(), repeated, observations)
        .forEach(calls -> addSending(code, calls, policy, handover));
  }

  private void addSending(
      LibraryRetry.Retried code,
      List<Value> calls,
      Function<UnaryOperator<Value>, Policy> policy,
      BiFunction<Value, Value, Handover> handover) {
    Map<List<Object>, LibraryRetry> alike = new HashMap<>();
    for (Value context : perCaller.contexts(calls.get(0), List.of())) {
      UnaryOperator<Value> move = value -> value.movedWith(calls.get(0), context);
      LibraryRetry.Retried moved =
          new LibraryRetry.Retried(
              move.apply(code.region()), code.operators().stream().map(move).toList());
      Policy rules = policy.apply(move);
      LibraryRetry retry =
          new LibraryRetry(
              new Reply(observations, Sending.of(calls.stream().map(move).toList())),
              rules,
              moved,
              handover.apply(moved.region(), context));
      HttpCall request = requests.describe(context);
      LibraryRetry played =
          alike.computeIfAbsent(List.of(request.verbs(), rules.limit()), key -> retry);
      Retries.in(observations).add(retry, request, played::after);
    }
  }

  private static Handover handoverAt(Value call, Value request) {
    return Handover.of(call, request, call.place(), nameOf(call));
  }

  private static String nameOf(Value call) {
    Type owner = call.ownerType();
    return (owner.isKnown() && (call.is("retry-call") || call.receiver() == null)
            ? owner.simpleName() + "."
            : "")
        + call.name()
        + "()";
  }

  /**
   * The expressions that make the source of an operator, each with the operators that follow it.
   */
  private static List<LibraryRetry.Retried> sourcesOf(Value operator, Model model) {
    List<LibraryRetry.Retried> sources = new ArrayList<>();
    Stream.ofNullable(sourceOf(operator, model))
        .forEach(source -> addSources(source, List.of(), MAX_SOURCE_STEPS, sources));
    return sources;
  }

  /**
   * A transformer, such as Resilience4j's, retries the receiver of the call that it is passed to.
   */
  private static @Nullable Value sourceOf(Value operator, Model model) {
    Value applied = model.flag("transformer") ? operator.parent() : operator;
    return applied == null ? null : applied.receiver();
  }

  private static void addSources(
      Value source, List<Value> downstream, int steps, List<LibraryRetry.Retried> sources) {
    List<Value> operators = new ArrayList<>(downstream);
    Value start = source;
    while (start.is(Kind.CALL) && start.method() == null && start.receiver() != null) {
      operators.add(0, start);
      start = Objects.requireNonNull(start.receiver());
    }
    sources.add(new LibraryRetry.Retried(source, operators));
    if (steps > 0 && !start.isCall() && source.program().is(start.type(), "lazy-type")) {
      new Lineage(start, false, Value::isCall)
          .origins().stream()
              .filter(
                  origin -> origin.isCall() && origin.frame().root().equals(source.frame().root()))
              .forEach(origin -> addSources(origin, operators, steps - 1, sources));
    }
  }

  /** A retry of a timer's ticks keeps a periodic job alive, and repeats no request. */
  private static boolean isEndless(List<LibraryRetry.Retried> sources) {
    return sources.stream()
        .flatMap(source -> source.operators().stream())
        .flatMap(operator -> Stream.ofNullable(operator.receiver()))
        .anyMatch(start -> start.is("ticks"));
  }

  private static boolean hasPassedSource(Value operator, Model model) {
    return sourcesOf(operator, model).stream()
        .flatMap(
            source ->
                Stream.concat(
                    Stream.of(source.region()),
                    source.operators().stream()
                        .flatMap(each -> Comparisons.operands(each).stream())))
        .anyMatch(
            value ->
                runsPassedCode(value)
                    || (value.program().is(value.type(), "lazy-type")
                        && value.origins().stream().anyMatch(Contexts::isPassedIn)));
  }

  /** Whether a function is, or a lambda calls, a function that only a caller knows. */
  private static boolean runsPassedCode(Value function) {
    List<Value> used = new ArrayList<>(List.of(function));
    if (function.is(Kind.LAMBDA) || function.node().declaration() != null) {
      function.functions("call").forEach(body -> used.addAll(body.values(Kind.NAME)));
    }
    return used.stream()
        .filter(value -> isFunctionType(value))
        .anyMatch(value -> value.origins().stream().anyMatch(Contexts::isPassedIn));
  }

  private static boolean isFunctionType(Value value) {
    ClassDef type = value.type().source();
    return value.program().is(value.type(), "function-type")
        || (type != null
            && type.isInterface()
            && type.writtenMethods().stream().filter(method -> !method.hasBody()).count() == 1);
  }

  /** The calls of methods outside the sources and the models that say "retry" and take a lambda. */
  private List<Value> unresolvedRetries() {
    Vocabulary words = Vocabulary.in(observations);
    return Senders.in(observations).frames.values().stream()
        .flatMap(Set::stream)
        .filter(call -> call.is(Kind.CALL) && words.says(call.name(), "retry-method-word"))
        .filter(
            call ->
                call.callees().stream().anyMatch(callee -> callee.entry() == Frame.Entry.CALLBACK))
        .filter(
            call -> Stream.of("retry-call", "retry-operator", "retry-setting").noneMatch(call::is))
        .toList();
  }
}
