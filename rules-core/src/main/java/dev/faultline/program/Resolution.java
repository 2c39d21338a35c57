package dev.faultline.program;

import dev.faultline.parse.Node;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What has been worked out about one node. It hangs on the node, since lookups dominate the
 * analysis.
 */
@SuppressWarnings("NullableOptional") // Null is "not asked yet", and empty is an answer.
final class Resolution {
  private final Program program;

  @Nullable Type type;
  @Nullable Target target;

  @Nullable Optional<Targets.FieldRef> field;
  @Nullable Optional<Field> gotten;
  @Nullable Boolean affectsControl;
  @Nullable Boolean mayRunCode;
  @Nullable Boolean returnsReceiver;
  @Nullable Object literal;
  int overruns;

  private Resolution(Program program) {
    this.program = program;
  }

  /** A parsed file serves one program after another, and each has its own models. */
  static Resolution of(Node node, Program program) {
    if (node.note() instanceof Resolution known && known.program == program) {
      return known;
    }
    Resolution fresh = new Resolution(program);
    node.note(fresh);
    return fresh;
  }
}
