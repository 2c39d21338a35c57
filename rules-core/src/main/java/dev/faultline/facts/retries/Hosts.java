package dev.faultline.facts.retries;

import dev.faultline.facts.http.HttpCall;
import dev.faultline.program.flow.Texts;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the hosts of a request. */
public final class Hosts {
  private static final Pattern FIXED =
      Pattern.compile("^(\\w+://[^/" + Texts.HOLE + "]+)(?:[/?].*)?$", Pattern.DOTALL);

  private Hosts() {}

  /** Whether the sources spell out one host, or a path on a client's own host. */
  public static boolean isFixed(HttpCall request) {
    List<String> hosts = request.urls().stream().map(Hosts::hostOf).distinct().toList();
    return hosts.size() == 1
        && !hosts.get(0).equals(Texts.HOLE)
        && (!hosts.get(0).isEmpty()
            || request.clients().stream().allMatch(client -> client.field() != null));
  }

  /** Whether what follows this piece of a URL lies past the host. */
  public static boolean startsPath(String piece) {
    return piece.replace("//", "").contains("/");
  }

  private static String hostOf(String url) {
    Matcher fixed = FIXED.matcher(url);
    return fixed.matches() ? fixed.group(1) : url.startsWith("/") ? "" : Texts.HOLE;
  }
}
