package dev.faultline.gradle;

import java.io.IOException;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.Optional;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;
import org.gradle.api.tasks.options.Option;

/** Records today's findings, so that only new ones fail. */
@UntrackedTask(because = "It writes a file that is kept with the sources")
public abstract class BaselineTask extends EngineTask {
  /** Whether to remove only the entries whose findings are gone, and admit no new finding. */
  @Input
  @Optional
  @Option(option = "prune", description = "Only remove the findings that are gone; add none.")
  public abstract Property<Boolean> getPrune();

  @TaskAction
  void write() throws IOException {
    run(
        getPrune().getOrElse(false)
            ? EngineWork.Goal.PRUNE_BASELINE
            : EngineWork.Goal.RECORD_BASELINE,
        null);
  }
}
