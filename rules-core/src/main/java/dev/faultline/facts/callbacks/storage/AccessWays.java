package dev.faultline.facts.callbacks.storage;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.storage.Access.Operation;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Annotation;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Signature;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells the calls that get at a database, and by which way. */
final class AccessWays {
  private final Program program;
  private final Mappers mappers;
  private final Map<Node, Optional<AccessWay>> ways = new HashMap<>();

  /** The ways in which code gets at a database. */
  enum Way {
    /** The call is given its statement, or runs one that was prepared. */
    STATEMENT,
    /** The method has its statement in an annotation or a mapper file. */
    DECLARED,
    /** The library derives the statement from the method's name, an entity or criteria. */
    DERIVED
  }

  /** How one call gets there, whatever its frame. */
  record AccessWay(Way way, Model model, List<String> statement) {
    /** What the call does, unless its statement shows otherwise. */
    Operation operation() {
      String does = model.text("does", "write");
      return does.equals("save")
          ? Operation.UPSERT
          : Operation.valueOf(does.toUpperCase(Locale.ROOT));
    }
  }

  AccessWays(Observations observations) {
    this.program = observations.program();
    this.mappers = new Mappers(observations);
  }

  /** Null if the value is no such call. */
  @Nullable AccessWay of(Value value) {
    if (!value.is(Kind.CALL)) {
      return null;
    }
    Optional<AccessWay> route = ways.get(value.node());
    if (route == null) {
      route = Optional.ofNullable(find(value));
      ways.put(value.node(), route);
    }
    return route.orElse(null);
  }

  private @Nullable AccessWay find(Value call) {
    Model statement = call.model("db-statement");
    if (statement != null) {
      return new AccessWay(Way.STATEMENT, statement, List.of());
    }
    Model own = call.model("db-write");
    Method method = call.method();
    if (own != null || (method != null && method.hasBody())) {
      return own == null ? null : new AccessWay(Way.DERIVED, own, List.of());
    }
    Annotation query = method == null ? null : method.annotationIn("db-query");
    if (query != null) {
      return new AccessWay(
          Way.DECLARED,
          Objects.requireNonNull(query.model("db-query")),
          List.of(Mappers.script(String.join(" ", query.texts("value")))));
    }
    Model modelled = call.model("db-call");
    if (modelled != null) {
      return modelled.text("does", "").equals("nothing")
          ? null
          : new AccessWay(Way.DERIVED, modelled, List.of());
    }
    return method == null || method.implementations().isEmpty() ? repositoryWay(call) : null;
  }

  private @Nullable AccessWay repositoryWay(Value call) {
    ClassDef type = call.ownerType().source();
    boolean mapped =
        type != null && type.isInterface() && call.method() != null && mappers.maps(type);
    if (!mapped
        && !program.is(call.ownerType(), "db-repository")
        && (type == null || !type.isInterface() || type.annotationIn("db-repository") == null)) {
      return null;
    }
    List<String> words = Words.of(call.name());
    Model verb =
        program.models().role("db-verb").stream()
            .filter(model -> !words.isEmpty() && model.signature().toString().equals(words.get(0)))
            .findFirst()
            .orElse(null);
    String statement = mapped ? mappers.statement(Objects.requireNonNull(type), call.name()) : null;
    Model unknown = new Model("db-verb", Signature.parse("unknown"), Map.of());
    if (statement != null || (verb == null && call.method() != null)) {
      return new AccessWay(
          Way.DECLARED,
          Objects.requireNonNullElse(verb, unknown),
          List.of(Objects.requireNonNullElse(statement, "")));
    }
    return verb == null ? null : new AccessWay(Way.DERIVED, verb, List.of());
  }
}
