package dev.faultline.facts.callbacks.storage;

import dev.faultline.facts.Observations;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Annotated;
import dev.faultline.program.Annotation;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.paths.Instance;
import dev.faultline.ruleset.Model;
import dev.faultline.source.Place;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says in which transaction, and on which thread, the code below one handler runs. */
public final class Transactions {
  private static final Set<String> SUSPENDING = Set.of("NOT_SUPPORTED", "NEVER");
  private static final Set<String> JOINING_ONLY = Set.of("SUPPORTS", "MANDATORY");

  private final Frame root;
  private final List<Value> begins;
  private final List<Value> commits;

  /**
   * An open transaction.
   *
   * @param opener the call or the method's body that starts it
   * @param place its annotation or call
   */
  public record Transaction(Value opener, Place place, boolean serializable) {}

  /**
   * Where a piece of code runs.
   *
   * @param strand the frame that the handler's own thread does not wait for, or else the handler's
   * @param bypassed a transaction annotation on the way that a call on {@code this} goes round
   */
  public record Scope(@Nullable Transaction transaction, Frame strand, @Nullable Place bypassed) {}

  /** Takes the calls below the handler that begin or commit a transaction by hand. */
  public Transactions(Frame root, List<Value> boundaries) {
    this.root = root;
    this.begins = boundaries.stream().filter(Transactions::begins).toList();
    this.commits = boundaries.stream().filter(call -> call.is("transaction-commit")).toList();
  }

  public static boolean isBoundary(Value call) {
    return call.is("transaction-begin") || call.is("transaction-commit");
  }

  /** Whether the program puts methods into transactions by name patterns, which are not read. */
  public static boolean areWoven(Observations observations) {
    Program program = observations.program();
    return !XmlFiles.in(observations).holding(":advice ").isEmpty()
        || program.models().words("transaction-weaver").stream()
            .anyMatch(type -> !program.filesHolding(type).isEmpty());
  }

  public Scope scopeOf(Value site) {
    Scope scope = declaredScope(site);
    if (scope.transaction() != null) {
      return scope;
    }
    for (Value begin : begins) {
      if (begin.mayPrecede(site)
          && !isCommittedBefore(begin, site)
          && declaredScope(begin).strand().equals(scope.strand())) {
        return new Scope(new Transaction(begin, begin.place(), false), scope.strand(), null);
      }
    }
    return scope;
  }

  /**
   * What code that asks about its transaction is told, or null. The paths that it keeps for having
   * none serve tests and other callers.
   */
  public @Nullable Object knownState(Value question) {
    if (question.isCall()) {
      boolean open = question.is("transaction-active") && scopeOf(question).transaction() != null;
      return open ? true : null;
    }
    Value use = question.parent();
    return use != null
            && use.is(Kind.BINARY)
            && question.field() != null
            && question.program().is(question.type(), "transaction-runner")
        ? Instance.of(question.type())
        : null;
  }

  /**
   * A transaction that is begun by hand ends with the commits of the nearest method that has any.
   */
  private boolean isCommittedBefore(Value begin, Value site) {
    for (Value at = begin; at != null; at = at.frame().caller()) {
      Frame frame = at.frame();
      List<Value> own =
          commits.stream()
              .filter(commit -> commit.frame().isWithin(frame) && begin.mayPrecede(commit))
              .toList();
      if (!own.isEmpty()) {
        return !site.frame().isWithin(frame) || own.stream().noneMatch(site::mayPrecede);
      }
    }
    return false;
  }

  /** Whether a frame's method is transactional and is entered through its bean's proxy. */
  public static boolean isTransactionalEntry(Frame frame) {
    return isProxied(frame) && annotationOf(frame.method()) != null;
  }

  private Scope declaredScope(Value site) {
    Value outer = site.frame().equals(root) ? null : site.frame().caller();
    Scope scope =
        outer == null
            ? annotated(new Scope(null, root, null), site.frame())
            : entered(declaredScope(outer), site.frame(), outer);
    for (Value around = site.parent();
        around != null && scope.transaction() == null;
        around = around.parent()) {
      // A reactive chain runs in the transaction that is put around it afterwards.
      if (wrapsInTransaction(around)
          || around.arguments().stream().anyMatch(Transactions::refersToTransaction)) {
        scope = new Scope(new Transaction(around, around.place(), false), scope.strand(), null);
      }
    }
    return scope;
  }

  private static Scope entered(Scope outer, Frame frame, Value call) {
    Scope scope = leavesThread(frame, call) ? new Scope(null, frame, null) : outer;
    boolean wrapped = frame.entry() == Frame.Entry.CALLBACK && runsInTransaction(call);
    if (wrapped && isSetTo(call, "no-transaction-word")) {
      return new Scope(null, scope.strand(), null);
    }
    if (wrapped && (scope.transaction() == null || isSetTo(call, "new-transaction-word"))) {
      return new Scope(new Transaction(call, call.place(), false), scope.strand(), null);
    }
    if (isProxied(frame)) {
      return annotated(scope, frame);
    }
    Annotation ignored = frame.method().annotationIn("transaction");
    return ignored != null && scope.transaction() == null
        ? new Scope(null, scope.strand(), ignored.place())
        : scope;
  }

  private static Scope annotated(Scope outer, Frame frame) {
    Annotation annotation = annotationOf(frame.method());
    List<String> propagation =
        annotation == null ? List.of() : annotation.texts("propagation", "value");
    if (annotation == null || !Collections.disjoint(propagation, JOINING_ONLY)) {
      return outer;
    }
    if (!Collections.disjoint(propagation, SUSPENDING)) {
      return new Scope(null, outer.strand(), null);
    }
    boolean serializable = annotation.texts("isolation").contains("SERIALIZABLE");
    return outer.transaction() != null && !propagation.contains("REQUIRES_NEW")
        ? outer
        : new Scope(
            new Transaction(frame.body(), annotation.place(), serializable), outer.strand(), null);
  }

  private static boolean leavesThread(Frame frame, Value call) {
    Method method = frame.method();
    if (frame.entry() == Frame.Entry.DETACHED
        || (frame.entry() == Frame.Entry.CALLBACK && call.is("async"))) {
      return true;
    }
    Annotation listener = method.annotationIn("after-commit");
    boolean afterCommit =
        listener != null
            ? !listener.texts("phase").contains("BEFORE_COMMIT")
            : method.model("after-commit") != null;
    return (afterCommit && frame.entry() != Frame.Entry.CALL)
        || (isProxied(frame) && method.model("async") != null);
  }

  private static boolean isProxied(Frame frame) {
    Value call = frame.caller();
    Value receiver = call == null ? null : call.receiver();
    if (frame.method().isLambda() || frame.method().is(Modifier.PRIVATE)) {
      return false;
    }
    return frame.entry() != Frame.Entry.CALL
        || (receiver != null && !receiver.is(Kind.THIS) && !receiver.is(Kind.SUPER));
  }

  /** The method's own annotation comes first, then an inherited one, then its class's. */
  private static @Nullable Annotation annotationOf(Method method) {
    return Stream.<List<? extends Annotated>>of(
            List.of(method), method.overridden(), method.owner().lineage())
        .flatMap(List::stream)
        .map(each -> each.annotationIn("transaction"))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  /** Whether the runner on which a call is made is given a propagation that a role lists. */
  private static boolean isSetTo(Value call, String role) {
    Value runner = call.receiver();
    List<String> words = call.program().models().words(role);
    return runner != null
        && runner.lineageEverywhere().shapingCalls().stream()
            .flatMap(each -> Stream.concat(Stream.of(each), each.arguments().stream()))
            .anyMatch(part -> Words.hasAny(part.name(), words));
  }

  private static boolean wrapsInTransaction(Value call) {
    return runsInTransaction(call) && !isSetTo(call, "no-transaction-word");
  }

  private static boolean runsInTransaction(Value call) {
    Model model = call.model("transaction");
    return model != null && !model.signature().annotation();
  }

  private static boolean refersToTransaction(Value argument) {
    Value call = argument.parent();
    return argument.is(Kind.LAMBDA)
        && call != null
        && call.callees().stream()
            .flatMap(callee -> callee.returns().stream())
            .anyMatch(result -> wrapsInTransaction(result) && result.callees().isEmpty());
  }

  private static boolean begins(Value call) {
    Model model = call.model("transaction-begin");
    String when = model == null ? null : model.text("when");
    return model != null
        && (when == null
            || call.arguments().stream().anyMatch(argument -> argument.texts().contains(when)));
  }
}
