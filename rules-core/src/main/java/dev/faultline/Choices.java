package dev.faultline;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** Reads an enum constant as users type it. */
final class Choices {
  private Choices() {}

  static <E extends Enum<E>> E parse(Class<E> type, String name, String what) {
    for (E choice : type.getEnumConstants()) {
      if (choice.name().equalsIgnoreCase(name.strip())) {
        return choice;
      }
    }
    String known =
        Arrays.stream(type.getEnumConstants())
            .map(choice -> choice.name().toLowerCase(Locale.ROOT))
            .collect(Collectors.joining(", "));
    throw new FaultlineException("Unknown %s '%s'. Use one of: %s.".formatted(what, name, known));
  }
}
