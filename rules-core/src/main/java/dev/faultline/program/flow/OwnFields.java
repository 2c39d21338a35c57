package dev.faultline.program.flow;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Field;
import dev.faultline.program.Frame;
import dev.faultline.program.Memo;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.program.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a call does with a field of its receiver, in its own code and in the methods that it calls
 * on the same object. A summary of each method says whether it is worth entering.
 */
public final class OwnFields {
  private final Memo<Method, Summary> summaries =
      Memo.ofSummaries(this::summarise, key -> Summary.NOTHING);

  /** The names that a method, or one that it calls on the same object, uses. */
  private record Summary(Set<String> assigned, Set<String> mentioned) {
    static final Summary NOTHING = new Summary(Set.of(), Set.of());
  }

  public List<Value> assignments(Value call, Field field) {
    return assignments(call, null, field);
  }

  /**
   * The same, where the receiver is known to be the object that is made, or enters the chain, at
   * one place.
   */
  List<Value> assignments(Value call, @Nullable Value object, Field field) {
    return new Search(object, field, true).in(call);
  }

  List<Value> reads(Value call, Value object, Field field) {
    return new Search(object, field, false).in(call);
  }

  /** The reads in the methods of a task that a library's call is given and runs. */
  List<Value> readsByTask(Value call, Value task, Field field) {
    Search search = new Search(task, field, false);
    for (Frame callee : call.callees()) {
      if (callee.entry() == Frame.Entry.CALLBACK
          && !callee.method().isLambda()
          && callee.method().owner().lineage().contains(field.owner())) {
        search.enter(callee);
      }
    }
    return search.found;
  }

  private final class Search {
    final @Nullable Value object;
    final Field field;
    final boolean assigns;
    final List<Value> found = new ArrayList<>(0);

    Search(@Nullable Value object, Field field, boolean assigns) {
      this.object = object;
      this.field = field;
      this.assigns = assigns;
    }

    List<Value> in(Value call) {
      if (call.is(Kind.NEW) || mayUse(call.method())) {
        for (Frame callee : call.program().dispatch.calleesOn(call, object)) {
          call.program().budget.step();
          if (callee.entry() == Frame.Entry.CALL && mayUse(callee.method())) {
            enter(callee);
          }
        }
      }
      return found;
    }

    private void enter(Frame callee) {
      List<Value> effects = Values.of(callee, callee.method().ownEffects());
      for (Value effect : assigns ? effects : List.<Value>of()) {
        if (effect.is(Kind.ASSIGN)
            && effect.child(0).name().equals(field.name())
            && effect.child(0).field() == field) {
          found.add(effect);
        }
      }
      for (Value read :
          assigns ? List.<Value>of() : callee.body().program().fieldUses.reads(field)) {
        if (read.frame().method().declared() == callee.method()) {
          found.add(callee.sharing(read.node()));
        }
      }
      for (Value effect : effects) {
        if (effect.is(Kind.CALL)) {
          in(effect);
        }
      }
    }

    private boolean mayUse(@Nullable Method method) {
      Summary summary = method == null ? Summary.NOTHING : summaries.get(method);
      return (assigns ? summary.assigned() : summary.mentioned()).contains(field.name());
    }
  }

  private Summary summarise(Method method) {
    Set<String> assigned = new HashSet<>();
    Set<String> mentioned = new HashSet<>();
    List<Method> below = new ArrayList<>(method.hasBody() ? List.of() : method.implementations());
    addNames(method.code(), mentioned);
    for (Value effect : Values.of(method.frame(), method.ownEffects())) {
      if (effect.is(Kind.ASSIGN)) {
        assigned.add(effect.child(0).name());
      } else {
        Stream.ofNullable(effect.method()).forEach(below::add);
      }
    }
    for (Method each : below) {
      method.owner().program.budget.step();
      Summary summary = summaries.get(each);
      assigned.addAll(summary.assigned());
      mentioned.addAll(summary.mentioned());
    }
    return new Summary(Set.copyOf(assigned), Set.copyOf(mentioned));
  }

  private static void addNames(Node code, Set<String> names) {
    if (code.is(Kind.NAME) || code.is(Kind.FIELD)) {
      names.add(code.text());
    }
    code.children().forEach(child -> addNames(child, names));
  }
}
