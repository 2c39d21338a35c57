package dev.faultline.facts.team;

import dev.faultline.facts.Observations;
import dev.faultline.facts.Unmatched;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.ruleset.Glob;
import dev.faultline.ruleset.Mention;
import dev.faultline.ruleset.Signature;
import dev.faultline.ruleset.yaml.Spelling;
import dev.faultline.source.SourceFile;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Notes each name in a team's files that matches nothing, since that is usually a typo. */
final class UnmatchedNames {
  private final Observations observations;
  private final Program program;
  private final Candidates candidates;

  UnmatchedNames(Observations observations, Candidates candidates) {
    this.observations = observations;
    this.program = observations.program();
    this.candidates = candidates;
  }

  /** A shared file names types that only some projects have. A misspelt member is still a typo. */
  void check(Mention mention) {
    Signature first = mention.signatures().get(0);
    boolean shared = observations.ruleset().isShared(mention);
    boolean isPackage = mention.kind() == Mention.Kind.PACKAGE;
    if ((shared && memberHint(first).isEmpty())
        || mention.signatures().stream()
            .anyMatch(signature -> isPackage ? hasPackage(signature.type()) : exists(signature))) {
      return;
    }
    observations.add(
        new Unmatched(
            mention.position()
                + ": '"
                + mention.text()
                + "' matches nothing in the sources or on the classpath.",
            isPackage ? "" : memberHint(first) + typeHint(first.type())));
  }

  private boolean exists(Signature signature) {
    Glob type = signature.type();
    if (Type.isPrimitive(type.text())) {
      return true;
    }
    Signature implicit =
        new Signature(
            signature.annotation(),
            new Glob("java.lang." + type),
            signature.member(),
            signature.parameters());
    if (type.isLiteral() && signature.member() != null && !signature.member().isLiteral()) {
      ClassDef source = program.type(type.text(), null).source();
      if (source != null
          && program.ancestors(source.type()).stream()
              .allMatch(each -> each.source() != null || each.equals(Type.OBJECT))) {
        return source.lineage().stream()
            .flatMap(each -> each.methods().stream())
            .anyMatch(method -> signature.member().matches(method.name()));
      }
    }
    if (type.isLiteral() && (program.declares(signature) || program.declares(implicit))) {
      return true;
    }
    if (signature.member() == null) {
      return hasType(
          each ->
              program.ancestors(each).stream().anyMatch(ancestor -> type.matches(ancestor.name())),
          type);
    }
    return !program.methods(List.of(signature)).isEmpty()
        || !program.calls(List.of(signature)).isEmpty();
  }

  private boolean hasPackage(Glob name) {
    return hasType(type -> name.matches(Selection.packageOf(type)), name);
  }

  /** File by file, as the first one nearly always has the answer. */
  private boolean hasType(Predicate<Type> wanted, Glob name) {
    Set<SourceFile> files = new TreeSet<>(Comparator.comparing(SourceFile::path));
    files.addAll(candidates.mentioning(name));
    if (name.isLiteral()) {
      files.addAll(program.filesHolding(name.text()));
    }
    for (SourceFile file : files) {
      List<SourceFile> one = List.of(file);
      if (program.namedClassesIn(one).stream()
              .anyMatch(
                  type ->
                      wanted.test(type.type())
                          || TypeUses.ofDeclarations(type).map(TypeUses.Use::type).anyMatch(wanted))
          || program.methodsIn(one).stream()
              .filter(method -> !method.isGenerated())
              .flatMap(TypeUses::of)
              .map(TypeUses.Use::type)
              .anyMatch(wanted)) {
        return true;
      }
    }
    return false;
  }

  /** The nearest of the classes in the same package, or of the same simple name. */
  private String typeHint(Glob type) {
    if (!type.isLiteral() || program.type(type.text(), null).source() != null) {
      return "";
    }
    List<String> segments = List.of(type.text().split("\\.", -1));
    String[] last =
        segments.subList(Math.max(0, segments.size() - 2), segments.size()).toArray(String[]::new);
    String simpleName = last[last.length - 1];
    return Spelling.hint(
        type.text(),
        program.namedClassesIn(program.filesMentioning(last)).stream()
            .filter(each -> Spelling.isNear(simpleName, each.simpleName()))
            .map(ClassDef::name)
            .toList());
  }

  private String memberHint(Signature signature) {
    Glob member = signature.member();
    ClassDef type =
        signature.type().isLiteral() ? program.type(signature.type().text(), null).source() : null;
    if (member == null || type == null) {
      return "";
    }
    return Spelling.hint(
        member.text(),
        type.methods().stream().map(Method::name).filter(name -> !member.matches(name)).toList());
  }
}
