package dev.faultline.facts.clients;

import java.util.List;

/**
 * The clients that a request passes through.
 *
 * @param layers the client that the code calls, then its transport, and so on down
 */
public record ClientRoute(List<Client> layers) {
  public Client top() {
    return layers.get(0);
  }

  /** The client that holds the connection. */
  public Client bottom() {
    return layers.get(layers.size() - 1);
  }

  /** The settings of all layers. */
  public Setup setup() {
    return layers.stream().map(Client::setup).reduce(Setup.NONE, Setup::and);
  }
}
