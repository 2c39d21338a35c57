package dev.faultline.gradle;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.util.Properties;
import java.util.UUID;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.MapProperty;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.OutputFile;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;
import org.gradle.work.DisableCachingByDefault;

/** Writes a project's description. Only a project's own task may resolve its dependencies. */
@DisableCachingByDefault(because = "It holds absolute paths")
public abstract class DescribeTask extends DefaultTask {
  /** What it says. */
  @Input
  public abstract MapProperty<String, String> getValues();

  /** The sources and jars that it names. */
  @InputFiles
  @PathSensitive(PathSensitivity.ABSOLUTE)
  public abstract ConfigurableFileCollection getNamedFiles();

  /** Where it goes. */
  @OutputFile
  public abstract RegularFileProperty getFile();

  @TaskAction
  void describe() throws IOException {
    Properties properties = new Properties();
    properties.putAll(getValues().get());
    try (Writer out = Files.newBufferedWriter(getFile().get().getAsFile().toPath())) {
      // It must differ after each edit to a named file, since the analysis watches only this file.
      properties.store(out, UUID.randomUUID().toString());
    }
  }
}
