package dev.faultline.gradle;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.MapProperty;
import org.gradle.api.provider.Property;
import org.gradle.workers.WorkAction;
import org.gradle.workers.WorkParameters;

/**
 * The way into the worker process. Gradle itself loads this class, so it names none of the engine.
 */
public abstract class EngineWork implements WorkAction<EngineWork.Parameters> {
  /** What the engine is to do. */
  public enum Goal {
    CHECK,
    RECORD_BASELINE,
    PRUNE_BASELINE,
    FIX,
    PREVIEW_FIX
  }

  /** As {@link EngineTask} and {@link AnalyzeTask} describe them. */
  public interface Parameters extends WorkParameters {
    Property<Goal> getGoal();

    ConfigurableFileCollection getDescriptions();

    MapProperty<String, String> getGivenProperties();

    DirectoryProperty getVerdicts();

    DirectoryProperty getCache();

    DirectoryProperty getReports();
  }

  @Override
  public void execute() {
    try {
      new Goals(getParameters()).run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
