package dev.faultline.facts.http;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Glob;
import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Signature;
import dev.faultline.source.SourceFile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the calls of clients that are generated during the build or come in a jar. */
final class GeneratedClients {
  private final Program program;
  private final List<Model> kinds;
  private final Map<Node, Optional<Model>> known = new HashMap<>();
  private @Nullable Set<SourceFile> files;

  GeneratedClients(Program program) {
    this.program = program;
    this.kinds =
        program.models().role("generated-client").stream()
            .filter(kind -> kind.text("twin") == null || !program.sources().classpath().isEmpty())
            .toList();
  }

  List<Value> calls() {
    return program.methodsIn(files()).stream()
        .flatMap(method -> method.frame().values(Kind.CALL).stream())
        .filter(call -> modelOf(call) != null)
        .toList();
  }

  /** The model by which a call is such a client's request, or null. */
  @Nullable Model modelOf(Value call) {
    if (!call.is(Kind.CALL) || !files().contains(call.frame().method().owner().file())) {
      return null;
    }
    Optional<Model> model = known.get(call.node());
    if (model == null) {
      Value plain = call.frame().method().frame().at(call.node());
      model = kinds.stream().filter(kind -> isRequest(plain, kind)).findFirst();
      known.put(call.node(), model);
    }
    return model.orElse(null);
  }

  /** The files that name such a client or the class around it, and those that inherit from them. */
  private Set<SourceFile> files() {
    if (files == null) {
      files = new HashSet<>();
      for (Model kind : kinds) {
        for (String name : kind.signature().toString().split("\\.", -1)) {
          files.addAll(program.sources().mentioning(new Glob(name)));
        }
      }
    }
    return files;
  }

  private boolean isRequest(Value call, Model kind) {
    Value receiver = call.receiver();
    if (receiver == null
        || isAmong(call.name(), kind.list("configures"))
        || !isClient(receiver, kind)) {
      return false;
    }
    String twin = kind.text("twin");
    return twin == null
        ? !call.arguments().isEmpty()
        : call.method() == null
            && program.declares(
                Signature.parse(call.ownerType().name() + "#" + operationOf(call, kind) + twin));
  }

  /** The name of the operation that a call sends. */
  static String operationOf(Value call, Model kind) {
    String twin = kind.text("twin", "");
    String name = call.name();
    return name.endsWith(twin) ? name.substring(0, name.length() - twin.length()) : name;
  }

  /** Without its class, a stub is known by its declared type or by the calls that make it. */
  private static boolean isClient(Value value, Model kind) {
    if (new Glob("**" + kind.signature()).matches(value.type().name())) {
      return true;
    }
    return !value.type().isKnown()
        && value.origins().stream()
            .filter(origin -> origin.is(Kind.CALL))
            .anyMatch(origin -> makesClient(origin, kind));
  }

  private static boolean makesClient(Value call, Model kind) {
    Value base = call.receiver();
    return isAmong(call.name(), kind.list("made-by"))
        || (base != null && isAmong(call.name(), kind.list("configures")) && isClient(base, kind));
  }

  private static boolean isAmong(String name, List<String> patterns) {
    return patterns.stream().anyMatch(pattern -> new Glob(pattern).matches(name));
  }
}
