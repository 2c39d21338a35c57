package dev.faultline.source;

import dev.faultline.Problem;
import dev.faultline.ruleset.Glob;
import dev.faultline.source.cache.Reads;
import dev.faultline.source.index.Carrier;
import dev.faultline.source.index.Lexicon;
import dev.faultline.source.index.Outline;
import dev.faultline.source.index.Outliner;
import dev.faultline.source.index.WordIndex;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files of one check or of one of its {@link Islands}, with an index that says which Java files
 * are worth parsing.
 */
public final class Sources {
  private final @Nullable Sources whole;
  private final List<SourceModule> modules;
  private final List<SourceFile> all;
  private final List<SourceFile> java;
  private final Map<String, Set<String>> closures;
  private final Reads reads;
  private final Set<Problem> problems = ConcurrentHashMap.newKeySet();
  private final Set<Problem> syntaxErrors = ConcurrentHashMap.newKeySet();
  private final Set<SourceFile> refused = ConcurrentHashMap.newKeySet();

  private final Set<String> warnings = ConcurrentHashMap.newKeySet();
  private final LombokConfig lombok = new LombokConfig(this);
  private @Nullable WordIndex index;

  public Sources(List<SourceModule> modules) {
    this.whole = null;
    this.modules = modules;
    this.all = new ArrayList<>();
    this.closures = new HashMap<>();
    this.reads = new Reads();
    Map<String, SourceModule> byName =
        modules.stream().collect(Collectors.toMap(SourceModule::name, module -> module));
    modules.forEach(
        module -> closures.put(module.name(), closure(module, byName, new HashSet<>())));
    Map<String, Applications> holders = Applications.of(modules, closures);
    List<Map.Entry<SourceModule.Entry, SourceModule>> listed = new ArrayList<>();
    modules.forEach(module -> module.files().forEach(file -> listed.add(Map.entry(file, module))));
    listed.sort(Comparator.comparing(each -> each.getKey().path()));
    for (Map.Entry<SourceModule.Entry, SourceModule> each : listed) {
      Applications applications = Objects.requireNonNull(holders.get(each.getValue().name()));
      all.add(new SourceFile(all.size(), each.getKey(), each.getValue(), applications));
    }
    java = all.stream().filter(file -> file.isJava() && !file.isTest()).toList();
  }

  private Sources(Sources whole, List<SourceModule> modules) {
    Set<String> names = modules.stream().map(SourceModule::name).collect(Collectors.toSet());
    this.whole = whole;
    this.modules = modules;
    this.all = whole.all.stream().filter(file -> names.contains(file.module().name())).toList();
    this.java = whole.java.stream().filter(file -> names.contains(file.module().name())).toList();
    this.closures = whole.closures;
    this.reads = whole.reads;
  }

  /**
   * Some of the modules, with an index of their own. Their problems and warnings count here too.
   */
  public Sources only(Predicate<SourceModule> wanted) {
    return new Sources(this, modules.stream().filter(wanted).toList());
  }

  public List<SourceModule> modules() {
    return modules;
  }

  /** The jars and class folders of all the modules, each once. */
  public List<Path> classpath() {
    return modules.stream().flatMap(module -> module.classpath().stream()).distinct().toList();
  }

  /** Every file, tests and resources included, sorted by path. */
  public List<SourceFile> all() {
    return all;
  }

  /** The Java files of the program, which leaves out tests. */
  public List<SourceFile> java() {
    return java;
  }

  /** The Java files whose {@link Outline} has this word, sorted by path. */
  public List<SourceFile> mentioning(String word) {
    return index().mentioning(word);
  }

  /** Whether some Java file has a word. Use it only to decide whether to go on and ask which. */
  public boolean hasWord(String word) {
    return index().has(word);
  }

  /** The Java files with a word that matches. */
  public Set<SourceFile> mentioning(Glob pattern) {
    FileSet files = new FileSet(this);
    for (String word : pattern.isLiteral() ? List.of(pattern.text()) : index().wordsLike(pattern)) {
      files.addAll(mentioning(word));
    }
    return files;
  }

  /** The ways to get hold of a type of this simple name without naming it. Strings have none. */
  public List<Carrier> carriersOf(String simpleName) {
    return index().carriersOf(simpleName);
  }

  /** The files that declare a top-level type of this qualified name. */
  public List<SourceFile> declaring(String typeName) {
    return index().declaring(typeName);
  }

  /**
   * The version of a {@code group:artifact} that a file's module has, itself or through another:
   * empty if it is not known, and null if no jar's name and no build file shows the library.
   */
  public @Nullable String library(SourceFile near, String coordinates) {
    Set<String> seen = closures.getOrDefault(near.module().name(), Set.of());
    return Stream.concat(
            Stream.of(near.module()), modules.stream().filter(each -> seen.contains(each.name())))
        .map(module -> module.library(coordinates))
        .filter(Objects::nonNull)
        .min(Comparator.comparing(String::isEmpty))
        .orElse(null);
  }

  public LombokConfig lombok() {
    return lombok;
  }

  /** The checksum of a file as this check first read it. */
  public long checksum(SourceFile file) {
    if (reads.of(file) == null) {
      String unused = read(file, Use.NONE);
    }
    Reads.Read read = reads.of(file);
    return read == null ? 0 : read.checksum();
  }

  /** Whether code in one file can compile against the other. */
  public boolean sees(SourceFile from, SourceFile target) {
    return closures.getOrDefault(from.module().name(), Set.of()).contains(target.module().name());
  }

  /** A file's text. If it cannot be read, that is recorded as a problem and the text is empty. */
  public String text(SourceFile file) {
    return read(file, Use.TEXT);
  }

  /** A parsed Java file's text, for one who looks only at the code that was parsed. */
  public String parsedText(SourceFile file) {
    return read(file, Use.PARSED);
  }

  /** A Java file's text, for the parser, which goes on to note what it skips. */
  public JavaText toParse(SourceFile file, Skipped skipped) {
    reads.parsing(file, skipped);
    return new JavaText(read(file, Use.PARSED));
  }

  /**
   * Looks for something in a Java file outside its comments. After a look at its {@link #text}, an
   * edit to a comment would void the cached findings.
   */
  public boolean codePasses(SourceFile file, Predicate<String> search) {
    String text = read(file, Use.CODE);
    return search.test(text) && search.test(new Code(text).text());
  }

  public String read(SourceFile file, Use use) {
    try {
      if (file.size() > Limits.MAX_FILE_MEGABYTES << 20) {
        problem(
            new Problem(
                file.path(),
                0,
                "The file is larger than "
                    + Limits.MAX_FILE_MEGABYTES
                    + " MB, which is the limit."
                    + Limits.WAY_OUT));
        return "";
      }
      SourceFile.Content content = file.read();
      reads.add(file, use, content);
      return content.text();
    } catch (IOException e) {
      problem(new Problem(file.path(), 0, "Cannot read the file: " + e));
      return "";
    }
  }

  /** Whether a Java file is so plainly broken that it has been recorded as a problem unparsed. */
  public boolean isRefused(SourceFile file) {
    return refused.contains(file);
  }

  /** False only for a file that surely holds no suppression, which spares reading it again. */
  public boolean mayNameFaultline(SourceFile file) {
    Reads.Read read = reads.of(file);
    return read == null || read.namesFaultline() || reads.sawChange();
  }

  /** Records why the check is not whole. */
  public void problem(Problem problem) {
    problems.add(problem);
    if (whole != null) {
      whole.problem(problem);
    }
  }

  /** Records a problem that follows from a file's text alone, and lasts until that is edited. */
  public void syntaxError(SourceFile file, SyntaxException error) {
    Problem problem = error.in(file);
    String unused = read(file, Use.TEXT);
    syntaxErrors.add(problem);
    problem(problem);
  }

  /** Whether every problem, if there is any, is a {@link #syntaxError}. */
  public boolean hasOnlySyntaxErrors() {
    return syntaxErrors.containsAll(problems);
  }

  public List<Problem> problems() {
    return problems.stream()
        .sorted(
            Comparator.comparing(Problem::file)
                .thenComparingInt(Problem::line)
                .thenComparing(Problem::message))
        .toList();
  }

  /** Records something that the user should know although the check goes on. */
  public void warn(String warning) {
    warnings.add(warning);
    if (whole != null) {
      whole.warn(warning);
    }
  }

  public List<String> warnings() {
    return warnings.stream().sorted().toList();
  }

  /** Reads every Java file, unless that has been done. Broken files become problems. */
  public void scan() {
    WordIndex unused = index();
  }

  /** Frees the memory of the index once nothing more will be asked. */
  public void dropIndex() {
    index = null;
  }

  /** False if a file was edited while the check was reading it. */
  public boolean wereSteady() {
    return !reads.sawChange();
  }

  public boolean wasSteady(SourceFile file) {
    return !reads.sawChange(file);
  }

  /** Every file of the whole check, by its {@link SourceFile#number number}. */
  public List<SourceFile> numbered() {
    return whole == null ? all : whole.numbered();
  }

  public Reads reads() {
    return reads;
  }

  public WordIndex index() {
    if (index == null) {
      index = new WordIndex(java, this::outline);
    }
    return index;
  }

  public Outline outline(SourceFile file, Lexicon lexicon) {
    try {
      String text = read(file, Use.WORDS);
      // UTF-16 read as a one-byte encoding would otherwise pass as a file without a word in it.
      if (text.lastIndexOf('\0', 8) >= 0) {
        throw new SyntaxException(
            1,
            "The file is not in the encoding "
                + file.module().encoding()
                + "; it looks like UTF-16.");
      }
      return Outliner.scan(file, new JavaText(text), lexicon);
    } catch (SyntaxException e) {
      refused.add(file);
      syntaxError(file, e);
      return new Outline("", List.of(), List.of(), Map.of());
    }
  }

  private static Set<String> closure(
      SourceModule module, Map<String, SourceModule> byName, Set<String> seen) {
    if (seen.add(module.name())) {
      module.dependencies().stream()
          .map(byName::get)
          .filter(Objects::nonNull)
          .forEach(next -> closure(next, byName, seen));
    }
    return seen;
  }
}
