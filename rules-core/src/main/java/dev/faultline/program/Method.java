package dev.faultline.program;

import dev.faultline.parse.Kind;
import dev.faultline.parse.MethodDecl;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import dev.faultline.parse.TypeRef;
import dev.faultline.program.flow.Locals;
import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Signature;
import dev.faultline.source.Place;
import dev.faultline.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A piece of code that runs as a whole: a method, a constructor, a lambda or an initializer. */
public final class Method implements Annotated {
  private final ClassDef owner;
  private final MethodDecl declaration;
  private final @Nullable Method lambdaParent;
  private final @Nullable Field initialized;
  private final boolean generated;
  private final int hash;
  private @Nullable List<Node> nodes;
  private @Nullable List<Node> returned;
  private @Nullable List<Node> ownEffects;
  private @Nullable String placeName;
  private @Nullable List<Method> overridden;
  private @Nullable List<Annotation> annotations;
  private @Nullable Locals locals;
  private @Nullable Frame frame;
  private @Nullable Member member;

  public Method(
      ClassDef owner,
      MethodDecl declaration,
      @Nullable Method lambdaParent,
      @Nullable Field initialized,
      boolean generated) {
    this.owner = owner;
    this.declaration = declaration;
    this.lambdaParent = lambdaParent;
    this.initialized = initialized;
    this.generated = generated;
    this.hash = 31 * owner.hashCode() + declaration.code().hashCode();
    owner.program.declarations.register(declaration.code(), this);
  }

  public ClassDef owner() {
    return owner;
  }

  /** The name; {@code new} for a constructor, and the field's name for an initializer. */
  public String name() {
    return code().text();
  }

  public Node code() {
    return declaration.code();
  }

  public boolean is(Modifier modifier) {
    return declaration.modifiers().contains(modifier);
  }

  public boolean hasBody() {
    return !code().last().is(Kind.NONE);
  }

  public boolean isConstructor() {
    return name().equals(MethodDecl.CONSTRUCTOR);
  }

  public boolean isLambda() {
    return lambdaParent != null;
  }

  /** Whether Lombok or the compiler writes it. */
  public boolean isGenerated() {
    return generated;
  }

  /** The field whose initial value this computes, if it is an initializer. */
  public @Nullable Field initializedField() {
    return initialized;
  }

  /** The method whose local variables this lambda, or method of a local class, can see. */
  public @Nullable Method enclosing() {
    return lambdaParent != null ? lambdaParent : owner.enclosingMethod();
  }

  /** This method, or for a lambda the one in which it is written. */
  public Method declared() {
    return lambdaParent == null ? this : lambdaParent.declared();
  }

  public int parameterCount() {
    return code().children().size() - 1;
  }

  public List<Type> parameterTypes() {
    return member().parameters();
  }

  public Type returnType() {
    return member().result();
  }

  /** The methods in the sources that this one overrides or implements, nearest first. */
  public List<Method> overridden() {
    if (overridden == null) {
      overridden = program().hierarchy.overridden(this);
    }
    return overridden;
  }

  /** The methods with a body that a call of this one may run. */
  public List<Method> implementations() {
    return program().dispatch.implementations(this, owner);
  }

  /** The model by which this method's name, or an annotation on it, plays a role; or null. */
  public @Nullable Model model(String role) {
    return program().roles.ofMethod(this, role);
  }

  /** Whether a signature names it or a method that it overrides, or an annotation on either. */
  public boolean matches(Signature signature) {
    return program().roles.matches(signature, this);
  }

  /**
   * This code with nothing known of its callers. A lambda's frame lies below that of its method.
   */
  public Frame frame() {
    if (frame == null) {
      Method enclosing = enclosing();
      frame =
          enclosing == null
              ? new Frame(this, null, null, Frame.Entry.ROOT)
              : enclosing.frame().inner(this);
    }
    return frame;
  }

  /** The calls that may run it, each in its own method's {@link #frame}. */
  public List<Value> callers() {
    return program().callers.of(this);
  }

  @Override
  public List<Annotation> annotations() {
    if (annotations == null) {
      annotations = Annotation.of(code().annotations(), this);
    }
    return annotations;
  }

  @Override
  public Place place() {
    return placeOf(code().span());
  }

  Place placeOf(Span span) {
    if (placeName == null) {
      placeName = nameInPlaces();
    }
    return new Place(owner.file(), span, placeName);
  }

  private String nameInPlaces() {
    Method named = declared();
    while (named.enclosing() != null) {
      named = named.enclosing().declared();
    }
    String parameters =
        named.code().allButLast().stream()
            .map(each -> each.type() == null ? "" : each.type().simpleName())
            .collect(Collectors.joining(","));
    String suffix =
        named.name().isEmpty()
            ? ""
            : "#" + named.name() + (named.initialized == null ? "(" + parameters + ")" : "");
    return named.owner.name() + suffix;
  }

  Program program() {
    return owner.program;
  }

  public Map<String, TypeRef> typeParameters() {
    return declaration.typeParameters();
  }

  public Member member() {
    if (member == null) {
      List<Type> parameters = new ArrayList<>(parameterCount());
      for (Node parameter : code().allButLast()) {
        parameters.add(resolve(parameter.type()));
      }
      member =
          new Member(
              parameters,
              isConstructor() ? owner.type() : resolve(code().type()),
              is(Modifier.STATIC),
              is(Modifier.VARARGS),
              !hasBody(),
              this);
    }
    return member;
  }

  /** Its own nodes in evaluation order, without the insides of its lambdas. */
  public List<Node> nodes() {
    if (nodes == null) {
      List<Node> all = code().subtree();
      all.remove(all.size() - 1);
      nodes = List.copyOf(all);
    }
    return nodes;
  }

  public List<Node> nodes(Kind kind) {
    List<Node> found = new ArrayList<>();
    for (Node node : nodes()) {
      if (node.is(kind)) {
        found.add(node);
      }
    }
    return found;
  }

  /** The expressions that it returns. */
  List<Node> returned() {
    if (returned == null) {
      List<Node> results = new ArrayList<>(1);
      for (Node exit : nodes(Kind.RETURN)) {
        if (!exit.child(0).is(Kind.NONE)) {
          results.add(exit.child(0));
        }
      }
      returned = results;
    }
    return returned;
  }

  /**
   * Its assignments to plain names and to fields of {@code this}, and its calls on {@code this}.
   */
  public List<Node> ownEffects() {
    if (ownEffects == null) {
      ownEffects = nodes().stream().filter(Method::isOwnEffect).toList();
    }
    return ownEffects;
  }

  private static boolean isOwnEffect(Node node) {
    return switch (node.kind()) {
      case ASSIGN -> node.child(0).is(Kind.NAME) || node.child(0).child(0).is(Kind.THIS);
      case CALL -> node.child(0).is(Kind.THIS) || node.child(0).is(Kind.SUPER);
      default -> false;
    };
  }

  public Locals locals() {
    Method enclosing = enclosing();
    if (enclosing != null && !generated) {
      return enclosing.locals();
    }
    if (locals == null) {
      locals = new Locals(code());
    }
    return locals;
  }

  /** The type that a name stands for in this code. */
  public Type resolve(@Nullable TypeRef written) {
    return written == null ? Type.UNKNOWN : program().names.resolve(written, this);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return isLambda()
        ? "a lambda in " + declared()
        : isConstructor() ? "new " + owner : owner + "." + name();
  }
}
