package dev.faultline.facts.logs.flow;

import dev.faultline.facts.logs.names.Label;
import dev.faultline.facts.logs.names.Naming;
import dev.faultline.facts.logs.names.SensitiveNames;
import dev.faultline.facts.logs.routes.Passage;
import dev.faultline.facts.logs.routes.Shape;
import dev.faultline.facts.logs.routes.Shapes;
import dev.faultline.facts.logs.routes.View;
import dev.faultline.parse.Kind;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.flow.FlowSpec;
import dev.faultline.program.flow.Parts;
import dev.faultline.program.flow.Route;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A store of secrets also holds addresses and ids. The name of the look-up, such as {@code
 * getSecret}, then says nothing about its result.
 */
final class StoredAddresses {
  /** A long segment may be a token, as in a webhook's URL. */
  private static final Pattern PLAIN_PATH = Pattern.compile("(?:/[a-zA-Z][\\w.-]{0,15})+/?$");

  private final SensitiveNames vocabulary;
  private final Shapes shapes;
  private final Naming naming;

  StoredAddresses(SensitiveNames vocabulary, Shapes shapes, Naming naming) {
    this.vocabulary = vocabulary;
    this.shapes = shapes;
    this.naming = naming;
  }

  /**
   * Whether a route starts at a look-up whose key, or the name that its result is given, shows it
   * to be harmless.
   */
  boolean areLookedUpAt(Route<View> route, String name, FlowSpec.Trail<View> trail) {
    Value call = route.value();
    if (call.arguments().isEmpty()) {
      return false;
    }
    trail.dependsOnRoute();
    String receiving = naming.nameOf(route.reader());
    if (call.method() != null && receiving != null && vocabulary.isHarmless(receiving)) {
      return true;
    }
    // What is read with the key "password" is one, whatever it is called later.
    boolean namedByKey = call.method() == null && !name.equals(call.name());
    return !namedByKey && (asksForAddress(call) || becomesAddress(route));
  }

  /**
   * Whether a text is put together as the address at which the named secret is asked for, as in
   * {@code host + "/oauth/token"}. Its parts still count by their own names.
   */
  boolean isBuiltAt(Value text, Label label) {
    List<Value> parts =
        text.is(Kind.BINARY) || text.is("formats") ? Parts.builtFrom(text) : List.of();
    if (parts.isEmpty()
        || !(parts.get(text.is(Kind.BINARY) ? parts.size() - 1 : 0).constant()
            instanceof String end)) {
      return false;
    }
    Matcher path = PLAIN_PATH.matcher(end);
    return path.find()
        && Words.of(label.name()).stream()
            .anyMatch(word -> vocabulary.isSecret(word) && Words.has(path.group(), word));
  }

  private boolean asksForAddress(Value call) {
    return call.arguments().get(0).constant() instanceof String key
        && Naming.isKey(key)
        && isAddress(key);
  }

  /** A secret that is joined with other text is a part of an address, and still a secret. */
  private boolean becomesAddress(Route<View> route) {
    return Passage.valuesOf(route).stream()
        .skip(1)
        .takeWhile(value -> !isAssembly(value))
        .anyMatch(value -> isAddress(naming.nameOf(value)) || isReturnedAsAddress(value));
  }

  private boolean isAssembly(Value value) {
    Shape shape = shapes.of(value.type());
    boolean holdsParts =
        shape != Shape.UNKNOWN
            && !value.type().equals(Type.STRING)
            && !value.program().is(value.type(), "json-tree");
    return holdsParts
        || value.is(Kind.NEW)
        || value.is("substitutes")
        || value.is("pairs")
        || Parts.builtFrom(value).size() > 1;
  }

  private boolean isReturnedAsAddress(Value value) {
    return value.is(Kind.VARIABLE)
        && isAddress(value.frame().method().name())
        && value.copiedTo().stream().anyMatch(value.frame().returns()::contains);
  }

  private boolean isAddress(@Nullable String name) {
    return name != null
        && vocabulary.endsWith(name, "address-word")
        && vocabulary.label(name) == null;
  }
}
