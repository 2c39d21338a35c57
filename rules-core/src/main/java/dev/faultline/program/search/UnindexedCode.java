package dev.faultline.program.search;

import dev.faultline.parse.Node;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Method;
import dev.faultline.program.resolve.DeclarationIndex;
import dev.faultline.source.SourceFile;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Answers searches from code that is parsed whole. For the whole program, it is the yardstick for
 * the searches by words.
 */
public final class UnindexedCode {
  private final List<ClassDef> classes;
  private final Map<String, Set<Method>> byName = new HashMap<>();

  public UnindexedCode(DeclarationIndex.Contents all) {
    classes = all.classes();
    for (Method method : all.methods()) {
      for (Node node : method.nodes()) {
        byName.computeIfAbsent(node.text(), name -> new LinkedHashSet<>()).add(method);
      }
    }
  }

  public List<ClassDef> classes() {
    return classes;
  }

  public List<Method> methodsNaming(List<SourceFile> files, String name) {
    Map<SourceFile, List<Method>> byFile =
        byName.getOrDefault(name, Set.of()).stream()
            .collect(Collectors.groupingBy(method -> method.owner().file()));
    return files.stream().flatMap(file -> byFile.getOrDefault(file, List.of()).stream()).toList();
  }
}
