package dev.faultline.facts.responses;

import dev.faultline.facts.responses.checks.Inspection;
import dev.faultline.facts.responses.checks.ResponseChecks;
import dev.faultline.facts.responses.files.FileUse;
import dev.faultline.facts.responses.flow.Form;
import dev.faultline.facts.responses.flow.Positions;
import dev.faultline.facts.responses.flow.ResponseTrail;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what the code tests about a body once it is in a file, such as its checksum. */
final class SavedFiles {

  private SavedFiles() {}

  static Stream<Inspection> testsAfter(FileUse save, ResponseTools tools) {
    return callsOnFile(save).stream()
        .filter(call -> call.is("file-read") && Positions.precedes(save.at(), call))
        .map(read -> ResponseTrail.ofRead(read, formOf(read), tools.requests(), tools.vocabulary()))
        .flatMap(trail -> new ResponseChecks(trail, tools.vocabulary()).tests().stream());
  }

  private static Form formOf(Value read) {
    boolean isSize = Objects.requireNonNull(read.model("file-read")).flag("size");
    return isSize ? Form.LENGTH : Form.BODY.computed();
  }

  /** The calls in the same chain that are given the file, as a path, a File or a text. */
  private static Set<Value> callsOnFile(FileUse save) {
    List<Value> names = new ArrayList<>(save.targets());
    Set<Value> calls = new LinkedHashSet<>();
    for (int next = 0; next < names.size(); next++) {
      for (Value origin : names.get(next).origins()) {
        if (origin.is("file-alias")) {
          origin.select(List.of("receiver", "arguments")).stream()
              .filter(name -> !names.contains(name))
              .forEach(names::add);
        }
        for (Value call : origin.uses()) {
          boolean inChain = call.frame().root().equals(save.at().frame().root());
          if (inChain && calls.add(call) && call.is("file-alias")) {
            names.add(call);
          }
        }
      }
    }
    return calls;
  }
}
