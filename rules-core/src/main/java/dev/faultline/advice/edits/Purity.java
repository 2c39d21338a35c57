package dev.faultline.advice.edits;

import dev.faultline.parse.Kind;
import dev.faultline.program.Value;

/** Says which expressions can be left out, or evaluated twice, without anyone noticing. */
public final class Purity {
  private Purity() {}

  public static boolean isPure(Value value) {
    return switch (value.kind()) {
      case NONE, LITERAL, NAME, THIS, SUPER, CLASS_LITERAL -> true;
      case FIELD, BINARY, UNARY, CONDITIONAL, CAST, INDEX -> hasPureParts(value);
      case CALL -> (value.is("no-effect") || isAccessor(value)) && hasPureParts(value);
      default -> false;
    };
  }

  /** A variable or a field, which is short enough to be written twice. */
  public static boolean isName(Value value) {
    return value.is(Kind.NAME) || (value.is(Kind.FIELD) && value.child(0).is(Kind.THIS));
  }

  private static boolean hasPureParts(Value value) {
    return value.children().stream().allMatch(Purity::isPure);
  }

  /** A getter that makes its value on first use, or counts its calls, is none. */
  private static boolean isAccessor(Value call) {
    return call.field() != null
        && call.method() != null
        && (call.method().isGenerated() || call.method().hasBody())
        && call.callees().stream()
            .flatMap(callee -> callee.values().stream())
            .noneMatch(each -> each.isCall() || each.is(Kind.ASSIGN) || each.is(Kind.THROW));
  }
}
