package dev.faultline.facts.team;

import dev.faultline.parse.Kind;
import dev.faultline.program.Annotated;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Method;
import dev.faultline.program.Symbol;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.source.Place;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Stream;

/** Lists where a class's code names a type or calls a method on one. */
final class TypeUses {
  private static final Set<Kind> WITH_TYPE =
      EnumSet.of(
          Kind.VARIABLE, Kind.PARAMETER, Kind.NEW, Kind.CAST, Kind.CLASS_LITERAL, Kind.ARRAY);

  /** One use of a type. */
  record Use(Type type, Place place) {}

  private TypeUses() {}

  /** The uses in a class's heading and in the declarations of its fields. */
  static Stream<Use> ofDeclarations(ClassDef type) {
    return Stream.concat(
        Stream.concat(
            annotations(type),
            type.supertypes().stream().flatMap(supertype -> uses(supertype, type.place()))),
        type.fields().stream()
            .flatMap(
                field -> Stream.concat(annotations(field), uses(field.type(), field.place()))));
  }

  /** The uses in one method or lambda, without those in the lambdas inside it. */
  static Stream<Use> of(Method method) {
    boolean hasHeading = !method.isLambda() && method.initializedField() == null;
    Stream<Use> heading =
        hasHeading
            ? Stream.concat(annotations(method), uses(method.returnType(), method.place()))
            : Stream.empty();
    return Stream.concat(heading, method.frame().values().stream().flatMap(TypeUses::of));
  }

  private static Stream<Use> of(Value value) {
    Field field = value.is(Kind.FIELD) ? value.field() : null;
    Value receiver = value.receiver();
    boolean onItself = receiver != null && (receiver.is(Kind.THIS) || receiver.is(Kind.SUPER));
    Type type = Type.UNKNOWN;
    if (WITH_TYPE.contains(value.kind())) {
      type = value.is(Kind.CLASS_LITERAL) ? value.type().argument(0) : value.type();
    } else if (value.is(Kind.CALL) && !onItself) {
      type = value.ownerType();
    } else if (field != null) {
      type = field.owner().type();
    } else if (value.is(Kind.INSTANCE_OF)) {
      type = value.frame().method().resolve(value.node().type());
    } else if (value.is(Kind.FIELD) && value.constant() instanceof Symbol constant) {
      type = value.program().type(constant.type(), value.place().file());
    }
    return Stream.concat(annotations(value.annotated()), uses(type, value.place()));
  }

  private static Stream<Use> annotations(Annotated declaration) {
    return declaration.annotations().stream()
        .map(annotation -> new Use(annotation.type(), annotation.place()));
  }

  private static Stream<Use> uses(Type type, Place place) {
    Stream<Use> arguments =
        type.isVariable()
            ? Stream.empty()
            : type.arguments().stream().flatMap(argument -> uses(argument, place));
    return type.isKnown() && !type.isArray() && !type.isVariable()
        ? Stream.concat(Stream.of(new Use(type, place)), arguments)
        : arguments;
  }
}
