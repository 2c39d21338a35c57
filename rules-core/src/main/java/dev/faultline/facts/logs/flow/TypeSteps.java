package dev.faultline.facts.logs.flow;

import dev.faultline.facts.logs.masks.Cuts;
import dev.faultline.facts.logs.names.Label;
import dev.faultline.facts.logs.names.Naming;
import dev.faultline.facts.logs.names.Sensitivity;
import dev.faultline.facts.logs.routes.Alteration;
import dev.faultline.facts.logs.routes.Rendering;
import dev.faultline.facts.logs.routes.Shape;
import dev.faultline.facts.logs.routes.Shapes;
import dev.faultline.facts.logs.routes.Sighting;
import dev.faultline.facts.logs.routes.View;
import dev.faultline.parse.Kind;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.flow.FlowSpec.Trail;
import dev.faultline.program.flow.Route;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Narrows what a log shows of a value by that value's type. */
final class TypeSteps {
  private final Shapes shapes;
  private final Naming naming;
  private final PrintedObjectSteps objects;
  private final MessageSteps messages;

  TypeSteps(Shapes shapes, Naming naming, PrintedObjectSteps objects, MessageSteps messages) {
    this.shapes = shapes;
    this.naming = naming;
    this.objects = objects;
    this.messages = messages;
  }

  /** The view once the value's type is taken into account, or null if that type shows nothing. */
  @Nullable View typed(Route<View> route, Trail<View> trail) {
    Type type = route.value().type();
    View view = route.state();
    Shape known = shapes.of(view.type());
    if (!view.parts().isEmpty()) {
      return view;
    }
    if (view.type().equals(Type.STRING)
        && route.value().program().isSubtype(type, Map.class.getName())) {
      // What is cast to a text further on is no map.
      return null;
    }
    if (route.value().is(Kind.NAME) && known == Shape.UNKNOWN && isTestedToBeText(route.value())) {
      return view.as(Type.STRING);
    }
    return switch (shapes.of(type)) {
      case UNKNOWN -> view;
      case SCALAR -> scalar(route, type, trail);
      case OPAQUE -> known == Shape.UNKNOWN && view.form() == Rendering.PRINTED ? null : view;
      case HTTP_MESSAGE -> known == Shape.UNKNOWN ? messages.printed(route, type, trail) : view;
      case EXCEPTION -> view.as(type).labelled(null);
      case TEXT -> known == Shape.UNKNOWN ? view.as(type) : view;
      case CONTAINER -> known == Shape.UNKNOWN ? whole(view.as(type)) : view;
      case OBJECT -> asObject(route, type, known);
    };
  }

  private @Nullable View asObject(Route<View> route, Type type, Shape known) {
    View view = route.state();
    ClassDef source = Objects.requireNonNull(type.source());
    ClassDef expected = known == Shape.OBJECT ? view.type().source() : null;
    if (expected != null && areUnrelated(source, expected)) {
      // A call with several implementations has led to one that cannot take this object.
      return null;
    }
    if (known == Shape.OBJECT
        && (type.name().equals(view.type().name())
            || !route.value().program().isSubtype(type, view.type().name()))) {
      return view;
    }
    return source.isAbstract() || objects.showsAnything(source, view.form())
        ? whole(view.as(type).labelled(null))
        : null;
  }

  private View whole(View view) {
    return objects.showsWhole(view.type(), view.form())
        ? view
        : view.edited(new Alteration.Excerpt());
  }

  /**
   * A byte may be one of all that a loop spells out, and one character of a password is too many.
   */
  private @Nullable View scalar(Route<View> route, Type type, Trail<View> trail) {
    numericCode(route, trail);
    if (route.value().is("character-at")) {
      View.follow(
          trail,
          route,
          route.value().select(List.of("receiver")),
          route
              .state()
              .inner(Rendering.CONVERTED)
              .labelled(null)
              .edited(List.of(new Alteration.Cut(route.value(), 1), new Alteration.Excerpt())));
    }
    return type.name().equals("byte") ? route.state() : null;
  }

  private void numericCode(Route<View> route, Trail<View> trail) {
    Value value = route.value();
    String name = shapes.isNumber(value.type()) ? naming.nameOf(value) : null;
    Label label =
        name == null || route.state().label() != null
            ? route.state().label()
            : naming.of(value, name);
    if (label != null
        && label.sensitivity() == Sensitivity.CODE
        && !Cuts.isLength(value)
        && value.constant() == null) {
      Sighting.recordByName(trail, route.with(route.state().labelled(label)));
    }
  }

  private static boolean areUnrelated(ClassDef one, ClassDef other) {
    return !one.isInterface()
        && !other.isInterface()
        && !one.lineage().contains(other)
        && !other.lineage().contains(one);
  }

  /** Whether a variable is read right under {@code if (x instanceof String)}. */
  private static boolean isTestedToBeText(Value read) {
    return read.type().name().equals(Type.OBJECT.name())
        && read.surroundings().stream()
            .filter(
                each ->
                    each.is(Kind.IF)
                        && each.frame().equals(read.frame())
                        && read.isWithin(each.child(1)))
            .map(each -> each.child(0))
            .anyMatch(
                test ->
                    test.is(Kind.INSTANCE_OF)
                        && test.child(0).name().equals(read.name())
                        && Objects.requireNonNull(test.node().type())
                            .simpleName()
                            .equals("String"));
  }
}
