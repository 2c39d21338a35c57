package dev.faultline.advice.edits;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.Requests;
import dev.faultline.parse.Kind;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What every kind of edit works with: the program, its facts and the files as they are written. */
public final class Workshop {
  private final Observations observations;
  private final Map<SourceFile, SourceText> texts = new HashMap<>();
  private final Map<Place, Value> values = new HashMap<>();

  public Workshop(Observations observations) {
    this.observations = observations;
  }

  public Program program() {
    return observations.program();
  }

  public Requests requests() {
    return Requests.in(observations);
  }

  public <T> List<T> facts(Class<T> type) {
    return observations.facts(type);
  }

  /**
   * Of a Java file, rely only on code that has been parsed: the cache ignores edits to the rest.
   */
  public SourceText text(SourceFile file) {
    Sources sources = program().sources();
    return texts.computeIfAbsent(
        file,
        key -> new SourceText(key, key.isJava() ? sources.parsedText(key) : sources.text(key)));
  }

  public SourceText text(Value value) {
    return text(value.frame().method().owner().file());
  }

  /** False for generated code and for what the ruleset excludes. */
  public boolean mayEdit(SourceFile file) {
    return !file.isGenerated() && !observations.ruleset().excludes(file.path());
  }

  /** Whether a value stands in a file that may be edited, just as the model has it. */
  public boolean mayEdit(Value value) {
    return !value.frame().method().isGenerated()
        && !value.frame().method().name().equals("::")
        && mayEdit(value.place().file());
  }

  /** The expression or statement at a place, with nothing known of its callers. */
  public @Nullable Value valueAt(Place place) {
    return place.file().isJava() ? values.computeIfAbsent(place, this::search) : null;
  }

  private @Nullable Value search(Place place) {
    List<String> word = List.of(text(place.file()).first(place.span()).text());
    return program().methodsIn(List.of(place.file()), word).stream()
        .filter(method -> !method.isGenerated() && method.place().member().equals(place.member()))
        .flatMap(method -> method.frame().values().stream())
        .filter(value -> value.node().span().equals(place.span()))
        .filter(value -> !value.is(Kind.BLOCK) && !value.is(Kind.NONE))
        .findFirst()
        .orElse(null);
  }
}
