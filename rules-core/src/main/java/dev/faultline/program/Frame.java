package dev.faultline.program;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.parse.TypeDecl;
import dev.faultline.source.Applications;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A method together with the chain of calls that led to it. The same code in two frames can have
 * different values, which is how a shared helper is judged per call site.
 */
public final class Frame {
  /** How a frame is entered. */
  public enum Entry {
    /** By a caller that is not known. */
    ROOT,
    /** By the call itself, with its receiver and arguments. */
    CALL,
    /** By the library method that was given this function. */
    CALLBACK,
    /** By the event that the call publishes. */
    EVENT,
    /** At some later time. The "caller" is the lambda or anonymous class, where it is written. */
    DETACHED
  }

  private final Method method;
  private final @Nullable Value caller;
  private final @Nullable Frame definedIn;
  private final Entry entry;
  private final Frame root;
  private final Program program;
  private final int depth;
  private final int hash;
  private @Nullable Map<Method, Frame> inners;
  private @Nullable Applications applications;

  public Frame(Method method, @Nullable Value caller, @Nullable Frame definedIn, Entry entry) {
    this.method = method;
    this.caller = caller;
    this.definedIn = definedIn;
    this.entry = entry;
    this.program = method.program();
    this.root = caller == null ? this : caller.frame().root;
    this.depth = caller == null ? 0 : caller.frame().depth + 1;
    this.hash = 31 * Objects.hashCode(caller) + method.hashCode();
  }

  Program program() {
    return program;
  }

  public Method method() {
    return method;
  }

  /** The call that entered this frame, or null at the root. */
  public @Nullable Value caller() {
    return caller;
  }

  public Entry entry() {
    return entry;
  }

  public int depth() {
    return depth;
  }

  public Frame root() {
    return root;
  }

  /** Whether this is {@code ancestor} or is called from it, directly or not. */
  public boolean isWithin(Frame ancestor) {
    return (depth > ancestor.depth && caller != null)
        ? caller.frame().isWithin(ancestor)
        : equals(ancestor);
  }

  /** The innermost frame in or below which both values lie; null if their roots differ. */
  public static @Nullable Frame shared(Value first, Value second) {
    Value at = first;
    while (at != null && second.seenFrom(at.frame()) == null) {
      at = at.frame().caller();
    }
    return at == null ? null : at.frame();
  }

  /** A node of this frame's method as a value. */
  public Value at(Node node) {
    return new Value(this, node);
  }

  public List<Value> parameters() {
    return Values.of(this, method.code().allButLast());
  }

  public Value body() {
    return at(method.code().last());
  }

  /** Its expressions and statements in evaluation order, without the insides of its lambdas. */
  public List<Value> values() {
    return Values.of(this, method.nodes());
  }

  public List<Value> values(Kind kind) {
    return Values.of(this, method.nodes(kind));
  }

  /** The expressions that it returns. */
  public List<Value> returns() {
    return Values.of(this, method.returned());
  }

  /** The object that {@code this} is here. Its kind is {@link Kind#METHOD}. */
  public Value self() {
    return method.isLambda() && definedIn != null ? definedIn.self() : at(method.code());
  }

  /** The applications in which this whole chain of calls can happen. */
  public Applications applications() {
    if (applications == null) {
      Applications own = method.owner().file().applications();
      applications = caller == null ? own : caller.frame().applications().narrowedTo(own);
    }
    return applications;
  }

  /** The {@code this}, possibly of an outer class, that has the members of {@code type}. */
  public Value selfOf(ClassDef type) {
    if (method.owner().lineage().contains(type)) {
      return self();
    }
    if (definedIn != null) {
      return definedIn.selfOf(type);
    }
    // An inner class's object belongs to the one whose code has made it.
    List<Value> origins = caller == null ? List.of() : self().origins();
    Value creation = origins.size() == 1 && origins.get(0).is(Kind.NEW) ? origins.get(0) : null;
    return creation != null && creation.frame().depth() < depth
        ? creation.frame().selfOf(type)
        : type.scope().frame().self();
  }

  /** The frame in which a lambda or anonymous class was written, or null. */
  public @Nullable Frame definedIn() {
    return definedIn;
  }

  /** A node of any code that shares this frame's local variables, in that code's frame. */
  public Value sharing(Node node) {
    return lexical(program.declarations.methodAround(node, method)).at(node);
  }

  /** The frame of any code that shares this frame's local variables: around it or inside it. */
  public Frame lexical(Method other) {
    for (Frame frame = this; frame != null; frame = frame.definedIn) {
      if (frame.method == other) {
        return frame;
      }
    }
    Method enclosing = other.enclosing();
    return enclosing == null ? other.frame() : lexical(enclosing).inner(other);
  }

  /** The frame of a lambda, or of a local class's method, that is written directly in this one. */
  public Frame inner(Method inner) {
    if (inners == null) {
      inners = new HashMap<>();
    }
    Frame frame = inners.get(inner);
    if (frame == null) {
      frame = createInner(inner);
      inners.put(inner, frame);
    }
    return frame;
  }

  private Frame createInner(Method inner) {
    ClassDef type = inner.owner();
    while (!inner.isLambda() && type.enclosingMethod() == null && type.outer() != null) {
      type = type.outer();
    }
    TypeDecl declaration = type.declaration;
    Node written =
        inner.isLambda()
            ? inner.code()
            : method.nodes().stream()
                .filter(
                    node ->
                        node.declaration() != null
                            && node.declaration().span().equals(declaration.span()))
                .findFirst()
                .orElseThrow();
    Node parent = written.parent();
    boolean handedToLibrary =
        parent != null
            && (parent.is(Kind.NEW) || (parent.is(Kind.CALL) && parent.child(0) != written))
            && inner.initializedField() == null
            && program.dispatch.callsBack(at(parent));
    return new Frame(
        inner,
        at(handedToLibrary ? Objects.requireNonNull(parent) : written),
        this,
        handedToLibrary ? Entry.CALLBACK : Entry.DETACHED);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Frame frame
            && hash == frame.hash
            && method == frame.method
            && entry == frame.entry
            && Objects.equals(caller, frame.caller)
            && Objects.equals(definedIn, frame.definedIn));
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return caller == null ? method.toString() : caller.frame() + " > " + method;
  }

  /** The parameter of a function that takes one; a method reference may take any number. */
  public @Nullable Value onlyParameter() {
    return method.parameterCount() == 1 || method.name().equals("::") ? parameters().get(0) : null;
  }
}
