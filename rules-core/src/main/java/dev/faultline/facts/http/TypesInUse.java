package dev.faultline.facts.http;

import dev.faultline.program.Value;
import dev.faultline.source.SourceFile;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/**
 * Says how near to a request the sources use a library's type, which shows what stack it runs on.
 */
public final class TypesInUse {
  /** The nearest first. */
  public enum Distance {
    /** In a file of the chain of calls that leads to the request. */
    AROUND,
    IN_APPLICATION,
    NOWHERE
  }

  private TypesInUse() {}

  public static Distance distance(Value request, Collection<String> types) {
    Set<SourceFile> files = new HashSet<>();
    types.forEach(type -> files.addAll(request.program().filesHolding(type)));
    for (Value step = request; step != null; step = step.frame().caller()) {
      if (files.contains(step.frame().method().owner().file())) {
        return Distance.AROUND;
      }
    }
    return files.stream()
            .anyMatch(file -> file.applications().overlaps(request.frame().applications()))
        ? Distance.IN_APPLICATION
        : Distance.NOWHERE;
  }
}
