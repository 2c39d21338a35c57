package dev.faultline.gradle;

import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.Property;

/**
 * The {@code faultline} block. What it leaves unset comes from the Gradle property {@code
 * faultline.NAME}, else from the nearest project above that sets it.
 */
public interface FaultlineExtension {
  /** Leaves the project unchecked. Calls into it from other projects are still followed. */
  Property<Boolean> getSkip();

  /** What fails the build: {@code error}, {@code warning}, {@code undecided} or {@code never}. */
  Property<String> getFailOn();

  /**
   * A built-in ruleset, a file, or {@code classpath:PATH} in the configuration {@code
   * faultlineRules}. By default the nearest {@code faultline.yml}, else {@code recommended}.
   */
  Property<String> getRuleset();

  /**
   * The accepted findings. By default {@code faultline-baseline.json} at the root, if it exists.
   */
  RegularFileProperty getBaseline();

  /** A git ref. Only findings that the code did not have when it parted from that ref count. */
  Property<String> getSince();
}
