package dev.faultline.source;

import dev.faultline.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files of one check, with an index that says which Java files are worth parsing. */
public final class Sources {
  private final List<SourceModule> modules;
  private final List<SourceFile> all = new ArrayList<>();
  private final List<SourceFile> java;
  private final Map<String, Set<String>> closures = new HashMap<>();
  private final Map<String, List<SourceFile>> byWord = new HashMap<>();
  private final Map<String, List<SourceFile>> byType = new HashMap<>();
  private final Map<String, List<Carrier>> carriers = new HashMap<>();
  private final Set<Problem> problems = ConcurrentHashMap.newKeySet();
  private final Set<SourceFile> refused = ConcurrentHashMap.newKeySet();
  private final Set<SourceFile> namingFaultline = ConcurrentHashMap.newKeySet();
  private final Set<String> warnings = ConcurrentHashMap.newKeySet();

  public Sources(List<SourceModule> modules) {
    this.modules = modules;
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
  all.add(new SourceFile(all.size(), each.getKey(), each.getValue(), applications)); }
java = all.stream().filter(file -> file.isJava() && !file.isTest()).toList();
    index();
  }

  public List<SourceModule> modules() {
    return modules;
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
    return byWord.getOrDefault(word, List.of());
  }

  /** The ways to get hold of a type of this simple name without naming it. Strings have none. */
  public List<Carrier> carriersOf(String simpleName) {
    return carriers.getOrDefault(simpleName, List.of());
  }

  /** Every word of the index. */
  public Set<String> words() {
    return byWord.keySet();
  }

  /** The files that declare a top-level type of this qualified name. */
  public List<SourceFile> declaring(String typeName) {
    return byType.getOrDefault(typeName, List.of());
  }

  /** Whether code in one file can compile against the other. */
  public boolean sees(SourceFile from, SourceFile target) {
    return closures.getOrDefault(from.module().name(), Set.of()).contains(target.module().name());
  }

  /** A file's text. If it cannot be read, that is recorded as a problem and the text is empty. */
  public String text(SourceFile file) {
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
      return file.text();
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
    return !file.isJava() || file.isTest() || namingFaultline.contains(file);
  }

  /** Records why the check is not whole. */
  public void problem(Problem problem) {
    problems.add(problem);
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
  }

  public List<String> warnings() {
    return warnings.stream().sorted().toList();
  }

  private void index() {
    // In batches, so that only a few files' word sets are in memory at once.
    int batch = 512;
    Queue<Lexicon> lexicons = new ConcurrentLinkedQueue<>();
    for (int from = 0; from < java.size(); from += batch) {
      List<SourceFile> files = java.subList(from, Math.min(java.size(), from + batch));
      Map<SourceFile, Outline> outlines = new ConcurrentHashMap<>();
      Workers.forEach(files, file -> outlines.put(file, outline(file, lexicons)));
      for (SourceFile file : files) {
        Outline outline = Objects.requireNonNull(outlines.get(file));
        outline
            .words()
            .forEach(word -> byWord.computeIfAbsent(word, key -> new ArrayList<>(2)).add(file));
        outline
            .carriers()
            .forEach(
                (type, words) ->
                    carriers.computeIfAbsent(type, key -> new ArrayList<>()).addAll(words));
        outline
            .types()
            .forEach(type -> byType.computeIfAbsent(type, key -> new ArrayList<>(1)).add(file));
      }
    }
  }

  private Outline outline(SourceFile file, Queue<Lexicon> idle) {
    Lexicon lexicon = Objects.requireNonNullElseGet(idle.poll(), Lexicon::new);
    try {
      String text = text(file);
      // UTF-16 read as a one-byte encoding would otherwise pass as a file without a word in it.
      if (text.lastIndexOf('\0', 8) >= 0) {
        throw new SyntaxException(
            1,
            "The file is not in the encoding "
                + file.module().encoding()
                + "; it looks like UTF-16.");
      }
      if (Stream.of("aultline", "aultLine", "AULTLINE").anyMatch(text::contains)) {
        namingFaultline.add(file);
      }
      return Outliner.scan(file, new JavaText(text), lexicon);
    } catch (SyntaxException e) {
      refused.add(file);
      problem(e.in(file));
      return new Outline("", List.of(), List.of(), Map.of());
    } finally {
      idle.add(lexicon);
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
