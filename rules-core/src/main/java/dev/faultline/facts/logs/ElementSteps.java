package dev.faultline.facts.logs;

import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Steps from an element to the array, collection or map that it is read out of. */
final class ElementSteps {
  private final Shapes shapes;

  ElementSteps(Shapes shapes) {
    this.shapes = shapes;
  }

  /** Follows the container, and says whether the value is an element at all. */
  boolean follow(Route route, Search search) {
    Value element = route.value;
    Value container = element.container();
    if (container == null) {
      return false;
    }
    View view =
        route
            .view
            .unlessAmbiguous()
            .inner(route.view.form() == Form.SERIALISED ? Form.SERIALISED : Form.CONVERTED);
    if (shapes.of(route.view.type()) == Shape.OBJECT) {
      // One of the objects that a document was bound to is not the document.
      view = view.edited(new Edit.Excerpt());
    }
    if (element.is(Kind.VARIABLE) || element.is(Kind.PARAMETER)) {
      List<Value> parameters =
          element.is(Kind.PARAMETER) ? element.frame().parameters() : List.of();
      boolean keyed = parameters.size() == 2;
      if (!keyed || parameters.get(1).equals(element)) {
        search.follow(
            route.from(
                container,
                view.edited(
                    new Edit.EachEntry(element, keyed ? parameters.subList(0, 1) : List.of()))));
      }
      return true;
    }
    if (element.is("entry-value")) {
      List<Value> keys =
          container.frame().values(Kind.CALL).stream()
              .filter(call -> call.is("entry-key"))
              .toList();
      search.follow(route.from(container, view.edited(new Edit.EachEntry(element, keys))));
      return true;
    }
    boolean loaded = element.is(Kind.INDEX) || (element.is("loads") && element.property() == null);
    return loaded && followLoad(route, container, view, search);
  }

  private boolean followLoad(Route route, Value container, View view, Search search) {
    Value element = route.value;
    Value key = element.is(Kind.INDEX) ? element.child(1) : element.argument(0);
    boolean inLoop = element.surroundings().stream().anyMatch(each -> each.kind().isLoop());
    boolean positional = key == null || shapes.of(key.type()) == Shape.SCALAR;
    if (positional && !element.program().isSubtype(container.type(), Map.class.getName())) {
      View taken = atPosition(key, container, inLoop, view).at(Positions.of(element));
      search.follow(route.from(container, taken));
      return true;
    }
    if (key != null && inLoop && key.dependsOn(container.origins()::contains)) {
      search.follow(route.from(container, view.edited(new Edit.EachEntry(element, key.origins()))));
      return true;
    }
    return false;
  }

  /** The view of a list, an array or a text from which an element is taken by its position. */
  private View atPosition(@Nullable Value index, Value container, boolean inLoop, View view) {
    boolean takesEach = inLoop && (index == null || index.constant() == null);
    boolean split = container.origins().stream().anyMatch(origin -> origin.is("splits"));
    // What comes first is a scheme, a user name or the like, and one byte is next to nothing.
    boolean isSlight =
        split
            ? index != null && Long.valueOf(0).equals(index.constant())
            : !takesEach && shapes.of(container.type()) == Shape.TEXT;
    View element = isSlight ? view.edited(new Edit.UnmeasuredCut()) : view;
    return takesEach || (index == null && !split) ? element : element.edited(new Edit.Excerpt());
  }
}
