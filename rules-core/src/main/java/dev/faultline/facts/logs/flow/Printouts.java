package dev.faultline.facts.logs.flow;

import dev.faultline.facts.logs.routes.Alteration;
import dev.faultline.facts.logs.routes.Passage;
import dev.faultline.facts.logs.routes.Rendering;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.TypeDecl;
import dev.faultline.program.Annotation;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Method;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Says which fields of a class in the sources its printed or serialised form shows. */
final class Printouts {
  private static final Printout NOTHING = new Printout(List.of(), false);

  private final Map<Key, Printout> printouts = new HashMap<>();
  private final Function<Method, List<Passage>> ownReads;

  /** A field that is shown, with what happens to it on the way. */
  record Item(Field field, Rendering form, List<Alteration> edits) {}

  /** With {@code whole}, most of the fields are shown, so that the text stands for the object. */
  record Printout(List<Item> items, boolean whole) {}

  private record Key(ClassDef type, Rendering form) {}

  /** {@code ownReads} traces what a method returns back to its object and that object's fields. */
  Printouts(Function<Method, List<Passage>> ownReads) {
    this.ownReads = ownReads;
  }

  Printout of(ClassDef type, Rendering form) {
    Key key = new Key(type, form == Rendering.CONVERTED ? Rendering.PRINTED : form);
    Printout printout = printouts.get(key);
    if (printout == null) {
      // A toString may print other objects of its own class.
      printouts.put(key, NOTHING);
      try {
        printout = compute(type, key.form());
      } finally {
        // If this site runs out of steps here, the next must not take the class to print nothing.
        printouts.remove(key);
      }
      printouts.put(key, printout);
    }
    return printout;
  }

  private Printout compute(ClassDef type, Rendering form) {
    List<Field> fields = type.lineage().stream().flatMap(Printouts::instanceFields).toList();
    for (Method method : form == Rendering.SERIALISED ? type.writtenMethods() : List.<Method>of()) {
      if (method.annotationIn("json-value") != null && method.hasBody()) {
        return ofWritten(method, type, fields);
      }
    }
    if (form == Rendering.SERIALISED || form == Rendering.REFLECTED) {
      List<Item> items =
          fields.stream()
              .filter(field -> isWrittenOut(field, type, form))
              .map(field -> new Item(field, form, List.of()))
              .toList();
      return printout(items, Set.of(), fields);
    }
    for (ClassDef each : type.lineage()) {
      for (Method written : each.methods(form == Rendering.MESSAGE ? "getMessage" : "toString")) {
        if (written.parameterCount() == 0 && written.hasBody()) {
          return ofWritten(written, type, fields);
        }
      }
      if (form == Rendering.PRINTED
          && (each.form() == TypeDecl.Form.RECORD || each.annotationIn("to-string") != null)) {
        return printout(generated(each), Set.of(), fields);
      }
    }
    return NOTHING;
  }

  /** Whether a serialiser or a reflective printer takes a field. */
  private static boolean isWrittenOut(Field field, ClassDef type, Rendering form) {
    return !field.is(Modifier.TRANSIENT)
        && (form == Rendering.REFLECTED
            ? field.annotationIn("reflection-exclude") == null
            : !JsonFields.isIgnored(field, type));
  }

  private Printout ofWritten(Method written, ClassDef type, List<Field> fields) {
    List<Item> items = new ArrayList<>();
    for (Passage route : ownReads.apply(written)) {
      Field field = route.value().field();
      if (field != null) {
        items.add(new Item(field, route.view().form(), List.of(new Alteration.Shown(route))));
      } else if (route.view().form() == Rendering.SERIALISED
          || route.view().form() == Rendering.REFLECTED) {
        items.addAll(of(type, route.view().form()).items());
      }
    }
    Set<Field> mentioned = new HashSet<>();
    for (Value value : written.frame().values()) {
      Stream.ofNullable(value.field()).forEach(mentioned::add);
      if (value.is(Kind.CALL)
          && value.name().equals(written.name())
          && value.child(0).is(Kind.SUPER)) {
        items.addAll(inherited(written.owner()));
      }
    }
    return printout(items, mentioned, fields);
  }

  private List<Item> generated(ClassDef type) {
    List<Annotation> options =
        type.annotations().stream().filter(each -> each.model("to-string") != null).toList();
    List<String> only = texts(options, "of");
    Set<String> excluded = new HashSet<>(texts(options, "exclude"));
    for (Method method : type.methods()) {
      // An included method takes the place of the field of its name.
      Annotation include = method.isGenerated() ? null : method.annotationIn("to-string-include");
      if (include != null) {
        excluded.add(include.texts("name").stream().findFirst().orElse(method.name()));
      }
    }
    boolean explicit = !only.isEmpty() || texts(options, "onlyExplicitlyIncluded").contains("true");
    List<Item> items =
        new ArrayList<>(texts(options, "callSuper").contains("true") ? inherited(type) : List.of());
    instanceFields(type)
        .filter(
            field ->
                !excluded.contains(field.name()) && field.annotationIn("to-string-exclude") == null)
        .filter(
            field ->
                !explicit
                    || only.contains(field.name())
                    || field.annotationIn("to-string-include") != null)
        .forEach(field -> items.add(new Item(field, Rendering.PRINTED, List.of())));
    return items;
  }

  private List<Item> inherited(ClassDef type) {
    return type.supertypes().stream()
        .map(Type::source)
        .filter(parent -> parent != null && !parent.isInterface())
        .flatMap(parent -> of(parent, Rendering.PRINTED).items().stream())
        .toList();
  }

  private static Printout printout(List<Item> items, Set<Field> mentioned, List<Field> fields) {
    Set<Field> shown = new HashSet<>(mentioned);
    items.forEach(item -> shown.add(item.field()));
    return new Printout(items, 2 * fields.stream().filter(shown::contains).count() > fields.size());
  }

  private static List<String> texts(List<Annotation> annotations, String member) {
    return annotations.stream().flatMap(each -> each.texts(member).stream()).toList();
  }

  private static Stream<Field> instanceFields(ClassDef type) {
    return type.fields().stream().filter(field -> !field.is(Modifier.STATIC));
  }
}
