package dev.faultline.facts.money;

import dev.faultline.program.Frame;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import java.util.List;
import java.util.stream.Stream;

/** Reads names by how they end. */
public final class Phrases {
  private Phrases() {}

  /** Whether a name's last words spell one of a role's entries. */
  public static boolean endsIn(Program program, String name, String role) {
    List<String> words = Words.of(name);
    return program.models().words(role).stream()
        .map(Words::of)
        .anyMatch(
            end ->
                end.size() <= words.size()
                    && end.equals(words.subList(words.size() - end.size(), words.size())));
  }

  /** The names of the methods that lead from a frame down to a site. */
  public static List<String> methodsBetween(Frame top, Value site) {
    return Stream.concat(Stream.of(site), site.surroundings().stream())
        .map(Value::frame)
        .filter(frame -> frame.isWithin(top))
        .map(frame -> frame.method().declared().name())
        .distinct()
        .toList();
  }
}
