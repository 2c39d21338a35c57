package dev.faultline.facts.http;

import dev.faultline.program.Parts;
import dev.faultline.program.Texts;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.ruleset.Model;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An outgoing request, as far as one chain of calls shows it.
 *
 * @param call the call that sends it, or the call of a declarative client's method
 * @param details the model's details over those of its library
 * @param verbs the HTTP methods that it may have; empty if they are not known
 * @param urls the URLs or paths that it may go to, with {@link Texts#HOLE}s
 * @param operations what else names it: an SDK's request class, or the method that chose the URL
 * @param fields its headers, query parameters and form fields
 * @param bodies the values that are sent as its body
 * @param clients the client objects that it goes through
 * @param shapedBy the calls that built it
 * @param unseen the request objects, HTTP methods and header maps that are made or changed out of
 *     sight
 * @param needsCaller whether a caller would show more: the HTTP method, a request object or the
 *     last path segment is passed in
 */
public record HttpCall(
    Value call,
    Model details,
    Set<String> verbs,
    List<String> urls,
    List<Operation> operations,
    List<Parts.Entry> fields,
    List<Value> bodies,
    List<Value> clients,
    List<Value> shapedBy,
    List<Value> unseen,
    boolean needsCaller)
    implements Placed {
  /** A long path segment may be a token, as in a webhook's URL. */
  private static final Pattern OPAQUE_SEGMENT =
      Pattern.compile("(?=[^/]*[\\d:])[^/{}]{16,}|[A-Za-z]{24,}");

  /** What a request does to the other system. */
  public enum Intent {
    READ,
    WRITE,
    UNKNOWN
  }

  /** A name for what a request does. That of a Java method is weaker evidence than an API's own. */
  public record Operation(String name, boolean isJavaMethod) {}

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
    String wanted = Words.joined(name);
    return fields.stream()
        .filter(entry -> entry.name() != null && Words.joined(entry.name()).equals(wanted))
        .map(Parts.Entry::value)
        .toList();
  }

  /** The same request with what its client adds to it. */
  public HttpCall with(List<Parts.Entry> moreFields, List<Value> moreUnseen) {
    return new HttpCall(
        call,
        details,
        verbs,
        urls,
        operations,
        Stream.concat(fields.stream(), moreFields.stream()).distinct().toList(),
        bodies,
        clients,
        shapedBy,
        Stream.concat(unseen.stream(), moreUnseen.stream()).distinct().toList(),
        needsCaller);
  }

  /** The same request as a later call sends it again. */
  HttpCall sentBy(Value other) {
    return new HttpCall(
        other,
        details,
        verbs,
        urls,
        operations,
        fields,
        bodies,
        clients,
        shapedBy,
        unseen,
        needsCaller);
  }

  /**
   * The paths that it may go to, without host and query, and with {@code {}} for what is unknown.
   */
  public List<String> paths() {
    return urls.stream()
        .map(url -> Urls.path(url).replaceFirst("^" + Texts.HOLE + "+", ""))
        .map(path -> path.replaceAll(Texts.HOLE + "+", "{}"))
        .distinct()
        .toList();
  }

  /**
   * Names it in a message, as in {@code POST /orders}. It never shows a host, a query or a token in
   * the path.
   */
  public String describe() {
    String verb = verbs.isEmpty() ? "request" : String.join(" or ", verbs);
    for (String path : paths()) {
      if (path.codePoints().anyMatch(Character::isLetter)) {
        return verb + " " + OPAQUE_SEGMENT.matcher(path).replaceAll("{}");
      }
    }
    if (call.is("http-write") || call.is("http-read")) {
      return call.ownerType().simpleName() + "." + call.name() + "()";
    }
    return "the " + verb + " in " + call.frame().method().declared();
  }

  @Override
  public Place place() {
    return call.place();
  }
}
