package dev.faultline.facts.responses.files;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What a request says about itself.
 *
 * @param verbs the HTTP methods that it may have; empty if they are not known
 */
public record Address(
    List<String> urls,
    List<String> paths,
    List<String> accepted,
    Map<String, String> parameters,
    Set<String> verbs) {
  private static final Pattern HOST = Pattern.compile("^\\w+://[^/]*");
  private static final Pattern QUERY = Pattern.compile("[?&#].*");

  public Address(
      List<String> urls, List<String> accepted, Map<String, String> parameters, Set<String> verbs) {
    this(urls, urls.stream().map(Address::pathOf).toList(), accepted, parameters, verbs);
  }

  /** False if it surely has another HTTP method, as an upload has. */
  public boolean mayBeGet() {
    return verbs.isEmpty() || verbs.contains("GET");
  }

  public boolean mayBePost() {
    return verbs.isEmpty() || verbs.contains("POST");
  }

  private static String pathOf(String url) {
    return QUERY.matcher(HOST.matcher(url).replaceFirst("")).replaceFirst("");
  }
}
