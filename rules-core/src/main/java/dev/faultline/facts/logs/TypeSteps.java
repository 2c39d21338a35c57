package dev.faultline.facts.logs;

import dev.faultline.program.ClassDef;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Narrows what a log shows of a value by that value's type. */
final class TypeSteps {
  private final Shapes shapes;
  private final Naming naming;
  private final ObjectSteps objects;
  private final MessageSteps messages;

  TypeSteps(Shapes shapes, Naming naming, ObjectSteps objects, MessageSteps messages) {
    this.shapes = shapes;
    this.naming = naming;
    this.objects = objects;
    this.messages = messages;
  }

  /** The view once the value's type is taken into account, or null if that type shows nothing. */
  @Nullable View typed(Route route, Search search) {
    Type type = route.value.type();
    View view = route.view;
    Shape known = shapes.of(view.type());
    if (!view.parts().isEmpty()) {
      return view;
    }
    return switch (shapes.of(type)) {
      case UNKNOWN -> view;
      case SCALAR -> scalar(route, type, search);
      case OPAQUE -> known == Shape.UNKNOWN && view.form() == Form.PRINTED ? null : view;
      case HTTP_MESSAGE -> known == Shape.UNKNOWN ? messages.printed(route, type, search) : view;
      case EXCEPTION -> view.as(type).labelled(null);
      case TEXT -> known == Shape.UNKNOWN ? view.as(type) : view;
      case CONTAINER -> known == Shape.UNKNOWN ? whole(view.as(type)) : view;
      case OBJECT -> asObject(route, type, known);
    };
  }

  private @Nullable View asObject(Route route, Type type, Shape known) {
    View view = route.view;
    ClassDef source = Objects.requireNonNull(type.source());
    if (known == Shape.OBJECT
        && (type.name().equals(view.type().name())
            || !route.value.program().isSubtype(type, view.type().name()))) {
      return view;
    }
    return source.isAbstract() || objects.showsAnything(source, view.form())
        ? whole(view.as(type).labelled(null))
        : null;
  }

  private View whole(View view) {
    return objects.showsWhole(view.type(), view.form()) ? view : view.edited(new Edit.Excerpt());
  }

  /**
   * A byte may be one of all that a loop spells out, and one character of a password is too many.
   */
  private @Nullable View scalar(Route route, Type type, Search search) {
    numericCode(route, search);
    if (route.value.is("character-at")) {
      search.follow(
          route,
          route.value.select(List.of("receiver")),
          route
              .view
              .inner(Form.CONVERTED)
              .labelled(null)
              .edited(List.of(new Edit.Cut(route.value, 1), new Edit.Excerpt())));
    }
    return type.name().equals("byte") ? route.view : null;
  }

  private void numericCode(Route route, Search search) {
    Value value = route.value;
    String name = shapes.isNumber(value.type()) ? naming.nameOf(value) : null;
    Label label =
        name == null || route.view.label() != null ? route.view.label() : naming.of(value, name);
    if (label != null
        && label.sensitivity() == Sensitivity.CODE
        && !Cuts.isLength(value)
        && Fixed.valueOf(value) == null) {
      search.foundByName(route.seenAs(route.view.labelled(label)));
    }
  }
}
