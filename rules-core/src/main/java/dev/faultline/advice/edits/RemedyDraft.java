package dev.faultline.advice.edits;

import dev.faultline.parse.TypeRef;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Method;
import dev.faultline.program.Type;
import dev.faultline.rules.Remedy;
import dev.faultline.rules.Remedy.Instruction;
import dev.faultline.rules.Rewrite;
import dev.faultline.rules.Rewrite.Position;
import dev.faultline.source.Place;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The edits for one finding, and the words for them. {@link Rewrite} says how code is written. */
public final class RemedyDraft {
  private static final Pattern VALUE = Pattern.compile("\\$([a-z]+)");

  private final Set<Instruction> steps = new LinkedHashSet<>();
  private final Set<Rewrite> rewrites = new LinkedHashSet<>();

  public Remedy remedy() {
    return new Remedy(List.copyOf(steps), "", List.copyOf(rewrites), List.of());
  }

  public boolean isEmpty() {
    return rewrites.isEmpty();
  }

  public void say(Place place, String text) {
    steps.add(new Instruction(place, text));
  }

  public void add(Position position, SourceText text, Range range, String code) {
    rewrites.add(new Rewrite(position, text.place(range), code));
  }

  public void add(Position position, SourceText text, Token token, String code) {
    add(position, text, token.range(), code);
  }

  public void addMember(ClassDef type, String code) {
    rewrites.add(new Rewrite(Position.END_OF_CLASS, type.place(), code.strip()));
  }

  /** Replaces a stretch but for one part of it, which stays as it is written at the hole. */
  public void wrap(SourceText text, Range whole, String code, String hole, Range kept) {
    String before = code.substring(0, code.indexOf(hole));
    String after = code.substring(before.length() + hole.length());
    if (whole.start() < kept.start()) {
      add(Position.INSTEAD, text, new Range(whole.start(), kept.start()), before);
    } else if (!before.isEmpty()) {
      add(Position.BEFORE, text, whole, before);
    }
    if (kept.end() < whole.end()) {
      add(Position.INSTEAD, text, new Range(kept.end(), whole.end()), after);
    } else if (!after.isEmpty()) {
      add(Position.AFTER, text, whole, after);
    }
  }

  /**
   * Fills in the given values, such as {@code $value}, and the types that a method already sees.
   */
  public static String fill(String template, Method scope, Map<String, String> values) {
    return fill(
        Layout.NAME
            .matcher(template)
            .replaceAll(
                name -> Matcher.quoteReplacement(typeName(name.group(), name.group(1), scope))),
        values);
  }

  /** A template as a message shows it: on one line, and with simple names. */
  public static String show(String template, Map<String, String> values) {
    return fill(
        Layout.NAME
            .matcher(template.strip().replaceAll("\\s*\n\\s*", " "))
            .replaceAll(name -> ImportSection.simpleName(name.group(1))),
        values);
  }

  private static String fill(String template, Map<String, String> values) {
    return VALUE
        .matcher(template)
        .replaceAll(
            name -> Matcher.quoteReplacement(values.getOrDefault(name.group(1), name.group())));
  }

  private static String typeName(String placeholder, String name, Method scope) {
    if (!name.contains(".")) {
      return placeholder;
    }
    String simple = ImportSection.simpleName(name);
    Type meant = scope.resolve(TypeRef.of(simple));
    // An inherited member type would hide the import.
    return meant.name().equals(name) ? simple : meant.source() != null ? name : placeholder;
  }
}
