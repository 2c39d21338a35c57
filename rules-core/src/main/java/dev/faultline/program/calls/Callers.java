package dev.faultline.program.calls;

import dev.faultline.parse.Kind;
import dev.faultline.parse.MethodDecl;
import dev.faultline.parse.Modifier;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Frame;
import dev.faultline.program.Memo;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.source.FileSet;
import dev.faultline.source.SourceFile;
import dev.faultline.source.index.Outline;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the calls that lead to a method, and moves a value into its callers' contexts. */
public final class Callers {
  private final Program program;
  private final Memo<Method, List<Value>> callers = Memo.ofSummaries(this::find, key -> List.of());
  private final Memo<Method, List<Value>> naming =
      Memo.ofSummaries(this::findNaming, key -> List.of());
  private final Map<List<String>, Namesakes> namesakes = new HashMap<>();
  private @Nullable List<Method> listeners;

  /**
   * The calls of one name in the files that have been searched for it. An SDK has thousands of
   * methods of one name.
   */
  private static final class Namesakes {
    final BitSet searched = new BitSet();
    final Map<Method, List<Value>> byMethod = new HashMap<>();
  }

  public Callers(Program program) {
    this.program = program;
  }

  public List<Value> of(Method method) {
    return callers.get(method);
  }

  List<Method> listeners() {
    if (listeners == null) {
      listeners = program.methods("event-listener");
    }
    return listeners;
  }

  public List<Value> widen(Value value) {
    Frame root = value.frame().root();
    List<Value> widened = new ArrayList<>();
    for (Value call : of(root.method())) {
      program.budget.step();
      for (Frame entered : call.callees()) {
        if (entered.method() == root.method()) {
          Value moved = move(value, root, entered);
          if (isPossible(moved.frame(), entered)) {
            widened.add(moved);
          }
        }
      }
    }
    return widened;
  }

  public static Value move(Value value, Value narrow, Value widened) {
    Frame entered = widened.frame();
    for (int i = 0; i < narrow.frame().depth(); i++) {
      entered = Objects.requireNonNull(entered.caller()).frame();
    }
    return move(value, narrow.frame().root(), entered);
  }

  /** A value in or below one frame of a method, in or below another. */
  public static Value move(Value value, Frame from, Frame to) {
    return rebase(value.frame(), from, to).at(value.node());
  }

  /**
   * The calls of a method in the body of an enum's constant, which code gets hold of without naming
   * it.
   */
  List<Value> ofConstant(Method method) {
    Method around = method.isLambda() ? null : method.enclosing();
    Field constant = around == null ? null : around.initializedField();
    return constant != null && constant.is(Modifier.ENUM_CONSTANT) ? of(method) : List.of();
  }

  /** The frames in which the sources invoke a lambda or an anonymous class's method. */
  public List<Frame> invocations(Frame detached) {
    Value written = Objects.requireNonNull(detached.caller());
    return Stream.concat(written.uses().stream(), ofConstant(detached.method()).stream())
        .distinct()
        .flatMap(call -> call.callees().stream())
        .filter(frame -> frame.method() == detached.method())
        .toList();
  }

  /** A value in a function written below {@code top}, in each frame where the sources run that. */
  public List<Value> whereRun(Value value, Frame top) {
    Frame detached = null;
    for (Value at = value; at != null && !at.frame().equals(top); at = at.frame().caller()) {
      detached = at.frame().entry() == Frame.Entry.DETACHED ? at.frame() : detached;
    }
    List<Value> moved = new ArrayList<>(1);
    if (detached != null) {
      for (Frame invoked : invocations(detached)) {
        moved.add(move(value, detached, invoked));
      }
    }
    return moved.isEmpty() ? List.of(value) : moved;
  }

  private List<Value> find(Method method) {
    if (method.isLambda() || method.initializedField() != null || method.name().isEmpty()) {
      return List.of();
    }
    List<Value> calls = new ArrayList<>(naming.get(method));
    method.overridden().forEach(each -> calls.addAll(naming.get(each)));
    if (method.model("event-listener") != null) {
      program.calls("event-publish").stream()
          .filter(call -> call.callees().stream().anyMatch(frame -> frame.method() == method))
          .forEach(calls::add);
    }
    return calls;
  }

  /**
   * The calls that name this very method. Its overriders, of which there may be many, share them.
   */
  private List<Value> findNaming(Method method) {
    List<Value> calls = new ArrayList<>();
    Set<SourceFile> files =
        method.is(Modifier.PRIVATE) ? Set.of(method.owner().file()) : candidates(method);
    for (String name :
        method.isConstructor()
            ? List.of(MethodDecl.CONSTRUCTOR, "this", "super")
            : List.of(method.name())) {
      String word =
          name.equals(MethodDecl.CONSTRUCTOR) ? method.owner().simpleName() : Outline.called(name);
      callsNamed(name, word, files).getOrDefault(method, List.of()).stream()
          .filter(call -> files.contains(call.frame().method().owner().file()))
          .sorted(Comparator.comparingInt(call -> call.frame().method().owner().file().number()))
          .forEach(calls::add);
    }
    return calls;
  }

  /** By the method that they name, the calls in at least these files. */
  private Map<Method, List<Value>> callsNamed(String name, String word, Set<SourceFile> files) {
    Namesakes known = namesakes.computeIfAbsent(List.of(name, word), key -> new Namesakes());
    List<SourceFile> fresh =
        program.search.sorted(files).stream()
            .filter(file -> !known.searched.get(file.number()))
            .toList();
    List<Value> calls =
        program.declarations.named(fresh, name, word).stream()
            .filter(
                call ->
                    (call.is(Kind.CALL)
                            || (call.is(Kind.NEW)
                                && Objects.requireNonNull(call.node().type())
                                    .simpleName()
                                    .equals(word)))
                        && call.method() != null)
            .toList();
    fresh.forEach(file -> known.searched.set(file.number()));
    calls.forEach(
        call ->
            known
                .byMethod
                .computeIfAbsent(Objects.requireNonNull(call.method()), key -> new ArrayList<>(2))
                .add(call));
    return known.byMethod;
  }

  private Set<SourceFile> candidates(Method method) {
    String type = method.owner().simpleName();
    FileSet files =
        new FileSet(
            program.sources(),
            method.isConstructor()
                ? program.filesMentioning(Outline.called(type), Outline.inherited(type))
                : program.filesMentioning(Outline.called(method.name())));
    if (!method.isConstructor()) {
      files.retainAll(holdingOwnerOf(method));
    }
    if (isPackagePrivate(method)) {
      files.retainAll(program.search.inReachOf(method.owner().packageName()));
    }
    files.add(method.owner().file());
    return files;
  }

  /** A generated builder is used in files that name only the class which it builds. */
  private Set<SourceFile> holdingOwnerOf(Method method) {
    Set<SourceFile> files = program.filesHolding(method.owner().name());
    ClassDef built = method.owner().outer();
    if (built != null && (method.isGenerated() || method.owner().isGenerated())) {
      files.addAll(program.search.holding(built.name()));
    }
    return files;
  }

  /** Generated members carry no visibility, and the unnamed package has no word in the index. */
  private static boolean isPackagePrivate(Method method) {
    return !method.is(Modifier.PUBLIC)
        && !method.is(Modifier.PROTECTED)
        && !method.isGenerated()
        && !method.owner().isGenerated()
        && !method.owner().packageName().isEmpty();
  }

  /**
   * Whether each call below {@code top} still leads where it did, now that more is known of its
   * receiver.
   */
  private static boolean isPossible(Frame frame, Frame top) {
    Value call = frame.caller();
    if (call == null || frame.equals(top)) {
      return true;
    }
    return isPossible(call.frame(), top)
        && (frame.entry() != Frame.Entry.CALL
            || call.callees().stream().anyMatch(each -> each.method() == frame.method()));
  }

  private static Frame rebase(Frame frame, Frame root, Frame replacement) {
    Value call = frame.caller();
    if (frame.equals(root)) {
      return replacement;
    } else if (call == null) {
      return frame;
    }
    Frame definedIn = frame.definedIn();
    return new Frame(
        frame.method(),
        new Value(rebase(call.frame(), root, replacement), call.node()),
        definedIn == null
            ? null
            : definedIn.equals(call.frame())
                ? rebase(call.frame(), root, replacement)
                : rebase(definedIn, root, replacement),
        frame.entry());
  }
}
