package dev.faultline.advice.logs;

import dev.faultline.advice.edits.Range;
import dev.faultline.advice.edits.RemedyDraft;
import dev.faultline.advice.edits.SourceText;
import dev.faultline.advice.edits.Token;
import dev.faultline.advice.edits.Workshop;
import dev.faultline.facts.logs.Leak;
import dev.faultline.facts.logs.names.Sensitivity;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.TypeDecl;
import dev.faultline.program.Annotation;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.rules.Rewrite.Position;
import dev.faultline.ruleset.Signature;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps fields out of a class's {@code toString}, which mends every line that logs the class. */
final class PrintedFields {
  private static final String LOMBOK = "lombok.ToString";

  private final Workshop workshop;
  private final StandIns standIns;
  private final Set<Field> leaking;
  private final Map<ClassDef, Boolean> onlyForPeople = new HashMap<>();

  PrintedFields(Workshop workshop, StandIns standIns, List<Leak> leaks) {
    this.workshop = workshop;
    this.standIns = standIns;
    this.leaking =
        leaks.stream()
            .filter(PrintedFields::isPrinted)
            .flatMap(leak -> leak.fields().stream())
            .collect(Collectors.toSet());
  }

  /** Whether the leak is a field that {@code toString} shows. A JSON form is not ours to change. */
  static boolean isPrinted(Leak leak) {
    return !leak.serialised()
        && leak.sensitivity() != Sensitivity.BODY
        && leak.route().stream().noneMatch(step -> step.is("prints-fields"));
  }

  /** Hides all the leaking fields of its class, so that their findings share one edit. */
  boolean hide(Field field, RemedyDraft draft) {
    ClassDef type = field.owner();
    if (!workshop.mayEdit(type.file())
        || !onlyForPeople.computeIfAbsent(type, this::isOnlyForPeople)) {
      return false;
    }
    List<Field> fields = type.fields().stream().filter(leaking::contains).toList();
    for (Method written : type.writtenMethods()) {
      if (written.name().equals("toString") && written.parameterCount() == 0) {
        return maskIn(written, fields, draft);
      }
    }
    if (type.form() == TypeDecl.Form.RECORD) {
      addToRecord(type, fields, draft);
      return true;
    }
    return type.annotations().stream().anyMatch(each -> each.name().startsWith("lombok."))
        && type.annotationIn("to-string") != null
        && excludeFromLombok(type, fields, draft);
  }

  /** False if the code takes the text for something else, such as a signature or a cache's key. */
  private boolean isOnlyForPeople(ClassDef type) {
    return workshop.program().calls(List.of(Signature.parse(type.name() + "#toString()"))).stream()
        .allMatch(
            call ->
                call.frame().method().name().equals("toString")
                    || Operands.around(call)
                        .anyMatch(outer -> Operands.isLog(outer) || outer.is(Kind.THROW)));
  }

  private boolean maskIn(Method toString, List<Field> fields, RemedyDraft draft) {
    List<Value> values = toString.frame().values();
    List<Value> reads =
        values.stream()
            .filter(each -> each.field() != null && fields.contains(each.field()))
            .filter(read -> !isNullTest(read))
            .map(PrintedFields::withConversion)
            .toList();
    return isDescription(toString)
        && !reads.isEmpty()
        && reads.stream().allMatch(Operands::isPiece)
        && reads.stream()
            .allMatch(read -> standIns.replace(read, StandIns.Purpose.SECRET, false, draft));
  }

  /** A text that names its own class is no wire format. */
  private static boolean isDescription(Method toString) {
    String name = toString.owner().simpleName();
    return toString.frame().values().stream()
        .anyMatch(
            each ->
                each.is("describes-object")
                    || (each.is(Kind.LITERAL)
                        && each.name().matches("(?s)(class )?\\Q" + name + "\\E ?[\\[{(].*")));
  }

  private static boolean isNullTest(Value read) {
    Value parent = read.parent();
    return parent != null && parent.children().stream().anyMatch(Value::isNullLiteral);
  }

  /** Takes in a call such as {@code Arrays.toString(key)} around a field. */
  private static Value withConversion(Value read) {
    Value parent = read.parent();
    return parent != null && parent.is(Kind.CALL) && !Operands.isPiece(read) ? parent : read;
  }

  private void addToRecord(ClassDef type, List<Field> hidden, RemedyDraft draft) {
    String components =
        type.fields().stream()
            .filter(each -> !each.is(Modifier.STATIC))
            .map(
                each ->
                    each.name()
                        + (hidden.contains(each) ? "=***" : "=\" + " + each.name() + " + \""))
            .collect(Collectors.joining(", "));
    String text = "\"" + type.simpleName() + "[" + components + "]\"";
    draft.addMember(type, "@Override\npublic String toString() {\n  return " + text + ";\n}");
    draft.say(type.place(), "give the record a `toString` that returns `" + text + "`.");
  }

  /** Lombok before 1.18 has only the list on the class, and no version lets the two styles mix. */
  private boolean excludeFromLombok(ClassDef type, List<Field> fields, RemedyDraft draft) {
    SourceText text = workshop.text(type.file());
    Annotation options =
        type.annotations().stream().filter(a -> a.name().equals(LOMBOK)).findAny().orElse(null);
    Set<String> members = options == null ? Set.of() : options.members();
    if (members.contains("of")
        || members.contains("onlyExplicitlyIncluded")
        || fields.stream().anyMatch(each -> each.annotationIn("to-string-include") != null)) {
      return false;
    }

    if (usesMarks(type)) {
      return fields.stream().allMatch(field -> mark(field, text, draft));
    }
    String names = fields.stream().map(f -> '"' + f.name() + '"').collect(Collectors.joining(", "));
    String member = "exclude = " + (fields.size() == 1 ? names : "{" + names + "}");
    if (options == null) {
      Annotation first = type.annotations().get(0);
      draft.add(
          Position.LINE_BEFORE,
          text,
          text.first(first.place().span()),
          "@${" + LOMBOK + "}(" + member + ")");
      draft.say(type.place(), "annotate the class with `@ToString(" + member + ")`.");
      return true;
    }
    Token last = text.last(options.place().span());
    if (members.contains("exclude")) {
      extendList(last.partner().next().find("exclude").next().next(), names, text, draft);
    } else if (last.is(")")) {
      draft.add(Position.AFTER, text, last.previous(), (members.isEmpty() ? "" : ", ") + member);
    } else {
      draft.add(Position.AFTER, text, last, "(" + member + ")");
    }
    draft.say(options.place(), "add " + names + " to the `exclude` list of `@ToString`.");
    return true;
  }

  private static void extendList(Token value, String names, SourceText text, RemedyDraft draft) {
    if (value.is("{")) {
      draft.add(Position.AFTER, text, value, names + (value.next().is("}") ? "" : ", "));
    } else {
      Range only = new Range(value.start(), value.find(",", ")").previous().end());
      draft.wrap(text, only, "{$only, " + names + "}", "$only", only);
    }
  }

  private static boolean usesMarks(ClassDef type) {
    return Stream.concat(type.fields().stream(), type.writtenMethods().stream())
        .anyMatch(
            each ->
                each.annotationIn("to-string-exclude") != null
                    || each.annotationIn("to-string-include") != null);
  }

  private static boolean mark(Field field, SourceText text, RemedyDraft draft) {
    Token name = text.first(field.place().span());
    if (name.previous().is(",") || name.find(",", ";").is(",")) {
      return false; // The mark would go for every field of the declaration.
    }
    draft.add(Position.LINE_BEFORE, text, name.firstOfStatement(), "@${" + LOMBOK + "}.Exclude");
    draft.say(field.place(), "annotate `" + field.name() + "` with `@ToString.Exclude`.");
    return true;
  }
}
