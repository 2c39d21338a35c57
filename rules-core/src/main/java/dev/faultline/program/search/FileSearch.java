package dev.faultline.program.search;

import dev.faultline.parse.TypeDecl;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Memo;
import dev.faultline.program.Program;
import dev.faultline.ruleset.Glob;
import dev.faultline.ruleset.Signature;
import dev.faultline.source.FileSet;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import dev.faultline.source.index.Carrier;
import dev.faultline.source.index.Outline;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Narrows a search to the files whose words allow a match, so that only those are parsed. */
public final class FileSearch {

  private static final Pattern TOP_LEVEL =
      Pattern.compile("^([^.\\p{Lu}][^.]*(?:\\.[^.\\p{Lu}][^.]*)*)\\.\\p{Lu}[^.]*");

  /**
   * A member counts only in files that can hold its owner; the owner's owner is tested this far.
   */
  private static final int CARRIER_LEVELS = 1;

  private final Memo<Owner, Set<SourceFile>> owners =
      new Memo<>(this::findHolding, key -> Set.of());
  private final Map<String, Set<SourceFile>> packages = new HashMap<>();
  private final Program program;
  private final Sources sources;
  private final Map<String, Set<SourceFile>> holders = new HashMap<>();
  private final Map<String, Set<SourceFile>> possibleHolders = new HashMap<>();
  private final Map<String, Set<SourceFile>> directHolders = new HashMap<>();

  /** The type that has a carrier, to be followed through so many more levels of carriers. */
  private record Owner(String simpleName, int levels) {}

  public FileSearch(Program program) {
    this.program = program;
    this.sources = program.sources();
  }

  /** The files that may call what a signature names. */
  public Set<SourceFile> calling(Signature signature) {
    Glob member = signature.member();
    if (isModelledConstructor(signature)) {
      return createdAs(signature).stream()
          .flatMap(name -> sources.mentioning(Outline.called(name)).stream())
          .filter(holding(signature.type().text())::contains)
          .collect(Collectors.toCollection(() -> new FileSet(sources)));
    }
    Glob type = signature.type();
    if (!type.isLiteral() && isUnused(type) && !program.libraryLinks.handsOut(type)) {
      return Set.of();
    }
    if (createsObject(signature) && type.isLiteral()) {
      return holding(type.text());
    }
    Set<SourceFile> files =
        member == null || createsObject(signature)
            ? new FileSet(sources, sources.java())
            : sources.mentioning(new Glob(Outline.called(member.text())));
    if (type.isLiteral() && !holding(type.text()).containsAll(files)) {
      files.retainAll(possiblyHolding(type.text()));
    }
    return files;
  }

  /** The words of which a matching call has one, or {@code *} if it can be any. */
  public List<String> identifiersOf(Signature signature) {
    Glob member = signature.member();
    return isModelledConstructor(signature)
        ? createdAs(signature)
        : List.of(
            member == null || !member.isLiteral()
                ? "*"
                : createsObject(signature) ? member.text() : Outline.called(member.text()));
  }

  /** Whether it names the constructor of a library's type that the models describe. */
  private boolean isModelledConstructor(Signature signature) {
    return createsObject(signature)
        && program.models().types().containsKey(signature.type().text());
  }

  private static boolean createsObject(Signature signature) {
    Glob member = signature.member();
    return member != null && member.text().equals(Signature.CONSTRUCTOR);
  }

  private List<String> createdAs(Signature constructor) {
    String type = constructor.type().text();
    return Stream.concat(
            program.libraryLinks.subtypesOf(type).stream(),
            program.subtypes(type).stream().map(ClassDef::name))
        .map(name -> name.substring(name.lastIndexOf('.') + 1))
        .toList();
  }

  /** The files that may carry an annotation, themselves or through one of the project's own. */
  public Set<SourceFile> annotatedWith(Glob annotation) {
    String text = annotation.text();
    Set<SourceFile> files =
        new FileSet(
            sources,
            annotation.isLiteral()
                ? naming(text)
                : sources.mentioning(new Glob(text.substring(text.lastIndexOf('.') + 1))));
    for (SourceFile file : sorted(files)) {
      for (ClassDef type : program.declarations.topLevel(file)) {
        if (type.form() == TypeDecl.Form.ANNOTATION) {
          files.addAll(sources.mentioning(type.simpleName()));
        }
      }
    }
    return files;
  }

  /** The files in which a value of a type can turn up, by the sources and the models. */
  public Set<SourceFile> holding(String typeName) {
    return holders.computeIfAbsent(
        typeName, key -> holdingAny(program.libraryLinks.leadingTo(typeName)));
  }

  private Set<SourceFile> possiblyHolding(String typeName) {
    return possibleHolders.computeIfAbsent(
        typeName, key -> holdingAny(program.libraryLinks.possiblyLeadingTo(typeName)));
  }

  private Set<SourceFile> holdingAny(Set<String> typeNames) {
    Set<SourceFile> files = new FileSet(sources);
    for (String name : typeNames) {
      files.addAll(directHolders.computeIfAbsent(name, this::namingOrCarrying));
    }
    return files;
  }

  private Set<SourceFile> namingOrCarrying(String typeName) {
    Set<SourceFile> naming = new FileSet(sources, naming(typeName));
    Set<SourceFile> files = new FileSet(sources, naming);
    String simpleName = typeName.substring(typeName.lastIndexOf('.') + 1);
    addCarried(
        sources.carriersOf(simpleName).stream()
            .filter(
                carrier ->
                    naming.contains(carrier.file())
                        && (carrier.word() != null || !carrier.owner().equals(simpleName))),
        CARRIER_LEVELS,
        files);
    return files;
  }

  /** The files in path order, parsed. */
  public List<SourceFile> sorted(Collection<SourceFile> files) {
    List<SourceFile> sorted =
        program.searchesEveryFile() ? sources.java() : List.copyOf(new FileSet(sources, files));
    program.declarations.load(sorted);
    return sorted;
  }

  /** The files that can name a type. A member type may be inherited, and then needs no import. */
  List<SourceFile> naming(String typeName) {
    List<SourceFile> files = sources.mentioning(typeName.substring(typeName.lastIndexOf('.') + 1));
    Matcher top = TOP_LEVEL.matcher(typeName);
    if (files.isEmpty()
        || !top.find()
        || top.group(1).equals("java.lang")
        || (top.end() < typeName.length() && !sources.declaring(top.group()).isEmpty())) {
      return files;
    }
    return files.stream().filter(inReachOf(top.group(1))::contains).toList();
  }

  /**
   * Adds the files that can get hold of a type through its subtypes and the members that have it.
   */
  private void addCarried(Stream<Carrier> direct, int levels, Set<SourceFile> files) {
    Deque<Carrier> open = direct.collect(Collectors.toCollection(ArrayDeque::new));
    Set<String> subtypes = new HashSet<>();
    for (Carrier carrier = open.poll(); carrier != null; carrier = open.poll()) {
      if (carrier.word() != null) {
        addUsers(carrier.word(), carrier.owner(), levels, files);
      } else if (subtypes.add(carrier.owner())) {
        files.addAll(sources.mentioning(carrier.owner()));
        open.addAll(sources.carriersOf(carrier.owner()));
      }
    }
  }

  private void addUsers(String member, String owner, int levels, Set<SourceFile> files) {
    List<SourceFile> users = sources.mentioning(member);
    Set<SourceFile> near =
        levels == 0 || files.containsAll(users) ? null : owners.get(new Owner(owner, levels - 1));
    for (SourceFile file : users) {
      if (near == null || near.contains(file)) {
        files.add(file);
      }
    }
  }

  private Set<SourceFile> findHolding(Owner owner) {
    Set<SourceFile> files = new FileSet(sources, sources.mentioning(owner.simpleName()));
    addCarried(sources.carriersOf(owner.simpleName()).stream(), owner.levels(), files);
    return files;
  }

  /** Whether no file names the package in which a pattern's types lie. */
  private boolean isUnused(Glob types) {
    String text = types.text();
    int end = text.lastIndexOf('.', text.indexOf('*'));
    if (end <= 0 || text.startsWith("java.lang.")) {
      return false;
    }
    // A pattern for member types has their outer type between the package and the wildcard.
    Matcher outer = TOP_LEVEL.matcher(text.substring(0, end));
    return inReachOf(outer.find() ? outer.group(1) : text.substring(0, end)).isEmpty();
  }

  /** The files that import from a package, lie in it, or spell it out. */
  public Set<SourceFile> inReachOf(String packageName) {
    return packages.computeIfAbsent(
        packageName,
        key -> {
          Set<SourceFile> files =
              new FileSet(sources, sources.mentioning(Outline.imported(packageName)));
          files.addAll(sources.mentioning(Outline.IMPORTS_ANY));
          return files;
        });
  }
}
