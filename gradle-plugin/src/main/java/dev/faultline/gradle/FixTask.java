package dev.faultline.gradle;

import java.io.IOException;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.Optional;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;
import org.gradle.api.tasks.options.Option;

/** Mends the findings that have edits. */
@UntrackedTask(because = "It edits the sources")
public abstract class FixTask extends EngineTask {
  /** Whether to print the changes as a diff, and write nothing. */
  @Input
  @Optional
  @Option(option = "diff", description = "Print the changes as a diff, and write nothing.")
  public abstract Property<Boolean> getDiff();

  @TaskAction
  void fix() throws IOException {
    run(getDiff().getOrElse(false) ? EngineWork.Goal.PREVIEW_FIX : EngineWork.Goal.FIX, null);
  }
}
