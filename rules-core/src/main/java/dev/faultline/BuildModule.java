package dev.faultline;

import dev.faultline.source.Applications;
import dev.faultline.source.SourceModule;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One module of a {@link Build}: what it consists of, and how it is checked. It is immutable. */
public final class BuildModule {
  final SourceModule sources;
  final @Nullable Rules rules;
  final FailOn failOn;
  final @Nullable Path baseline;
  final @Nullable String since;

  private BuildModule(Builder builder) {
    ModuleFiles files = builder.files;
    rules = builder.rules;
    failOn = builder.failOn;
    baseline = builder.baseline;
    since = builder.since;
    sources =
        new SourceModule(
            builder.name,
            files.directory(),
            files.listing().files(),
            builder.dependencies,
            builder.deployable,
            builder.classpath,
            files.encoding(),
            files.listing().problems(),
            Stream.concat(files.listing().warnings().stream(), builder.warnings.stream()).toList());
  }

  /** Starts on a module that is only followed into. Its name must be unique in the build. */
  public static Builder builder(String name, ModuleFiles files) {
    return new Builder(name, files);
  }

  /** Whether a Maven module with this packaging and these plugins' artifact ids runs by itself. */
  public static boolean isDeployable(String packaging, List<String> plugins) {
    return Applications.isDeployable(packaging, plugins);
  }

  /** Collects what is known of a module. */
  public static final class Builder {
    private final String name;
    private final ModuleFiles files;
    private Set<String> dependencies = Set.of();
    private boolean deployable;
    private List<Path> classpath = List.of();
    private List<String> warnings = List.of();
    private @Nullable Rules rules;
    private FailOn failOn = FailOn.ERROR;
    private @Nullable Path baseline;
    private @Nullable String since;

    private Builder(String name, ModuleFiles files) {
      this.name = name;
      this.files = files;
    }

    /** Sets the names of the build's modules that its main code depends on. */
    public Builder dependsOn(Collection<String> modules) {
      dependencies = new TreeSet<>(modules);
      return this;
    }

    /** Sets whether it is an application even if other modules depend on it. */
    public Builder deployable(boolean isApplication) {
      deployable = isApplication;
      return this;
    }

    /** Sets the jars of its libraries, without those of the build's own modules. */
    public Builder classpath(List<Path> jars) {
      classpath = List.copyOf(jars);
      return this;
    }

    /** Sets what the reports should say of it, such as that a jar could not be resolved. */
    public Builder warnings(List<String> lines) {
      warnings = List.copyOf(lines);
      return this;
    }

    /** Has it checked. Modules with the same instance share one analysis. */
    public Builder checkedBy(Rules ruleset) {
      rules = ruleset;
      return this;
    }

    /** Sets the level at which it fails, {@link FailOn#ERROR} by default. */
    public Builder failOn(FailOn level) {
      failOn = level;
      return this;
    }

    /** Sets a baseline that must exist, or null for {@code faultline-baseline.json} at the root. */
    public Builder baseline(@Nullable Path file) {
      baseline = file;
      return this;
    }

    /** Sets a git ref whose findings do not count, or null. */
    public Builder since(@Nullable String gitRef) {
      since = gitRef;
      return this;
    }

    /** The module. */
    public BuildModule build() {
      return new BuildModule(this);
    }
  }
}
