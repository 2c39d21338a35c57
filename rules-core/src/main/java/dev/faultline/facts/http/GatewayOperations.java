package dev.faultline.facts.http;

import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the operation that a request names to a gateway with one address for all of them, as in
 * {@code method=shop.order.query}.
 */
final class GatewayOperations {
  /** The same parameters also hold HTTP methods, means of payment and class names. */
  private static final Pattern DOTTED_NAME = Pattern.compile("[a-z]\\w*(\\.[a-z]\\w*)+");

  private static final Pattern PARAMETER = Pattern.compile("[?&](\\w+)=([^&#]*)");

  private GatewayOperations() {}

  static List<String> namedBy(HttpCall request, List<String> fields) {
    Stream<String> inQuery =
        request.urls().stream()
            .flatMap(url -> PARAMETER.matcher(url).results())
            .filter(parameter -> fields.contains(parameter.group(1)))
            .map(parameter -> parameter.group(2));
    Stream<String> inFields =
        fields.stream()
            .flatMap(field -> request.field(field).stream())
            .flatMap(value -> value.texts().stream());
    Stream<String> inBody =
        storedOnTheWay(request.call(), fields).stream()
            .filter(
                name -> request.bodies().stream().anyMatch(body -> body.dependsOn(name::equals)))
            .flatMap(name -> name.texts().stream());
    return Stream.concat(inQuery, Stream.concat(inFields, inBody))
        .filter(DOTTED_NAME.asMatchPredicate())
        .toList();
  }

  /** The parameters are signed and copied before they are sent, so the body has lost their keys. */
  private static List<Value> storedOnTheWay(Value request, List<String> fields) {
    List<Value> values = new ArrayList<>();
    for (Value step = request; step != null; step = step.frame().caller()) {
      Frame frame = step.frame();
      Stream.concat(frame.values(Kind.CALL).stream(), frame.values(Kind.NEW).stream())
          .filter(call -> storesOneOf(call, fields))
          .forEach(call -> values.add(call.arguments().get(1)));
    }
    return values;
  }

  private static boolean storesOneOf(Value call, List<String> fields) {
    List<Value> arguments = call.arguments();
    return arguments.size() == 2
        && (call.is("stores") || call.is("pairs"))
        && arguments.get(0).constant() instanceof String key
        && fields.contains(key);
  }
}
