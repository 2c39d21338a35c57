package dev.faultline.facts.callbacks.work;

import dev.faultline.parse.Kind;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.source.SourceFile;
import dev.faultline.source.index.Outline;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads names by the word lists of the models. */
public final class CallbackWords {
  private CallbackWords() {}

  /** Whether a name has one of a role's words. */
  public static boolean says(Program program, String name, String role) {
    return Words.hasAny(name, program.models().words(role));
  }

  /** Whether a role lists the name of a call's method. */
  public static boolean lists(Value call, String role) {
    return call.program().models().words(role).contains(call.name());
  }

  /** Whether a name's last word is one of a role's. */
  public static boolean endsIn(Program program, String name, String role) {
    List<String> words = Words.of(name);
    return !words.isEmpty() && says(program, words.get(words.size() - 1), role);
  }

  /** Whether a column says how far its row has come. */
  public static boolean isState(Program program, String column) {
    return endsIn(program, column, "state-word")
        || (says(program, column, "state-word") && endsIn(program, column, "code-word"));
  }

  /** Every call of a method that one of some roles lists by name, in the order of evaluation. */
  public static List<Value> callsListed(Program program, String... roles) {
    List<String> names =
        Stream.of(roles).flatMap(role -> program.models().words(role).stream()).toList();
    Set<SourceFile> files =
        program.filesMentioning(names.stream().map(Outline::called).toArray(String[]::new));
    return program.methodsIn(files, names).stream()
        .flatMap(method -> method.frame().values(Kind.CALL).stream())
        .filter(call -> names.contains(call.name()))
        .toList();
  }

  /** Whether a name's first word is one of a role's. */
  public static boolean startsWith(Program program, String name, String role) {
    List<String> words = Words.of(name);
    return !words.isEmpty() && says(program, words.get(0), role);
  }
}
