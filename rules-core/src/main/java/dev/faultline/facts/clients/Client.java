package dev.faultline.facts.clients;

import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One client object, or one transport beneath a client.
 *
 * @param creation the call that builds it; null if it is built out of sight
 * @param library its entry in the role {@code http-client}; null if that is not known
 * @param transports the clients that it is given to send through
 */
public record Client(
    @Nullable Value creation, @Nullable Model library, Setup setup, List<Client> transports) {
  /** A client of which nothing is known beyond the value that gives it. */
  static Client unknown(Value origin) {
    return new Client(null, null, Setup.unseen(List.of(origin)), List.of());
  }

  /** Whether its library's model sets a flag. */
  public boolean has(String flag) {
    return library != null && library.flag(flag);
  }

  public List<String> detail(String name) {
    return library == null ? List.of() : library.list(name);
  }

  public String libraryName() {
    return library == null ? "the client" : library.text("title", library.signature().toString());
  }
}
