package dev.faultline.program.resolve;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.parse.TypeRef;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Member;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Resolution;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Fillings;
import dev.faultline.program.flow.StreamCollectors;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The static types of expressions. A type that cannot be told is {@link Type#UNKNOWN}. */
public final class Typer {
  private static final Set<String> TESTS =
      Set.of("==", "!=", "<", ">", "<=", ">=", "&&", "||", "!");

  private final Program program;

  public Typer(Program program) {
    this.program = program;
  }

  public Type of(Node node, Method in) {
    Resolution known = Resolution.of(node, program);
    if (known.type == null) {
      known.type = Type.UNKNOWN;
      known.type = compute(node, in);
    }
    return known.type;
  }

  Type superclassOf(ClassDef type) {
    return type.supertypes().isEmpty() ? Type.OBJECT : type.supertypes().get(0);
  }

  /** The type of a field that a library type declares, or null if none is known. */
  @Nullable Type libraryField(Type owner, String name) {
    for (Type ancestor : program.hierarchy.ancestors(owner)) {
      LibraryClass library = program.hierarchy.library(ancestor);
      Type type = library == null ? null : library.fields().get(name);
      if (type != null) {
        return type.substitute(program.hierarchy.bindings(ancestor));
      }
    }
    return program.modelTypes.result(owner, name, () -> Type.UNKNOWN);
  }

  /**
   * The type that a class literal or a type token such as {@code new TypeReference<X>() {}} names.
   */
  public Type namedClass(Node node, Method in) {
    if (node.is(Kind.CALL) && node.text().equals("getType")) {
      return namedClass(node.child(0), in);
    }
    Type type = node.is(Kind.LAMBDA) ? Type.UNKNOWN : of(node, in);
    Type written =
        node.is(Kind.NEW) && type.source() != null && node.declaration() != null
            ? superclassOf(type.source())
            : type;
    return written.name().equals("java.lang.Class") || program.is(written, "type-token")
        ? written.argument(0)
        : Type.UNKNOWN;
  }

  private Type compute(Node node, Method in) {
    TypeRef written = node.type();
    return switch (node.kind()) {
      case CALL -> new CallTypes(program, node, in).result();
      case NAME, FIELD -> reference(node, in);
      case METHOD -> in.owner().type();
      case THIS -> written == null ? in.owner().type() : program.names.resolve(written, in);
      case SUPER -> superclassOf(in.owner());
      case NEW -> creation(node, in);
      case VARIABLE, PARAMETER -> variable(node, in);
      case BINARY, UNARY -> operation(node, in);
      case INSTANCE_OF -> Type.BOOLEAN;
      case ASSIGN -> of(node.child(0), in);
      case INDEX -> of(node.child(0), in).argument(0);
      case CONDITIONAL ->
          of(node.child(1), in).isKnown() ? of(node.child(1), in) : of(node.child(2), in);
      case CLASS_LITERAL ->
          Type.of("java.lang.Class", program.names.resolve(Objects.requireNonNull(written), in));
      case LITERAL, CAST, ARRAY ->
          written == null ? Type.UNKNOWN : program.names.resolve(written, in);
      default -> Type.UNKNOWN;
    };
  }

  private Type creation(Node node, Method in) {
    ClassDef anonymous = program.declarations.classAt(node, in);
    return anonymous != null
        ? anonymous.type()
        : program.names.resolve(Objects.requireNonNull(node.type()), in);
  }

  private Type operation(Node node, Method in) {
    if (TESTS.contains(node.text())) {
      return Type.BOOLEAN;
    }
    boolean text =
        node.text().equals("+")
            && node.children().stream().anyMatch(operand -> of(operand, in).equals(Type.STRING));
    if (text) {
      return Type.STRING;
    }
    // The widest operand gives the type, but for a shift.
    for (String wide :
        node.text().matches("<<|>>>?") ? List.<String>of() : List.of("double", "float", "long")) {
      Type boxed = Type.of(wide).boxed();
      if (node.children().stream().anyMatch(operand -> of(operand, in).boxed().equals(boxed))) {
        return Type.of(wide);
      }
    }
    return of(node.child(0), in);
  }

  private Type reference(Node node, Method in) {
    Node local = node.is(Kind.NAME) ? in.locals().declaration(node) : null;
    if (local != null) {
      return of(local, program.declarations.methodAround(local));
    }
    Targets.FieldRef read = program.targets.field(node, in);
    if (read == null) {
      return Type.UNKNOWN;
    }
    Field field = read.field();
    if (field != null) {
      Type declaring = program.hierarchy.as(read.owner(), field.owner().name());
      return declaring == null
          ? field.type()
          : field.type().substitute(program.hierarchy.bindings(declaring));
    }
    Type type = read.owner().isArray() ? Type.INT : libraryField(read.owner(), node.text());
    return type == null ? Type.UNKNOWN : type;
  }

  private Type variable(Node node, Method in) {
    TypeRef written = node.type();
    Node parent = Objects.requireNonNull(node.parent());
    if (written != null && !written.name().equals("val")) {
      return program.names.resolve(
          node.is(Kind.PARAMETER) && node.children().size() == 1
              ? Objects.requireNonNull(node.child(0).type())
              : written,
          in);
    }
    if (parent.is(Kind.FOR_EACH)) {
      Type iterable = of(parent.child(0), in);
      return Objects.requireNonNullElse(
              iterable.isArray() ? iterable : program.hierarchy.as(iterable, "java.lang.Iterable"),
              Type.UNKNOWN)
          .argument(0);
    }
    return node.is(Kind.VARIABLE)
        ? of(node.child(0), in)
        : lambdaParameter(parent, parent.children().indexOf(node));
  }

  private Type lambdaParameter(Node lambda, int index) {
    Node parent = Objects.requireNonNull(lambda.parent());
    Method in = program.declarations.methodAround(lambda);
    Type listed = parent.is(Kind.CALL) ? elementTypeOf(in.frame().at(parent)) : Type.UNKNOWN;
    if (listed.isKnown()) {
      return functionParameter(listed, index);
    }
    if (parent.is(Kind.CALL) || parent.is(Kind.NEW)) {
      // A collector's element type follows from where it is used, not from its own arguments.
      Value stream =
          index == 0 ? StreamCollectors.collectedFrom(in.frame().at(parent), lambda) : null;
      return stream != null
          ? stream.type().argument(0)
          : new CallTypes(program, parent, in).lambdaParameter(lambda, index);
    }
    Type expected =
        parent.is(Kind.RETURN)
            ? in.returnType()
            : parent.is(Kind.CONDITIONAL)
                ? Type.UNKNOWN
                : parent.is(Kind.ARRAY) ? of(parent, in).argument(0) : of(parent, in);
    return functionParameter(expected, index);
  }

  /** The type of a lambda's parameter, given the functional interface that it implements. */
  Type functionParameter(Type function, int index) {
    Member member = program.hierarchy.functionalMember(function);
    return member != null
        ? member.parameter(index)
        : Objects.requireNonNullElse(
            program.modelTypes.lambdaParameter(function, "this", index, () -> Type.UNKNOWN),
            Type.UNKNOWN);
  }

  /**
   * The type of the values in a collection that is written out, going by what it is assigned to.
   */
  private Type elementTypeOf(Value call) {
    Node target = call.node().parent();
    boolean pairs = call.is("pairs");
    if (target == null || call.receiver() != null || !(pairs || Fillings.makesOne(call))) {
      return Type.UNKNOWN;
    }
    Method in = call.frame().method();
    Field field = in.initializedField();
    Type declared =
        switch (target.kind()) {
          case RETURN ->
              field != null ? field.type() : in.isLambda() ? Type.UNKNOWN : in.returnType();
          case VARIABLE -> target.type() == null ? Type.UNKNOWN : of(target, in);
          case ASSIGN -> of(target.child(0), in);
          default -> Type.UNKNOWN;
        };
    return declared.argument(pairs ? 1 : 0);
  }
}
