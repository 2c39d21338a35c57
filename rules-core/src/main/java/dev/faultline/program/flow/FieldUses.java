package dev.faultline.program.flow;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import dev.faultline.program.Field;
import dev.faultline.program.Memo;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Resolution;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.resolve.Targets;
import dev.faultline.source.SourceFile;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds where fields are read and assigned. */
public final class FieldUses {
  private final Program program;
  private final Memo<Field, List<Value>> accesses =
      Memo.ofSummaries(this::findAccesses, key -> List.of());

  private final Memo<Field, List<Value>> assigned =
      Memo.ofSummaries(this::findAssigned, key -> List.of());
  private final Memo<Field, List<Value>> reads =
      Memo.ofSummaries(this::findReads, key -> List.of());

  public FieldUses(Program program) {
    this.program = program;
  }

  public @Nullable Field fieldRead(Value value) {
    if (value.is(Kind.NAME) || value.is(Kind.FIELD)) {
      Targets.FieldRef read = program.targets.field(value.node(), value.frame().method());
      return read == null ? null : read.field();
    }
    if (!value.is(Kind.CALL) || value.node().children().size() == 2) {
      return null;
    }
    Resolution known = Resolution.of(value.node(), program);
    if (known.gotten == null) {
      known.gotten = Optional.ofNullable(returnedBy(value.method()));
    }
    return known.gotten.orElse(null);
  }

  /** The field that a plain getter returns. */
  private @Nullable Field returnedBy(@Nullable Method method) {
    Node body = method == null || method.parameterCount() > 0 ? null : method.code().last();
    if (method == null
        || body == null
        || body.isLong()
        || body.children().size() != 1
        || !body.child(0).is(Kind.RETURN)) {
      return null;
    }
    Node returned = body.child(0).child(0);
    boolean own =
        returned.is(Kind.NAME) || (returned.is(Kind.FIELD) && returned.child(0).is(Kind.THIS));
    Field field = own ? fieldRead(method.frame().at(returned)) : null;
    if (field == null || field.is(Modifier.STATIC)) {
      // A method that returns a constant is more often a default to override than a getter.
      return method.is(Modifier.STATIC) ? field : null;
    }
    // An outer object's field is none of the receiver's.
    return method.owner().lineage().contains(field.owner()) ? field : null;
  }

  /** The object whose field a value reads, or null for a static field. */
  static @Nullable Value owner(Value read, Field field) {
    if (field.is(Modifier.STATIC)) {
      return null;
    }
    return read.is(Kind.NAME)
        ? read.frame().selfOf(field.owner())
        : read.is(Kind.FIELD) ? read.child(0) : read.receiver();
  }

  public List<Value> assignedValues(Field field) {
    return assigned.get(field);
  }

  private List<Value> findAssigned(Field field) {
    List<Value> values = new ArrayList<>();
    Method initializer = field.initializer();
    if (initializer != null) {
      values.addAll(initializer.frame().returns());
    }
    (field.is(Modifier.FINAL)
                && initializer != null
                && field.annotation("lombok.Builder.Default") == null
            ? List.<Value>of()
            : accesses.get(field))
        .stream().map(FieldUses::assignedTo).filter(Objects::nonNull).forEach(values::add);
    return values;
  }

  List<Value> reads(Field field) {
    return reads.get(field);
  }

  private List<Value> findReads(Field field) {
    return accesses.get(field).stream().filter(access -> assignedTo(access) == null).toList();
  }

  /** The value that is assigned to an expression, or null if it is not an assignment's target. */
  static @Nullable Value assignedTo(Value target) {
    Value parent = target.parent();
    return parent != null && parent.is(Kind.ASSIGN) && parent.node().child(0) == target.node()
        ? parent.child(1)
        : null;
  }

  /** The accesses in the field's own file and in the subtypes; for shared state, in every file. */
  private List<Value> findAccesses(Field field) {
    Set<SourceFile> files = new LinkedHashSet<>(List.of(field.owner().file()));
    if (field.is(Modifier.STATIC) && !field.is(Modifier.PRIVATE) && mayChange(field)) {
      Set<SourceFile> naming = program.filesMentioning(field.name());
      naming.retainAll(program.filesMentioning(field.owner().simpleName()));
      files.addAll(program.search.sorted(naming));
    } else if (!field.is(Modifier.PRIVATE) && !field.is(Modifier.FINAL)) {
      program.subtypes(field.owner().name()).forEach(type -> files.add(type.file()));
    }
    return program.declarations.named(List.copyOf(files), field.name(), field.name()).stream()
        .filter(
            access -> (access.is(Kind.NAME) || access.is(Kind.FIELD)) && fieldRead(access) == field)
        .toList();
  }

  /** False for a constant, whose readers learn all from its initial value. */
  private boolean mayChange(Field field) {
    String type = field.type().name();
    return !field.is(Modifier.FINAL)
        || (field.is(Modifier.ENUM_CONSTANT)
            ? field.assignedValues().stream().anyMatch(FieldUses::holdsCode)
            : !Type.isPrimitive(type) && !field.type().equals(Type.STRING));
  }

  private static boolean holdsCode(Value creation) {
    return creation.node().declaration() != null
        || creation.arguments().stream().anyMatch(each -> each.is(Kind.LAMBDA));
  }
}
