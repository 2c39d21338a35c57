package dev.faultline.facts.responses.flow;

import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.program.flow.FlowSpec;
import org.jspecify.annotations.Nullable;

/** The steps from one piece that no edge of value flow gives, as from a response to its body. */
record ModelSteps(ResponseValue piece, FlowSpec.Trail<FlowState> search, ResponseFlow flow) {
  void to(Value next, Form form) {
    to(next, form, piece.decoding());
  }

  void to(Value next, Form form, @Nullable Decoding decoding) {
    if (!next.is(Kind.LITERAL)) {
      search.follow(piece.route(), next, new FlowState(form, decoding));
    }
  }

  /** Goes on from where an object is made, so that each holder of the object sees the data. */
  void into(Value object, Form form) {
    for (Value origin : object.origins()) {
      flow.putInto(origin, piece);
      to(origin, form);
    }
  }
}
