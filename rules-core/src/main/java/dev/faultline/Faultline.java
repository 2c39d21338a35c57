package dev.faultline;

import dev.faultline.engine.Check;
import dev.faultline.engine.Rulesets;
import dev.faultline.fix.Fixer;
import dev.faultline.report.Report;
import dev.faultline.report.Root;
import dev.faultline.report.Version;
import dev.faultline.report.gate.Baseline;
import dev.faultline.report.gate.Since;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.ruleset.RulesetLoader;
import dev.faultline.source.SourceModule;
import dev.faultline.source.layout.FolderLayout;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The checker. An instance is reusable and thread-safe. */
public final class Faultline {
  private final Supplier<Rulesets> rulesets;
  private final List<Path> classpath;
  private final @Nullable Charset encoding;
  private final FailOn failOn;
  private final boolean useBaseline;
  private final boolean requireJava;
  private final @Nullable Path baseline;
  private final @Nullable String since;
  private final @Nullable Path cache;
  private final Consumer<String> progress;

  private Faultline(Builder builder) {

    RulesetLoader loader = RulesetLoader.withJars(builder.classpath);
    Ruleset ruleset =
        loader.read(
            Objects.requireNonNullElse(builder.ruleset, RulesetLoader.DEFAULT), Path.of(""));
    rulesets =
        builder.ruleset == null
            ? () -> Rulesets.nearest(loader, ruleset)
            : () -> Rulesets.fixed(ruleset);
    classpath = builder.classpath;
    encoding = builder.encoding;
    failOn = builder.failOn;
    useBaseline = builder.useBaseline;
    requireJava = builder.requireJava;
    baseline = builder.baseline;
    since = builder.since;
    cache = builder.cache;
    progress = builder.progress;
  }

  /** Starts with the defaults that each method of {@link Builder} names. */
  public static Builder builder() {
    return new Builder();
  }

  /** The version of this Faultline. */
  public static String version() {
    return Version.current();
  }

  /** Checks one folder or file. See {@link #check(List)}. */
  public Result check(Path path) {
    return check(List.of(path));
  }

  /**
   * Checks folders and files, which need never have been compiled. Where a path is part of a larger
   * build, calls are followed into the rest of it, and only the path is reported on.
   *
   * @throws FaultlineException if the check cannot be done. A source that cannot be read does not
   *     throw: see {@link Result#problems}
   */
  public Result check(List<Path> paths) {
    List<SourceModule> modules = modules(paths);
    Baseline accepted = useBaseline ? readBaseline(modules) : null;
    Report report = analyse(modules).failingOn(failOn);
    if (accepted != null) {
      report = accepted.apply(report);
    }
    if (since != null) {
      progress.accept("Comparing with " + since);
      report =
          Since.apply(
              report, modules, since, old -> check(old, rulesets.get()).readingCacheOnly().run());
    }
    return new Result(report);
  }

  /**
   * Writes today's findings to the baseline, so that only new ones count from now on. Entries for
   * files outside the paths stay.
   *
   * @throws FaultlineException if the check is not whole; the file is then left as it was
   */
  public BaselineChange recordBaseline(List<Path> paths) {
    Report report = analyse(modules(paths));
    return Baseline.record(report, baselineFile(report.root()));
  }

  /**
   * Removes from the baseline the findings that the code no longer has, and admits no new one.
   *
   * @throws FaultlineException if the check is not whole; the file is then left as it was
   */
  public BaselineChange pruneBaseline(List<Path> paths) {
    Report report = analyse(modules(paths));
    return Baseline.prune(report, baselineFile(report.root()));
  }

  /**
   * Makes the mechanical changes that mend the findings which count, in the files under the paths.
   * An edit is only written once a check has shown that it mends its finding and adds none.
   *
   * @throws FaultlineException if the check cannot be done
   */
  public FixResult fix(List<Path> paths) {
    return fix(modules(paths), true);
  }

  /** Says what {@link #fix} would do, and writes nothing. */
  public FixResult previewFix(List<Path> paths) {
    return fix(modules(paths), false);
  }

  private FixResult fix(List<SourceModule> modules, boolean write) {
    Baseline accepted = useBaseline ? readBaseline(modules) : null;
    Function<List<SourceModule>, Report> plain =
        sources -> check(sources, rulesets.get()).readingCacheOnly().run();
    return Fixer.run(
        modules,
        sources -> {
          Report all = plain.apply(sources);
          Report report = accepted == null ? all : accepted.apply(all);
          return since == null ? report : Since.apply(report, sources, since, plain);
        },
        write);
  }

  private List<SourceModule> modules(List<Path> paths) {
    if (paths.isEmpty()) {
      throw new FaultlineException("There is no path to check.");
    }
    progress.accept("Finding the sources");
    List<SourceModule> modules = FolderLayout.of(paths, classpath, encoding);
    if (requireJava) {
      FolderLayout.requireJava(paths, modules);
    }
    return modules;
  }

  private Report analyse(List<SourceModule> modules) {
    return check(modules, rulesets.get()).run();
  }

  private Check check(List<SourceModule> modules, Rulesets chosen) {
    return new Check(modules, chosen, cache, progress);
  }

  private Baseline readBaseline(List<SourceModule> modules) {
    Path file = baselineFile(Root.of(modules));
    return baseline == null ? Baseline.readIfPresent(file) : Baseline.read(file);
  }

  private Path baselineFile(Path root) {
    return baseline == null ? Baseline.defaultFile(root) : baseline;
  }

  /** Collects the settings of a {@link Faultline}. */
  public static final class Builder {
    private @Nullable String ruleset;
    private List<Path> classpath = List.of();
    private @Nullable Charset encoding;
    private FailOn failOn = FailOn.ERROR;
    private boolean useBaseline = true;
    private boolean requireJava;
    private @Nullable Path baseline;
    private @Nullable String since;
    private @Nullable Path cache;
    private Consumer<String> progress = stage -> {};

    private Builder() {}

    /**
     * Sets the ruleset: a built-in name, a file, or {@code classpath:PATH}. By default each module
     * uses the nearest {@code faultline.yml} at or above it, else {@code recommended}.
     */
    public Builder ruleset(String nameOrFile) {
      ruleset = nameOrFile;
      return this;
    }

    /**
     * Sets the jars that the sources compile against, none by default. They sharpen name resolution
     * and may hold rulesets.
     */
    public Builder classpath(List<Path> jars) {
      classpath = List.copyOf(jars);
      return this;
    }

    /** Sets the encoding of the sources. By default it is what a module's POM says, else UTF-8. */
    public Builder encoding(Charset charset) {
      encoding = charset;
      return this;
    }

    /** Makes a folder without Java an error, as on the command line. By default it is a warning. */
    public Builder requireJava() {
      requireJava = true;
      return this;
    }

    /** Sets the level that {@link Result#passed} goes by, {@link FailOn#ERROR} by default. */
    public Builder failOn(FailOn level) {
      failOn = level;
      return this;
    }

    /**
     * Sets the baseline, which must exist for a check. By default it is {@code
     * faultline-baseline.json} at the project's root, if that exists.
     */
    public Builder baseline(Path file) {
      baseline = file;
      useBaseline = true;
      return this;
    }

    /** Makes checks count the findings in the baseline too. */
    public Builder ignoreBaseline() {
      useBaseline = false;
      return this;
    }

    /** Makes checks count only the findings that the code at a git ref did not have. */
    public Builder since(String gitRef) {
      since = gitRef;
      return this;
    }

    /**
     * Sets a folder in which parsed files and findings are kept between checks. Several projects
     * can share it. By default there is none.
     */
    public Builder cache(Path folder) {
      cache = folder;
      return this;
    }

    /** Sets a listener that is told, from any thread, the name of each stage as it starts. */
    public Builder progress(Consumer<String> listener) {
      progress = listener;
      return this;
    }

    /** Loads and checks the ruleset, and throws {@link FaultlineException} if it has mistakes. */
    public Faultline build() {
      return new Faultline(this);
    }
  }
}
