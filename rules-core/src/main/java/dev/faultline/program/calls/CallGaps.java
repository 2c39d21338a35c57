package dev.faultline.program.calls;

import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Gap;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Backflow;
import dev.faultline.program.flow.Containers;
import org.jspecify.annotations.Nullable;

/** Says whether it is known what a call does. */
public final class CallGaps {
  private CallGaps() {}

  /** Whether the call itself runs code of the sources, as against handing a library a function. */
  public static boolean isInSources(Value call) {
    if (call.is(Kind.NEW)) {
      return call.type().source() != null;
    }
    return call.field() != null
        || call.callees().stream().anyMatch(callee -> callee.entry() == Frame.Entry.CALL);
  }

  public static @Nullable Gap gapAt(Value call) {
    Method method = call.method();
    if ((method != null && method.hasBody()) || (isInSources(call) && !mayRunOtherFunction(call))) {
      return null;
    }
    Type owner = call.ownerType();
    if (Backflow.appliesIdentity(call)) {
      return null;
    } else if (isOfFunction(call)
        || (method != null && !hasLibraryAncestor(owner, call.program()))) {
      return Gap.noTarget(call);
    }
    return isDescribed(owner, call.program()) ? null : Gap.noSource(call);
  }

  /** Some of a function's origins may be in sight, and others not. */
  private static boolean mayRunOtherFunction(Value call) {
    Value function = call.receiver();
    return function != null
        && isOfFunction(call)
        && Compositions.runBy(call) == null
        && function.origins().stream()
            .anyMatch(
                origin ->
                    !origin.is(Kind.LAMBDA)
                        && !origin.is(Kind.NEW)
                        && !origin.is(Kind.LITERAL)
                        && !Containers.isLoad(origin));
  }

  private static boolean isOfFunction(Value call) {
    return call.is(Kind.CALL) && call.is("function");
  }

  /** A library implements an interface that extends one of its own, as Spring Data does. */
  private static boolean hasLibraryAncestor(Type type, Program program) {
    return program.ancestors(type).stream()
        .anyMatch(
            each -> !isJdk(each) && each.source() == null && program.models().knows(each.name()));
  }

  private static boolean isDescribed(Type type, Program program) {
    return type.isArray()
        || isJdk(type)
        || hasLibraryAncestor(type, program)
        || (type.source() != null
            && program.ancestors(type).stream()
                .allMatch(each -> each.source() != null || isJdk(each)));
  }

  private static boolean isJdk(Type type) {
    return type.name().startsWith("java.");
  }
}
