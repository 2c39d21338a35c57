package dev.faultline.program;

import dev.faultline.parse.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a call names, before any dispatch.
 *
 * @param owner the static type of the receiver, or the class that is named or instantiated
 * @param receiver null for a static call and a constructor
 * @param member the best overload, if a signature is at hand
 */
public record Target(
    Type owner,
    String name,
    @Nullable Node receiver,
    List<Node> arguments,
    @Nullable Member member) {
  public @Nullable Method method() {
    return member == null ? null : member.method();
  }
}
