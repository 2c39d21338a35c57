package dev.faultline.program.flow;

import dev.faultline.parse.Kind;
import dev.faultline.program.Field;
import dev.faultline.program.Frame;
import dev.faultline.program.Memo;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.program.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a call does with a field of its receiver, in its own code and in the methods that it calls
 * on the same object. A summary of each method says whether it is worth entering.
 */
public final class OwnFields {
  private final Memo<Use, Boolean> summaries = new Memo<>(this::summarise, key -> false);

  private record Use(Method method, Field field, boolean assigns) {}

  public List<Value> assignments(Value call, Field field) {
    return in(call, field, true, new ArrayList<>(0));
  }

  List<Value> reads(Value call, Field field) {
    return in(call, field, false, new ArrayList<>(0));
  }

  private List<Value> in(Value call, Field field, boolean assigns, List<Value> found) {
    if (call.is(Kind.NEW) || mayUse(call.method(), field, assigns)) {
      for (Frame callee : call.callees()) {
        call.program().budget.step();
        if (callee.entry() == Frame.Entry.CALL && mayUse(callee.method(), field, assigns)) {
          found.addAll(direct(callee, field, assigns));
          ownCalls(callee).forEach(next -> in(next, field, assigns, found));
        }
      }
    }
    return found;
  }

  /** What an abstract method does depends on its receiver. */
  private boolean mayUse(@Nullable Method method, Field field, boolean assigns) {
    return method != null && (!method.hasBody() || summaries.get(new Use(method, field, assigns)));
  }

  private boolean summarise(Use use) {
    Frame frame = use.method().frame();
    frame.body().program().budget.step();
    return !direct(frame, use.field(), use.assigns()).isEmpty()
        || ownCalls(frame).stream()
            .anyMatch(call -> mayUse(call.method(), use.field(), use.assigns()));
  }

  private static List<Value> direct(Frame frame, Field field, boolean assigns) {
    if (assigns) {
      return Values.of(frame, frame.method().ownEffects()).stream()
          .filter(
              effect ->
                  effect.is(Kind.ASSIGN)
                      && effect.child(0).name().equals(field.name())
                      && effect.child(0).field() == field)
          .toList();
    }
    return frame.body().program().fieldUses.reads(field).stream()
        .filter(read -> read.frame().method().declared() == frame.method())
        .map(read -> frame.sharing(read.node()))
        .toList();
  }

  private static List<Value> ownCalls(Frame frame) {
    return Values.of(frame, frame.method().ownEffects()).stream().filter(Value::isCall).toList();
  }
}
