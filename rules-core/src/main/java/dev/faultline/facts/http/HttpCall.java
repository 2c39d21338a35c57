package dev.faultline.facts.http;

import dev.faultline.parse.Kind;
import dev.faultline.program.Contexts;
import dev.faultline.program.Parts;
import dev.faultline.program.Texts;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.ruleset.Model;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import java.util.List;
import java.util.Set;

/**
 * An outgoing request, as far as one chain of calls shows it.
 *
 * @param call the call that sends it, or the call of a declarative client's method
 * @param details the model's details over those of its library
 * @param verbs the HTTP methods that it may have; empty if they are not known
 * @param urls the URLs or paths that it may go to, with {@link Texts#HOLE}s
 * @param fields its headers, query parameters and form fields
 * @param bodies the values that are sent as its body
 * @param clients the client objects that it goes through
 * @param shapedBy the calls that built it
 * @param unseen the request objects, HTTP methods and header maps that are made out of sight
 */
public record HttpCall(
    Value call,
    Model details,
    Set<String> verbs,
    List<String> urls,
    List<Parts.Entry> fields,
    List<Value> bodies,
    List<Value> clients,
    List<Value> shapedBy,
    List<Value> unseen)
    implements Placed {
  /** What a request does to the other system. */
  public enum Intent {
    READ,
    WRITE,
    UNKNOWN
  }

  public String library() {
    return details.text("library", "the client");
  }

  /** Whether a 4xx or 5xx answer raises an exception. */
  public boolean throwsOnErrorStatus() {
    return details.text("status-error") != null;
  }

  /** Whether the call gives the body itself, not a response object. */
  public boolean givesBody() {
    return details.text("result", "response").equals("body");
  }

  /** The values of the headers and parameters of a name, however its words are joined. */
  public List<Value> field(String name) {
    return fields.stream()
        .filter(
            entry -> entry.name() != null && Words.joined(entry.name()).equals(Words.joined(name)))
        .map(Parts.Entry::value)
        .toList();
  }

  /**
   * Whether a caller would show more: the HTTP method, a request object or the last path segment is
   * passed in.
   */
  public boolean needsCaller() {
    return unseen.stream()
        .anyMatch(
            value ->
                value.dependsOn(
                    each ->
                        Contexts.isPassedIn(each)
                            || (each.is(Kind.METHOD) && each.frame().caller() == null)));
  }

  /**
   * The paths that it may go to, without host and query, and with {@code {}} for what is not known.
   */
  public List<String> paths() {
    return urls.stream()
        .map(
            url ->
                url.replaceFirst("^\\w+://[^/]*", "")
                    .replaceFirst("[?&#].*", "")
                    .replaceFirst("^" + Texts.HOLE + "+", "")
                    .replaceAll(Texts.HOLE + "+", "{}"))
        .distinct()
        .toList();
  }

  /**
   * Names it in a message, as in {@code POST /orders}. It never shows a host, a query or a token in
   * the path.
   */
  public String describe() {
    String path =
        paths().stream()
            .filter(each -> !each.isEmpty())
            .findFirst()
            .orElse("")
            .replaceAll("(?=[^/]*\\d)[^/{}]{20,}", "{}");
    String verb = verbs.isEmpty() ? "request" : String.join(" or ", verbs);
    return path.isEmpty()
        ? "the " + verb + " in " + call.frame().method().declared()
        : verb + " " + path;
  }

  @Override
  public Place place() {
    return call.place();
  }
}
