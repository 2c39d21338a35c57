package dev.faultline.facts.responses;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * What a request says about itself.
 *
 * @param mayBeGet false if it surely has another HTTP method, as an upload has
 */
record Address(
    List<String> urls,
    List<String> paths,
    List<String> accepted,
    Map<String, String> parameters,
    boolean mayBeGet) {
  private static final Pattern HOST = Pattern.compile("^\\w+://[^/]*");
  private static final Pattern QUERY = Pattern.compile("[?&#].*");

  Address(
      List<String> urls, List<String> accepted, Map<String, String> parameters, boolean mayBeGet) {
    this(urls, urls.stream().map(Address::pathOf).toList(), accepted, parameters, mayBeGet);
  }

  private static String pathOf(String url) {
    return QUERY.matcher(HOST.matcher(url).replaceFirst("")).replaceFirst("");
  }
}
