package dev.faultline.facts.responses;

import dev.faultline.facts.Observations;
import dev.faultline.facts.Unfinished;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.responses.checks.ErrorStatuses;
import dev.faultline.facts.responses.files.AddressWords;
import dev.faultline.facts.responses.files.FileSigns;
import dev.faultline.facts.responses.flow.ResponseWords;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The analyses that all the exchanges of one check share. */
record ResponseTools(
    Observations observations,
    Requests requests,
    ResponseWords vocabulary,
    ErrorStatuses errorStatuses,
    FileSigns fileSigns,
    AddressWords addressWords,
    Envelopes envelopes,
    Set<Handover> handovers) {
  static ResponseTools of(Observations observations) {
    Requests requests = Requests.in(observations);
    ResponseWords vocabulary = new ResponseWords(observations.program().models());

    return new ResponseTools(
        observations,
        requests,
        vocabulary,
        new ErrorStatuses(requests, vocabulary),
        new FileSigns(vocabulary),
        new AddressWords(vocabulary),
        new Envelopes(observations.program(), vocabulary),
        new HashSet<>());
  }

  /** Lists a request whose response could not be followed to its end. */
  void leaveOpen(Value request, List<Gap> gaps) {
    String rule = Responses.RULES.stream().filter(this::isOn).findFirst().orElseThrow();
    gaps.forEach(gap -> observations.add(new Unfinished(rule, request.place(), gap)));
  }

  boolean isOn(String rule) {
    return observations.ruleset().isOn(rule);
  }
}
