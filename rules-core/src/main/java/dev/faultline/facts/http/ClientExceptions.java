package dev.faultline.facts.http;

import dev.faultline.program.Annotation;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.ruleset.Model;
import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Says which exception a client raises for a status or for an I/O failure. */
final class ClientExceptions {
  private final Program program;

  ClientExceptions(Program program) {
    this.program = program;
  }

  @Nullable Type onStatus(HttpCall request, int status) {
    Type general = named(request, "status-error");
    if (general == null || status < 400) {
      return null;
    }
    Type narrowest = general;
    int narrowestRange = Integer.MAX_VALUE;
    for (Model model : program.models().role("http-status-error")) {
      int min = model.number("min", 0);
      int max = model.number("max", 0);
      if (min <= status && status <= max && max - min < narrowestRange) {
        Type type = typeOf(model.signature().type().text(), request);
        if (program.isSubtype(type, general.name())) {
          narrowest = type;
          narrowestRange = max - min;
        }
      }
    }
    return narrowest;
  }

  /** Of several names for one exception, the one in the package family that the code uses. */
  @Nullable Type named(HttpCall request, String detail) {
    String used = request.call().ownerType().name();
    Method declared = request.call().method();
    Annotation mapping = declared == null ? null : ClientInterfaces.mapping(declared);
    String near = mapping != null ? mapping.name() : used;
    return request.details().list(detail).stream()
        .max(
            Comparator.comparingInt((String name) -> sharedPrefix(name, near))
                .thenComparingInt(name -> -name.length()))
        .map(name -> typeOf(name, request))
        .orElse(null);
  }

  private Type typeOf(String name, HttpCall request) {
    return program.type(name, request.place().file());
  }

  private static int sharedPrefix(String first, String second) {
    int mismatch = Arrays.mismatch(first.split("\\.", -1), second.split("\\.", -1));
    return mismatch < 0 ? Integer.MAX_VALUE : mismatch;
  }
}
