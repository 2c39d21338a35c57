package dev.faultline.gradle;

import java.io.IOException;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.TaskAction;
import org.gradle.work.DisableCachingByDefault;

/** Analyses the build once, and writes the reports and the verdicts. No finding fails this task. */
@DisableCachingByDefault(because = "The engine has a cache of its own")
public abstract class AnalyzeTask extends EngineTask {
  /** Watches the rulesets and baselines too, which only the engine can name. */
  public AnalyzeTask() {
    getOutputs()
        .upToDateWhen(
            task -> Stamps.hold(((AnalyzeTask) task).getVerdicts().get().getAsFile().toPath()));
  }

  /** Where the reports go, {@code build/reports/faultline} of the root project by default. */
  @OutputDirectory
  public abstract DirectoryProperty getReports();

  @Override
  @OutputDirectory
  public abstract DirectoryProperty getVerdicts();

  @TaskAction
  void analyze() throws IOException {
    run(EngineWork.Goal.CHECK, getReports().get().getAsFile());
  }
}
