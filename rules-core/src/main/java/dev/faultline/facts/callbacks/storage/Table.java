package dev.faultline.facts.callbacks.storage;

import dev.faultline.program.Annotation;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Program;
import dev.faultline.program.Words;
import dev.faultline.program.flow.Texts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A table, or a family of keys. SQL, entities and mappers name the same table differently.
 *
 * @param name for messages; empty if it is not known
 * @param aliases its names in a form that can be compared; empty if none is known
 */
public record Table(String name, Set<String> aliases, @Nullable ClassDef entity) {
  static final Table UNKNOWN = new Table("", Set.of(), null);

  static Table named(String name, Program program) {
    // Both numbers of a noun come to the same stem: entry and entries, order and orders.
    String stem = String.join("", bareWords(name, program)).replaceFirst("(ies|y|e?s|e)$", "");
    return stem.isEmpty() ? UNKNOWN : new Table(name, Set.of(stem), null);
  }

  /** Its name without the words that only say that it is a table, an entity or a mapper. */
  public String bareName(Program program) {
    return String.join("_", bareWords(name, program));
  }

  private static List<String> bareWords(String name, Program program) {
    List<String> words = new ArrayList<>(Words.of(name));
    List<String> affixes = program.models().words("table-affix");
    while (words.size() > 1 && affixes.contains(words.get(words.size() - 1))) {
      words.remove(words.size() - 1);
    }
    if (words.size() > 1 && affixes.contains(words.get(0))) {
      words.remove(0);
    }
    return words;
  }

  static Table of(ClassDef entity, Program program) {
    Table table = named(entity.simpleName(), program);
    for (Annotation annotation : entity.annotations()) {
      if (annotation.model("db-table") != null) {
        for (String name : annotation.texts("name", "value", "collection")) {
          table = name.contains(Texts.HOLE) ? table : named(name, program).or(table);
        }
      }
    }
    return new Table(table.name, table.aliases, entity);
  }

  /** A column's or property's name in the form in which they are compared. */
  public static String column(String name) {
    return String.join("_", Words.of(name.substring(name.lastIndexOf('.') + 1)))
        .replaceFirst("^is_", "");
  }

  /** This table, known by the other's names as well. */
  Table or(Table other) {
    Set<String> both = new HashSet<>(aliases);
    both.addAll(other.aliases);
    return new Table(
        name.isEmpty() ? other.name : name, both, entity == null ? other.entity : entity);
  }

  /** Whether one of its names is one of the other's, with or without a prefix. */
  boolean resembles(Table other) {
    return aliases.stream().anyMatch(own -> other.aliases.stream().anyMatch(own::endsWith));
  }

  boolean mayBe(Table other) {
    return aliases.isEmpty()
        || other.aliases.isEmpty()
        || !Collections.disjoint(aliases, other.aliases);
  }
}
