package dev.faultline.fix;

import dev.faultline.Problem;
import dev.faultline.parse.Units;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.ruleset.Models;
import dev.faultline.source.SourceModule;
import dev.faultline.source.SourceModule.Entry;
import dev.faultline.source.Sources;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The sources, with edited texts that stand in for some of the files on disk. */
record Overlay(List<SourceModule> onDisk, Map<Path, String> texts) {
  Overlay with(Map<Path, String> more) {
    Map<Path, String> all = new HashMap<>(texts);
    all.putAll(more);
    return new Overlay(onDisk, all);
  }

  List<SourceModule> modules() {
    return modules(file -> true);
  }

  /** Those of some files that do not parse. A check only parses the bodies that it needs. */
  Set<Path> broken(Set<Path> files, Models models) {
    Sources sources = new Sources(modules(files::contains));
    for (Method method :
        new Program(sources, new Units(sources), models).methodsIn(sources.java())) {
      method.code().forEach(node -> {});
    }
    return sources.problems().stream().map(Problem::file).collect(Collectors.toSet());
  }

  private List<SourceModule> modules(Predicate<Path> wanted) {
    return onDisk.stream()
        .map(
            module ->
                module.withFiles(
                    module.files().stream()
                        .filter(file -> wanted.test(file.path()))
                        .map(this::edited)
                        .toList()))
        .toList();
  }

  private Entry edited(Entry file) {
    String text = texts.get(file.path());
    return text == null ? file : new Entry(file.path(), file.origin(), file.requested(), text);
  }
}
