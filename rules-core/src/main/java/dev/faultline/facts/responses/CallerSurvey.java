package dev.faultline.facts.responses;

import dev.faultline.facts.responses.files.FileSigns;
import dev.faultline.facts.responses.flow.Positions;
import dev.faultline.parse.Node;
import dev.faultline.program.Budget;
import dev.faultline.program.Found;
import dev.faultline.program.Frame;
import dev.faultline.program.Gap;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Contexts;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows one request's response up through its callers, as far as they can change a verdict.
 *
 * <p>An SDK sends everything through one request, and has thousands of callers that only pass the
 * answer on. Once a request has had its steps, only the callers that ask for a file are examined,
 * and the others are a gap.
 */
final class CallerSurvey {
  private static final long STEPS_PER_REQUEST = 4L * Budget.STEPS_PER_SEARCH;

  private final ResponseTools tools;
  private final RequestSite sender;
  private final Budget budget;
  private final long lastStep;
  private boolean hasSkipped;

  /** The exchanges of which some caller has not been examined. */
  private final Set<Exchange> skipped = new LinkedHashSet<>();

  /** What each context that has been widened leaves open, by its calls from the inside out. */
  private final Map<List<Node>, Open> widened = new HashMap<>();

  /**
   * What a context's callers must settle.
   *
   * @param travels the exchange of which they get a part; null if they only say where it comes from
   * @param fetcher how many frames above the request a sign of a file first showed, if one has
   */
  private record Open(@Nullable Exchange travels, @Nullable Integer fetcher, Object likeness) {}

  private CallerSurvey(Value site, ResponseTools tools) {
    this.tools = tools;
    this.sender = new RequestSite(site, tools);
    this.budget = site.program().budget();
    this.lastStep = budget.spent() + STEPS_PER_REQUEST;
  }

  static void of(Value site, ResponseTools tools) {
    CallerSurvey survey = new CallerSurvey(site, tools);
    Found<Value> contexts =
        Contexts.search(
            site,
            survey::settles,
            context -> Objects.requireNonNull(survey.widened.get(routeOf(context))).likeness());
    tools.leaveOpen(site, contexts.gaps());
    if (survey.hasSkipped) {
      survey.skipped.forEach(exchange -> survey.observeSettled(exchange, null));
      tools.leaveOpen(site, List.of(Gap.budget(site, "all the callers that get this response")));
    }
  }

  private boolean settles(Value call) {
    Open below = below(call);
    boolean mayShowFile =
        below == null
            || below.fetcher() != null
            || tools.addressWords().speaksOfFile(call.frame().root().method());
    if (below != null
        && below.fetcher() == null
        && (below.travels() == null || isSpent())
        && !asksForFile(call, mayShowFile)) {
      Stream.ofNullable(below.travels()).forEach(skipped::add);
      return !takesAddress(call) || widen(call, new Open(below.travels(), null, List.of()));
    }
    Exchange exchange = new Exchange(sender, call, tools);
    tools.leaveOpen(call, exchange.trail.gaps());
    FileFacts files = new FileFacts(exchange, mayShowFile);
    Integer fetcher =
        below != null && below.fetcher() != null
            ? below.fetcher()
            : files.hasSigns() ? Integer.valueOf(call.frame().depth()) : null;
    OpenQuestions open = new OpenQuestions(exchange);
    boolean travels = open.travelsToCaller();
    boolean needsCallers =
        (travels || (open.dependsOnAddress() && sender.awaitsAddress(call))) && hasCallers(call);
    if (!needsCallers || (!travels && !files.hasSigns())) {
      observe(exchange, files, fetcher);
      return !needsCallers || widen(call, new Open(null, null, List.of()));
    }
    // An SDK has a transport for each HTTP library. Its callers are examined once for all that
    // agree.
    Handover handover = Handover.of(exchange, Contexts.entryOf(call));
    if (!files.hasSigns() && !tools.handovers().add(handover)) {
      observeSettled(exchange, null);
      return true;
    }
    return widen(call, new Open(exchange, fetcher, files.hasSigns() ? call : handover));
  }

  /** Notes what is left to the callers, and says that the context is not settled. */
  private boolean widen(Value call, Open open) {
    widened.put(routeOf(call), open);
    return false;
  }

  /** What the narrower context left open of which this is a caller; null for the site itself. */
  private @Nullable Open below(Value call) {
    List<Node> route = routeOf(call);
    for (int length = route.size() - 1; length > 0; length--) {
      Open open = widened.get(route.subList(0, length));
      if (open != null) {
        return open;
      }
    }
    return null;
  }

  /** A recursive call is a later round of this context, and no caller of it. */
  private static boolean hasCallers(Value call) {
    Set<Method> chain =
        call.surroundings().stream()
            .map(around -> around.frame().method())
            .collect(Collectors.toSet());
    return call.inCallers().stream()
        .anyMatch(wider -> !chain.contains(wider.frame().root().method()));
  }

  private static List<Node> routeOf(Value call) {
    return Positions.route(call, call.frame().root());
  }

  /** Whether the outermost method hands a parameter on towards the request, and no path. */
  private boolean takesAddress(Value call) {
    Method method = call.frame().root().method();
    if (isSpent()) {
      hasSkipped = true;
      return tools.addressWords().namesAddress(method);
    }
    return !tools.addressWords().choosesPath(method)
        && Contexts.entryOf(call).arguments().stream()
            .anyMatch(argument -> argument.dependsOn(Contexts::isPassedIn));
  }

  private boolean isSpent() {
    return budget.spent() > lastStep;
  }

  private boolean asksForFile(Value call, boolean mayShowFile) {
    FileSigns signs = tools.fileSigns();
    return signs.namesDownload(call.frame().root().method().name())
        || (mayShowFile
            && !signs.in(signs.addressOf(tools.requests().describe(call)), false).isEmpty());
  }

  /** Observes an exchange to which no caller adds a use. */
  private void observe(Exchange exchange, FileFacts files, @Nullable Integer fetcher) {
    if (files.hasSigns()) {
      files.observe();
    }
    if (tools.isOn("response-success-ignored") && !exchange.call.is("returns-refusal")) {
      new EnvelopeFacts(exchange).observe();
    }
    observeSettled(
        exchange, files.hasSigns() && fetcher != null ? frameAbove(exchange.call, fetcher) : null);
  }

  private static Frame frameAbove(Value call, int levels) {
    Frame frame = call.frame();
    for (int i = 0; i < levels; i++) {
      frame = Objects.requireNonNull(frame.caller()).frame();
    }
    return frame;
  }

  /** Observes what has happened by the time that the outermost method returns. */
  private void observeSettled(Exchange exchange, @Nullable Frame fetcher) {
    new ParseFacts(exchange).observe(fetcher);
    if (tools.isOn("response-success-by-message")) {
      new MessageFacts(exchange).observe();
    }
    if (tools.isOn("response-stored-unchecked")) {
      new StoreFacts(exchange).observe();
    }
    exchange.publish();
  }
}
