package dev.faultline.ruleset.libraries;

import com.fasterxml.jackson.databind.JsonNode;
import dev.faultline.ruleset.Glob;
import dev.faultline.ruleset.Signature;
import dev.faultline.ruleset.libraries.Jars.Member;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Lists what a model file says that the jars do not bear out. Braces multiply types by members, so
 * a member need only be on one of its pattern's types, or on a subclass that is modelled through
 * it.
 */
final class Mismatches {
  private static final Pattern CLASS_NAME =
      Pattern.compile(
          "(?<![\\w.$])(?:[a-z]\\w*\\.)+\\p{Lu}\\w*\\p{Ll}\\w*(?:\\.\\p{Lu}\\w*\\p{Ll}\\w*)*");

  /** The patterns are checked on their own, and the others hold pieces of names. */
  private static final Set<String> DETAILS_WITHOUT_CLASSES = Set.of("match", "in");

  private final Jars jars;
  private final Set<String> wordRoles = ModelFile.wordRoles();
  private final Set<String> found = new TreeSet<>();

  Mismatches(Jars jars) {
    this.jars = jars;
  }

  Set<String> in(ModelFile file) {
    found.clear();
    file.content()
        .path("types")
        .properties()
        .forEach(type -> checkType(type.getKey(), type.getValue()));
    for (Map.Entry<String, JsonNode> role : file.content().path("models").properties()) {
      ModelFile.items(role.getValue()).forEach(entry -> checkEntry(role.getKey(), entry));
    }
    return Set.copyOf(found);
  }

  private void checkEntry(String role, JsonNode entry) {
    if (!wordRoles.contains(role)) {
      ModelFile.patterns(entry).forEach(this::checkPattern);
    }
    entry.properties().stream()
        .filter(detail -> !DETAILS_WITHOUT_CLASSES.contains(detail.getKey()))
        .forEach(detail -> checkClassesNamedIn(detail.getValue()));
  }

  private void checkPattern(String pattern) {
    Map<String, List<Signature>> byMember = new HashMap<>();
    for (String spelled : Glob.alternatives(pattern)) {
      Signature signature = Signature.parse(spelled);
      if (isPresent(signature.type()) && signature.member() != null) {
        byMember
            .computeIfAbsent(spelled.substring(spelled.indexOf('#')), member -> new ArrayList<>())
            .add(signature);
      }
    }
    byMember.values().stream()
        .filter(
            alike ->
                alike.stream().noneMatch(this::isDeclared)
                    && alike.stream().noneMatch(this::isDeclaredBelow))
        .forEach(alike -> found.add(alike.get(0).toString()));
  }

  private void checkType(String pattern, JsonNode model) {
    for (String type : Glob.alternatives(pattern)) {
      if (isPresent(new Glob(type))) {
        ModelFile.items(model.path("extends"))
            .map(supertype -> supertype.asText().replaceFirst("<.*", ""))
            .filter(supertype -> !jars.ancestors(type).contains(supertype))
            .forEach(supertype -> found.add(type + " extends " + supertype));
      }
    }
    for (String section : List.of("returns", "lambdas", "constants")) {
      for (Map.Entry<String, JsonNode> member : model.path(section).properties()) {
        if (!member.getKey().equals("this")) {
          checkPattern(pattern + "#" + member.getKey());
        }
        if (!section.equals("constants")) {
          checkClassesNamedIn(member.getValue());
        }
      }
    }
  }

  private void checkClassesNamedIn(JsonNode value) {
    ModelFile.items(value)
        .flatMap(item -> CLASS_NAME.matcher(item.asText()).results())
        .forEach(name -> isPresent(new Glob(name.group())));
  }

  /** A pattern for a whole package makes no claim about any one class. */
  private boolean isPresent(Glob type) {
    boolean isPresent = !jars.matching(type).isEmpty();
    if (!isPresent && !type.text().endsWith("*") && !type.text().startsWith("*")) {
      found.add(type.text());
    }
    return isPresent;
  }

  private boolean isDeclared(Signature signature) {
    return jars.matching(signature.type()).stream()
        .flatMap(jars::members)
        .anyMatch(member -> fits(signature, member));
  }

  private boolean isDeclaredBelow(Signature signature) {
    return signature.type().isLiteral()
        && jars.subtypes(signature.type().text())
            .flatMap(jars::members)
            .anyMatch(member -> fits(signature, member));
  }

  private boolean fits(Signature signature, Member member) {
    List<String> wanted = signature.parameters();
    List<String> declared = member.parameters();
    if (!Objects.requireNonNull(signature.member()).matches(member.name())) {
      return false;
    } else if (wanted == null || declared == null) {
      return wanted == null;
    }
    int fixed = wanted.size() - (wanted.contains("..") ? 1 : 0);
    boolean countFits =
        declared.size() == fixed || (declared.size() > fixed && fixed < wanted.size());
    return (member.varargs() && fixed >= declared.size() - 1)
        || (countFits
            && IntStream.range(0, fixed).allMatch(i -> takes(declared.get(i), wanted.get(i))));
  }

  /**
   * A model names the argument's type, which may be a subtype or a supertype of the parameter's.
   */
  private boolean takes(String parameter, String argument) {
    return argument.equals("*")
        || parameter.equals(Object.class.getName())
        || (parameter.equals("long") && List.of("int", "Integer", "Long").contains(argument))
        || jars.ancestors(parameter).stream()
            .anyMatch(type -> type.equals(argument) || type.endsWith("." + argument))
        || jars.ancestors(argument).contains(parameter)
        || jars.ancestors("java.lang." + argument).contains(parameter)
        || jars.subtypes(parameter).anyMatch(type -> type.endsWith("." + argument));
  }
}
