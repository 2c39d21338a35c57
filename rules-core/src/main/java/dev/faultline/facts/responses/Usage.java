package dev.faultline.facts.responses;

import dev.faultline.facts.Trace;
import dev.faultline.facts.responses.flow.ResponseValue;
import dev.faultline.program.Value;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;

/** One thing that the code does with an answer. Checks refer to it by identity. */
public final class Usage implements Placed {
  private final ReceivedResponse answer;
  private final ResponseValue piece;
  private final Value at;
  private final Value site;
  private final String action;

  /**
   * @param at where it is done
   * @param site where a finding about it stands
   * @param action completes "the answer is ..."
   */
  Usage(ReceivedResponse answer, ResponseValue piece, Value at, Value site, String action) {
    this.answer = answer;
    this.piece = piece;
    this.at = at;
    this.site = site;
    this.action = action;
  }

  public ReceivedResponse answer() {
    return answer;
  }

  public String action() {
    return action;
  }

  /** The way from the outermost caller through the request to here. */
  public Trace trace() {
    return answer.trace().then(piece.trace()).then(at.place(), "it is " + action);
  }

  @Override
  public Place place() {
    return site.place();
  }
}
