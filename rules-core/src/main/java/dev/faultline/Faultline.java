package dev.faultline;

import dev.faultline.engine.Check;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.ruleset.RulesetLoader;
import dev.faultline.source.FolderLayout;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** The checker. An instance is reusable and thread-safe. */
public final class Faultline {
  private final Ruleset ruleset;
  private final List<Path> classpath;
  private final Charset encoding;

  private Faultline(Builder builder) {
    ruleset = RulesetLoader.load(builder.ruleset);
    classpath = builder.classpath;
    encoding = builder.encoding;
  }

  /** Starts with the ruleset {@code recommended}, no classpath and UTF-8. */
  public static Builder builder() {
    return new Builder();
  }

  /** Checks the sources in a folder, which need never have been compiled. */
  public Result check(Path folder) {
    return new Check(FolderLayout.of(folder, classpath, encoding), ruleset).run();
  }

  /** Collects the settings of a {@link Faultline}. */
  public static final class Builder {
    private String ruleset = "recommended";
    private List<Path> classpath = List.of();
    private Charset encoding = StandardCharsets.UTF_8;

    private Builder() {}

    /** Sets the ruleset: a built-in name or the path of a file. */
    public Builder ruleset(String nameOrFile) {
      ruleset = nameOrFile;
      return this;
    }

    /** Sets the jars that the sources compile against. They sharpen name resolution. */
    public Builder classpath(List<Path> jars) {
      classpath = List.copyOf(jars);
      return this;
    }

    /** Sets the encoding of the sources. */
    public Builder encoding(Charset charset) {
      encoding = charset;
      return this;
    }

    /** Loads and checks the ruleset, and throws {@link FaultlineException} if it has mistakes. */
    public Faultline build() {
      return new Faultline(this);
    }
  }
}
