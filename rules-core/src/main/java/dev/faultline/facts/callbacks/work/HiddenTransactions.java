package dev.faultline.facts.callbacks.work;

import dev.faultline.program.Annotation;
import dev.faultline.program.Frame;
import dev.faultline.program.Gap;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says why a site may run in a transaction that no model shows. */
final class HiddenTransactions {
  private HiddenTransactions() {}

  static @Nullable Gap around(Value site, Work work) {
    if (work.hasWovenTransactions()) {
      return new Gap(
          work.place(),
          Gap.Reason.UNKNOWN_VALUE,
          "which methods a name pattern makes transactional");
    }
    for (Value at = site; at != null; at = at.frame().caller()) {
      Value runner = at.frame().entry() == Frame.Entry.CALLBACK ? at.frame().caller() : null;
      if (runner != null && Unseen.isUnexplained(runner)) {
        return Unseen.gapAt(runner);
      }
      Method method = at.frame().method();
      for (Annotation each :
          Stream.concat(method.annotations().stream(), method.owner().annotations().stream())
              .toList()) {
        if (CallbackWords.says(work.program(), each.type().simpleName(), "transaction-word")
            && isUnmodelled(each)) {
          return new Gap(each.place(), Gap.Reason.NO_SOURCE, each.toString());
        }
      }
    }
    return null;
  }

  private static boolean isUnmodelled(Annotation annotation) {
    return annotation.withMetaAnnotations().stream()
        .allMatch(each -> each.model("transaction") == null && each.model("after-commit") == null);
  }
}
