package dev.faultline.facts.responses;

import dev.faultline.facts.responses.flow.ResponseWords;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Program;
import dev.faultline.program.calls.Reach;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells the classes that wrap an answer in a flag from those that merely have a status or code. */
final class Envelopes {
  /** A class with more fields of its own than this is a thing in its own right. */
  private static final int MAX_OTHER_FIELDS = 2;

  private final Program program;
  private final ResponseWords vocabulary;
  private final Map<ClassDef, Optional<Shape>> shapes = new HashMap<>();
  private final Map<Shape, Boolean> decoderChecks = new HashMap<>();

  /**
   * An envelope class.
   *
   * @param payload the fields that hold the answer; empty if all but the bookkeeping does
   */
  record Shape(String name, String flag, List<String> payload) {}

  Envelopes(Program program, ResponseWords vocabulary) {
    this.program = program;
    this.vocabulary = vocabulary;
  }

  Optional<Shape> shapeOf(ClassDef type) {
    return shapes.computeIfAbsent(type, this::read);
  }

  static List<Field> fieldsOf(ClassDef type) {
    return type.lineage().stream()
        .flatMap(each -> each.fields().stream())
        .filter(field -> !field.is(Modifier.STATIC))
        .toList();
  }

  /** Whether a decoder of the project's, which declarative clients run, reads the flag. */
  boolean isCheckedByDecoder(Shape shape) {
    return decoderChecks.computeIfAbsent(
        shape,
        key -> {
          Reach reads =
              new Reach(value -> vocabulary.isFlag(Objects.toString(value.property(), "")));
          return vocabulary.entries("response-decoder").stream()
              .flatMap(decoder -> program.subtypes(decoder).stream())
              .flatMap(decoder -> decoder.methods().stream())
              .anyMatch(method -> method.hasBody() && !reads.from(method.frame()).isEmpty());
        });
  }

  private Optional<Shape> read(ClassDef type) {
    List<String> keys = keysOf(type);
    List<String> names =
        Stream.concat(fieldsOf(type).stream().map(ResponseWords::nameOf), keys.stream()).toList();
    Optional<String> sureFlag =
        names.stream().filter(name -> vocabulary.lists("success-field", name)).findFirst();
    List<String> payload =
        names.stream().filter(name -> vocabulary.lists("payload-field", name)).toList();
    long others =
        names.stream()
            .filter(name -> !vocabulary.isBookkeeping(name) && !payload.contains(name))
            .count();
    boolean small = others <= MAX_OTHER_FIELDS;
    boolean hasMessage = names.stream().anyMatch(vocabulary::isMessage);
    boolean named = vocabulary.occursIn("envelope-word", type.simpleName());
    boolean wraps =
        sureFlag.isPresent()
            ? hasMessage || named || (small && !payload.isEmpty()) || others == 0
            : ((small || named) && !payload.isEmpty()) || (hasMessage && (named || others == 0));
    return sureFlag
        .or(() -> names.stream().filter(vocabulary::isFlag).findFirst())
        .filter(flag -> wraps)
        .map(flag -> new Shape(type.simpleName(), flag, keys.isEmpty() ? payload : List.of()));
  }

  /** A class that is a map or a tree shows its keys where its own methods put and get them. */
  private List<String> keysOf(ClassDef type) {
    if (!program.isSubtype(type.type(), Map.class.getName())
        && !program.is(type.type(), "json-tree")) {
      return List.of();
    }
    return type.lineage().stream()
        .flatMap(each -> each.writtenMethods().stream())
        .flatMap(method -> method.frame().values(Kind.CALL).stream())
        .filter(
            call ->
                (call.is("stores") || call.is("loads"))
                    && type.lineage().stream()
                        .anyMatch(each -> program.isSubtype(each.type(), call.ownerType().name())))
        .map(call -> call.argument(0))
        .map(key -> key == null ? null : key.constant())
        .filter(String.class::isInstance)
        .map(Object::toString)
        .distinct()
        .toList();
  }
}
