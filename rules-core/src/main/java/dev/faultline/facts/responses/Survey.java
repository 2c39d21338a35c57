package dev.faultline.facts.responses;

import dev.faultline.parse.Kind;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Follows one request's response up through its callers, as far as they can change a verdict.
 *
 * <p>An SDK sends everything through one request, and has thousands of callers that only pass the
 * answer on. Where there are that many, a caller is examined only if its {@link Mentions} say that
 * it may matter.
 */
final class Survey {
  private static final int MAX_LEVELS = 6;
  private static final int MAX_EXCHANGES = 500;
  private static final int MAX_SKIMMED = 3000;

  /** Up to this many chains of calls, each is examined. */
  private static final int FEW_CHAINS = 24;

  /** With more chains than this, the answer is not followed beyond the methods that get it. */
  private static final int MANY_CHAINS = 100;

  /** After this many pieces in all its trails, a response's callers are only skimmed. */
  private static final int THOROUGH_PIECES = 8_000;

  private static final int MAX_PIECES = 30_000;

  private final Toolkit tools;
  private final Sender sender;
  private int exchanges;
  private int skimmed;
  private int pieces;

  private Survey(Value site, Toolkit tools) {
    this.tools = tools;
    this.sender = new Sender(site, tools);
  }

  static void of(Value site, Toolkit tools) {
    new Survey(site, tools).examine(new Chain(site, 0, 1, null));
  }

  private void examine(Chain chain) {
    exchanges++;
    Exchange exchange = new Exchange(sender, chain.call(), tools);
    pieces += exchange.trail.pieces().size();
    if (!exchange.trail.isWhole()) {
      giveUp(chain, "its response goes to too many places");
      return;
    }
    FileFacts files = new FileFacts(exchange, mayShowFile(chain));
    OpenQuestions open = new OpenQuestions(exchange);
    boolean travels = open.travelsToCaller();
    boolean needsCallers =
        travels || (open.dependsOnAddress() && sender.awaitsAddress(chain.call()));
    if (needsCallers && !files.hasSigns() && isKnownToCallers(exchange, chain)) {
      observeSettled(exchange, null);
      return;
    }
    List<Chain> callers =
        needsCallers && hasRoom(chain) ? chain.callers(files.hasSigns()) : List.of();
    if (callers.isEmpty()) {
      observe(exchange, files, chain);
    } else if (files.hasSigns()) {
      callers.stream().filter(this::hasRoom).forEach(this::examine);
    } else if (travels) {
      followAnswer(exchange, chain, callers);
    } else {
      observe(exchange, files, chain);
      callers.forEach(caller -> skim(caller, false, false));
    }
  }

  /**
   * Examines each caller that gets some of the answer while that is affordable, and skims the rest.
   */
  private void followAnswer(Exchange exchange, Chain chain, List<Chain> callers) {
    long breadth = callers.get(0).breadth();
    int next = 0;
    if (breadth <= FEW_CHAINS || new OpenQuestions(exchange).leaksErrors()) {
      for (;
          next < callers.size() && pieces < THOROUGH_PIECES && hasRoom(callers.get(next));
          next++) {
        examine(callers.get(next));
      }
    }
    if (next < callers.size()) {
      observeSettled(exchange, null);
      giveUp(chain, "its response has too many callers to follow into their helpers");
      callers.stream().skip(next).forEach(caller -> skim(caller, true, breadth <= MANY_CHAINS));
    }
  }

  /**
   * An SDK has a transport for each HTTP library behind one call. Its many callers need be examined
   * only once for all the transports that leave them the same answer.
   */
  private boolean isKnownToCallers(Exchange exchange, Chain chain) {
    return chain.level() > 0
        && chain.breadth() * chain.outermost().callers().size() > FEW_CHAINS
        && !tools.handovers().add(Handover.of(exchange, chain.entry()));
  }

  private static void giveUp(Chain chain, String reason) {
    chain.call().program().limitReached(chain.call(), reason);
  }

  /**
   * Examines a caller only if it may matter, and else looks at its own callers.
   *
   * @param travels whether the caller gets some of the answer
   * @param travelsOn whether to follow the answer further if the caller may return it
   */
  private void skim(Chain chain, boolean travels, boolean travelsOn) {
    skimmed++;
    if (!hasRoom(chain)) {
      return;
    }
    Method method = chain.outermost();
    if (asksForFile(chain) || (travels && mayMisuseAnswer(chain.entry()))) {
      examine(chain);
      return;
    }
    boolean returns = travelsOn && !method.frame().returns().isEmpty();
    if (returns || (!travels && tools.mentions().takesAddress(method))) {
      chain.callers(false).forEach(caller -> skim(caller, returns, false));
    }
  }

  private boolean mayMisuseAnswer(Value entry) {
    Value parent = entry.parent();
    boolean isDropped = parent != null && parent.is(Kind.BLOCK);
    return isDropped ? mayGiveEnvelope(entry) : tools.mentions().readsOrStoresAfter(entry);
  }

  private boolean mayGiveEnvelope(Value call) {
    ClassDef result = Decoding.carried(call.type(), call.program()).source();
    return result != null && tools.envelopes().shapeOf(result).isPresent();
  }

  private boolean mayShowFile(Chain chain) {
    return chain.level() == 0
        || chain.fetcher() != null
        || tools.mentions().speaksOfFile(chain.outermost());
  }

  private boolean asksForFile(Chain chain) {
    FileSigns signs = tools.fileSigns();
    return signs.namesDownload(chain.outermost().name())
        || (mayShowFile(chain)
            && !signs
                .in(signs.addressOf(tools.requests().describe(chain.call())), false)
                .isEmpty());
  }

  private boolean hasRoom(Chain chain) {
    boolean room =
        chain.level() <= MAX_LEVELS
            && exchanges < MAX_EXCHANGES
            && skimmed < MAX_SKIMMED
            && pieces < MAX_PIECES;
    if (!room) {
      giveUp(chain, "its response goes to too many callers, or too far up");
    }
    return room;
  }

  /** Observes an exchange that no caller adds to. */
  private void observe(Exchange exchange, FileFacts files, Chain chain) {
    if (files.hasSigns()) {
      files.observe();
    }
    if (tools.isOn("response-success-ignored") && !chain.call().is("returns-refusal")) {
      new EnvelopeFacts(exchange).observe();
    }
    observeSettled(exchange, files.hasSigns() ? chain.fetcherFrame() : null);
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
  }
}
