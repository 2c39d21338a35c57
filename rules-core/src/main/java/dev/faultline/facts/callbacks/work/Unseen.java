package dev.faultline.facts.callbacks.work;

import dev.faultline.parse.Kind;
import dev.faultline.parse.TypeDecl;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Gap;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.ruleset.Model;
import java.util.List;
import java.util.Objects;

/** Tells the calls whose code is neither in the sources nor described by a model. */
public final class Unseen {
  /** The roles of the calls that are known to do only what their model says. */
  private static final List<String> EXPLAINING_ROLES =
      List.of(
          "inert",
          "log",
          "same",
          "derives",
          "stores",
          "loads",
          "copies",
          "requires",
          "runs",
          "async",
          "event-publish",
          "store-access",
          "transaction",
          "signature-check",
          "signature-digest",
          "provider-query",
          "reply-status");

  private Unseen() {}

  /**
   * Whether a call goes to a bean from a jar, to a method that nothing implements, or to a function
   * whose code cannot be found. Its result may rest on any state.
   */
  public static boolean isCall(Value call) {
    return isOnForeignBean(call) || (mayLackTarget(call) && call.gap() != null);
  }

  /**
   * Whether a call's code depends on what its receiver is, so that it may be unknown in some
   * frames.
   */
  static boolean mayLackTarget(Value call) {
    if (!call.is(Kind.CALL) || call.receiver() == null) {
      return false;
    }
    Method method = call.method();
    if (method == null) {
      return call.is("function");
    }
    return !method.hasBody()
        && !holdsSettings(method.owner())
        && method.owner().annotationIn("inert") == null
        && method.owner().form() != TypeDecl.Form.ANNOTATION
        && method.implementations().isEmpty();
  }

  /** Whether nothing says what a call does, be it on a bean or not. */
  public static boolean isUnexplained(Value call) {
    return isCall(call) || (isForeign(call) && !isOfModelledType(call) && !isModelled(call));
  }

  /**
   * Whether a call that nothing explains may leave something behind. One on a bean may unless it
   * reads; any other may if its verb says so, or if it is made for nothing but its effect.
   */
  static boolean mayChangeState(Value call) {
    if (call.is("may-change-state")) {
      return true;
    }
    if (isCall(call)) {
      return !onlyAsks(call) && !says(call, "lock-word");
    }
    return isForeign(call)
        && (startsWith(call, "change-verb") || isMadeForItsEffect(call))
        && !isModelled(call);
  }

  /** Where sight is lost at such a call. */
  public static Gap gapAt(Value call) {
    return Objects.requireNonNullElseGet(call.gap(), () -> Gap.noSource(call));
  }

  /** The words of a call's class and method, by which its purpose can be guessed. */
  public static String nameOf(Value call) {
    return call.ownerType().simpleName() + " " + call.name();
  }

  private static boolean isOnForeignBean(Value call) {
    Value receiver = isForeign(call) ? call.receiver() : null;
    return receiver != null
        && receiver.field() != null
        && call.ownerType().isKnown()
        && call.ownerType().source() == null
        && !isOfModelledType(call)
        && !isModelled(call);
  }

  private static boolean isForeign(Value call) {
    return call.is(Kind.CALL)
        && call.method() == null
        && !call.ownerType().name().startsWith("java.");
  }

  private static boolean isOfModelledType(Value call) {
    return call.program().models().knows(call.ownerType().name());
  }

  private static boolean isModelled(Value call) {
    Program program = call.program();
    return EXPLAINING_ROLES.stream().anyMatch(call::is)
        || continuesInertChain(call)
        || program.ancestors(call.ownerType()).stream()
            .anyMatch(type -> program.models().knows(type.name(), call.name()));
  }

  /** As in {@code registry.counter("paid").increment()}, where only the first type is known. */
  private static boolean continuesInertChain(Value call) {
    Value before = call.ownerType().isKnown() ? null : call.receiver();
    Model model = before == null ? null : before.model("inert");
    return model != null
        ? model.flag("results")
        : (before != null && before.isCall() && continuesInertChain(before));
  }

  private static boolean onlyAsks(Value call) {
    return startsWith(call, "verify-word")
        || (startsWith(call, "asking-verb")
            && !isStatement(call)
            && !says(call, "change-verb")
            && !call.is("function"));
  }

  private static boolean isMadeForItsEffect(Value call) {
    boolean lasting =
        call.receiver() == null
            ? !isOfModelledType(call)
            : call.program().is(call.ownerType(), "shared-store");
    return lasting
        && isStatement(call)
        && !Words.has(call.name(), "set")
        && !onlyAsks(call)
        && !says(call, "lock-word");
  }

  private static boolean isStatement(Value call) {
    Value parent = call.parent();
    return parent != null && parent.is(Kind.BLOCK);
  }

  private static boolean startsWith(Value call, String role) {
    return CallbackWords.startsWith(call.program(), call.name(), role);
  }

  private static boolean says(Value call, String role) {
    return CallbackWords.says(call.program(), call.name(), role);
  }

  private static boolean holdsSettings(ClassDef type) {
    ClassDef outer = type.outer();
    return type.annotationIn("settings-interface") != null
        || (outer != null && holdsSettings(outer));
  }
}
