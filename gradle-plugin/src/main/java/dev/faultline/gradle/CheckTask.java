package dev.faultline.gradle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.tasks.InputFile;
import org.gradle.api.tasks.OutputFile;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.VerificationException;
import org.gradle.work.DisableCachingByDefault;

/** Prints the findings of the projects that it answers for, and fails on them. */
@DisableCachingByDefault(because = "It only reads one small file")
public abstract class CheckTask extends DefaultTask {
  /** What the analysis came to for these projects. */
  @InputFile
  @PathSensitive(PathSensitivity.NONE)
  public abstract RegularFileProperty getVerdict();

  /** A file that exists once they have passed, without which the task is never up to date. */
  @OutputFile
  public abstract RegularFileProperty getPassed();

  @TaskAction
  void check() throws IOException {
    Path passed = getPassed().get().getAsFile().toPath();
    Files.deleteIfExists(passed);
    Verdict verdict = Verdict.read(getVerdict().get().getAsFile().toPath());
    verdict.print(getLogger());
    if (!verdict.failure().isEmpty()) {
      throw new VerificationException(verdict.failure());
    }
    Files.createFile(passed);
  }
}
