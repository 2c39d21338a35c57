package dev.faultline.facts.responses;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.Requests;
import java.util.HashSet;
import java.util.Set;

/** The analyses that all the exchanges of one check share. */
record Toolkit(
    Observations observations,
    Requests requests,
    Vocabulary vocabulary,
    Gates gates,
    ErrorStatuses errorStatuses,
    FileSigns fileSigns,
    Mentions mentions,
    Envelopes envelopes,
    Set<Handover> handovers) {
  static Toolkit of(Observations observations) {
    Requests requests = Requests.in(observations);
    Vocabulary vocabulary = new Vocabulary(observations.program().models());
    Gates gates = new Gates();
    return new Toolkit(
        observations,
        requests,
        vocabulary,
        gates,
        new ErrorStatuses(requests, vocabulary, gates),
        new FileSigns(vocabulary),
        new Mentions(vocabulary),
        new Envelopes(observations.program(), vocabulary),
        new HashSet<>());
  }

  boolean isOn(String rule) {
    return observations.ruleset().isOn(rule);
  }
}
