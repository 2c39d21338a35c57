package dev.faultline.facts.retries.installed;

import dev.faultline.facts.clients.ClientBeans;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.program.Annotation;
import dev.faultline.program.Field;
import dev.faultline.program.Value;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says by which name settings and a load balancer know the service that a request goes to. */
final class ServiceNames {
  private static final Pattern HOST = Pattern.compile("\\w+://([\\w-]+)(?:[/?].*)?");

  private ServiceNames() {}

  /** The names of a declarative client, the most specific first. */
  static List<String> of(HttpCall request) {
    Annotation marker = ClientBeans.markerOf(request);
    return marker == null
        ? List.of()
        : request.details().list("name-members").stream()
            .flatMap(member -> marker.texts(member).stream())
            .toList();
  }

  /**
   * The names under which a request is balanced, where the empty one is not known; none if it is
   * not.
   */
  static List<String> balanced(HttpCall request) {
    Annotation marker = ClientBeans.markerOf(request);
    String address = request.details().text("address-member");
    if (marker != null && address != null) {
      return marker.texts(address).stream().allMatch(String::isEmpty) ? of(request) : List.of();
    }
    boolean balanced =
        request.clients().stream()
            .flatMap(client -> client.lineageEverywhere().values().stream())
            .anyMatch(ServiceNames::isMarkedBalanced);
    return balanced ? List.of(hostOf(request)) : List.of();
  }

  private static boolean isMarkedBalanced(Value value) {
    Field field = value.field();
    return value.frame().method().annotationIn("load-balanced") != null
        || (field != null && field.annotationIn("load-balanced") != null);
  }

  private static String hostOf(HttpCall request) {
    return request.urls().stream()
        .map(HOST::matcher)
        .filter(Matcher::matches)
        .map(host -> host.group(1))
        .findFirst()
        .orElse("");
  }
}
