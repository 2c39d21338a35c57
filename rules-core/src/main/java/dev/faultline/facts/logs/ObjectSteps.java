package dev.faultline.facts.logs;

import dev.faultline.parse.Kind;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Steps from a logged object or exception to what it prints. */
final class ObjectSteps {
  private static final int MAX_NESTING = 3;
  private static final int MAX_NAMED_FIELDS = 3;

  private final Shapes shapes;
  private final Naming naming;
  private final Printouts printouts;
  private final Redactions redactions;

  /** A field, perhaps of a nested object, whose name says that it is sensitive. */
  private record Exposed(Field field, Label label, List<Edit> edits) {}

  ObjectSteps(Shapes shapes, Naming naming, Printouts printouts, Redactions redactions) {
    this.shapes = shapes;
    this.naming = naming;
    this.printouts = printouts;
    this.redactions = redactions;
  }

  /** Whether the text of a value of this type shows most of what it holds. */
  boolean showsWhole(Type type, Form form) {
    ClassDef source = type.source();
    if (source != null && shapes.of(type) == Shape.OBJECT) {
      Printouts.Printout printout = printouts.of(source, form);
      return source.isAbstract() || (printout.whole() && !isSingleHarmlessField(printout));
    }
    return type.arguments().stream().allMatch(each -> showsWhole(each.bound(), form));
  }

  /** Whether an object of exactly this class prints any field. */
  boolean showsAnything(ClassDef type, Form form) {
    return !printouts.of(type, form).items().isEmpty();
  }

  private boolean isSingleHarmlessField(Printouts.Printout printout) {
    return printout.items().size() == 1 && naming.isHarmless(printout.items().get(0).field());
  }

  /** Follows what has been stored in the printed fields of an object that is created in sight. */
  void created(Route route, ClassDef type, Search search) {
    List<Exposed> unset = new ArrayList<>();
    for (Printouts.Item item : printouts.of(type, route.view.form()).items()) {
      Label label = labelOf(item.field());
      if (label == null && shapes.of(item.field().type()) == Shape.SCALAR) {
        continue;
      }
      List<Value> stored = route.reader.stored(item.field().name());
      stored = stored.isEmpty() ? route.value.stored(item.field().name()) : stored;
      View view = route.view.inner(item.form()).labelled(label).edited(item.edits());
      search.follow(
          route,
          stored,
          label != null && redactions.isCleared(stored)
              ? view.edited(new Edit.Redaction(null))
              : view);
      if (label != null && stored.isEmpty()) {
        unset.add(new Exposed(item.field(), label, item.edits()));
      }
    }
    List<Value> fillings =
        unset.isEmpty()
            ? List.of()
            : Handling.of(route).calls().stream().filter(use -> use.is("fills-bean")).toList();
    unset.removeIf(each -> fillings.stream().allMatch(call -> leavesOut(call, each.field())));
    report(route, unset, search);
  }

  private static boolean leavesOut(Value filling, Field field) {
    return filling.arguments().stream()
        .skip(2)
        .anyMatch(
            names ->
                names.dependsOn(each -> each.is(Kind.LITERAL) && each.name().equals(field.name())));
  }

  /** Goes by the names of the printed fields, for an object that comes from out of sight. */
  void unseen(Route route, Search search) {
    List<Exposed> exposed = new ArrayList<>();
    collect(route.view.type(), route.view.form(), List.of(), MAX_NESTING, exposed);
    exposed.removeIf(each -> redactions.isCleared(route.reader.stored(each.field().name())));
    report(route, exposed, search);
  }

  /** Follows the arguments that make up the message and the cause of a new exception. */
  void thrown(Route route, Search search) {
    ClassDef type = route.value.type().source();
    for (Printouts.Item item :
        type == null ? List.<Printouts.Item>of() : printouts.of(type, Form.MESSAGE).items()) {
      View view = route.view.inner(item.form()).edited(item.edits());
      search.follow(route, route.value.stored(item.field().name()), view);
    }
    constructed(route, route.value, search);
  }

  private void constructed(Route route, Value constructorCall, Search search) {
    if (constructorCall.method() == null) {
      List<Value> arguments = constructorCall.arguments();
      for (Value argument : arguments) {
        boolean cause = shapes.of(argument.type()) == Shape.EXCEPTION;
        // A cause shows in the message only if it is all that the constructor gets.
        if (!cause || route.view.form() != Form.MESSAGE || arguments.size() == 1) {
          search.follow(
              route.from(argument, route.view.inner(cause ? route.view.form() : Form.PRINTED)));
        }
      }
      return;
    }
    constructorCall.callees().stream()
        .flatMap(constructor -> constructor.values(Kind.CALL).stream())
        .filter(call -> call.name().equals("super") || call.name().equals("this"))
        .forEach(call -> constructed(route, call, search));
  }

  private void collect(Type type, Form form, List<Edit> edits, int nesting, List<Exposed> exposed) {
    ClassDef source = type.source();
    Shape shape = shapes.of(type);
    if (nesting == 0
        || (shape != Shape.OBJECT && shape != Shape.CONTAINER && shape != Shape.HTTP_MESSAGE)) {
      return;
    }
    boolean showsArguments = shape != Shape.OBJECT;
    for (Printouts.Item item :
        source == null || showsArguments
            ? List.<Printouts.Item>of()
            : printouts.of(source, form).items()) {
      Field field = item.field();
      List<Edit> all = Stream.concat(edits.stream(), item.edits().stream()).toList();
      Label label = labelOf(field);
      if (label != null && label.sensitivity().isIdentifying()) {
        exposed.add(new Exposed(field, label, all));
      }
      collect(
          field.type(),
          item.form() == Form.REFLECTED ? Form.PRINTED : item.form(),
          all,
          nesting - 1,
          exposed);
      showsArguments |= field.type().isVariable() || field.type().argument(0).isVariable();
    }
    if (showsArguments) {
      type.arguments()
          .forEach(argument -> collect(argument.bound(), form, edits, nesting, exposed));
    }
  }

  private @Nullable Label labelOf(Field field) {
    Label label = naming.of(field);
    boolean numericCode =
        label != null && label.sensitivity() == Sensitivity.CODE && shapes.isNumber(field.type());
    return numericCode || (label != null && shapes.fits(label, field.type().bound()))
        ? label
        : null;
  }

  /** Fields that are shown in the same way make one sighting. */
  private void report(Route route, List<Exposed> exposed, Search search) {
    Map<List<Object>, List<Exposed>> alike = new LinkedHashMap<>();
    for (Exposed each : exposed) {
      boolean device = each.label().sensitivity() == Sensitivity.DEVICE;
      List<Edit> hiding = each.edits().stream().filter(Concealments::mayHide).toList();
      alike.computeIfAbsent(List.of(device, hiding), key -> new ArrayList<>()).add(each);
    }
    for (List<Exposed> group : alike.values()) {
      Exposed first = group.get(0);
      List<String> names = group.stream().map(each -> "`" + each.field() + "`").distinct().toList();
      String what =
          names.size() <= MAX_NAMED_FIELDS
              ? String.join(" and ", names)
              : names.get(0) + " and " + (names.size() - 1) + " more fields like it";
      Route shown = route.seenAs(route.view.edited(first.edits()));
      search.found(
          new Sighting(
              shown, first.label().sensitivity(), what, first.field().name(), first.field()));
    }
  }
}
