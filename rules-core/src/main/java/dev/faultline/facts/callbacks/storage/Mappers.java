package dev.faultline.facts.callbacks.storage;

import dev.faultline.facts.Observations;
import dev.faultline.program.ClassDef;
import dev.faultline.program.flow.Texts;
import dev.faultline.source.XmlElement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** The statements of MyBatis's XML mappers, with every optional part taken. */
final class Mappers {
  private static final Set<String> STATEMENTS = Set.of("select", "insert", "update", "delete");
  private static final int MAX_INCLUDES = 50;

  private final Observations observations;
  private final Map<ClassDef, List<XmlElement>> byInterface = new HashMap<>();

  Mappers(Observations observations) {
    this.observations = observations;
  }

  boolean maps(ClassDef type) {
    return !filesOf(type).isEmpty();
  }

  /** The statement behind a method of a mapper interface, or null. */
  @Nullable String statement(ClassDef type, String method) {
    for (ClassDef each : type.lineage()) {
      List<XmlElement> declared =
          filesOf(each).stream().flatMap(root -> root.children().stream()).toList();
      for (XmlElement element : declared) {
        if (STATEMENTS.contains(element.name()) && element.attribute("id").equals(method)) {
          return new Flattener(declared).text(element);
        }
      }
    }
    return null;
  }

  /** The text of an annotation's statement, which may be a script with the same elements. */
  static String script(String statement) {
    if (!statement.stripLeading().startsWith("<script>")) {
      return statement;
    }
    try {
      return new Flattener(List.of()).text(XmlElement.parse(statement));
    } catch (XMLStreamException e) {
      return Texts.HOLE;
    }
  }

  private List<XmlElement> filesOf(ClassDef type) {
    return byInterface.computeIfAbsent(
        type,
        key ->
            XmlFiles.in(observations).holding(type.name()).entrySet().stream()
                .filter(file -> file.getKey().applications().overlaps(type.file().applications()))
                .map(Map.Entry::getValue)
                .filter(
                    root ->
                        root.name().equals("mapper")
                            && root.attribute("namespace").equals(type.name()))
                .toList());
  }

  private static final class Flattener {
    private final List<XmlElement> declared;
    private int includes;

    Flattener(List<XmlElement> declared) {
      this.declared = declared;
    }

    String text(XmlElement element) {
      return switch (element.name()) {
        case "selectKey", "bind" -> "";
        case "include" -> included(element.attribute("refid"));
        case "set", "where" -> element.name() + " " + element.content(this::text);
        default ->
            String.join(
                " ",
                element.attribute("prefix") + element.attribute("open"),
                element.content(this::text),
                element.attribute("suffix") + element.attribute("close"));
      };
    }

    private String included(String reference) {
      String id = reference.substring(reference.lastIndexOf('.') + 1);
      return declared.stream()
          .filter(each -> each.name().equals("sql") && each.attribute("id").equals(id))
          .findFirst()
          .filter(fragment -> ++includes <= MAX_INCLUDES)
          .map(this::text)
          .orElse(Texts.HOLE);
    }
  }
}
