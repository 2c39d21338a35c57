package com.acme.scenarios;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Takes the place of a service's sleeper: it notes each wait and returns at once. */
public final class Waits {
  private final List<Long> seconds = new CopyOnWriteArrayList<>();
  private volatile boolean cancelNext;

  Waits() {}

  public void sleep(Duration duration) throws InterruptedException {
    seconds.add(duration.toSeconds());
    if (cancelNext) {
      cancelNext = false;
      Thread.currentThread().interrupt();
      Thread.sleep(duration.toMillis());
    }
  }

  /** Makes the next wait a real one, on a thread that has been interrupted. */
  void cancelNext() {
    cancelNext = true;
  }

  List<Long> seconds() {
    return List.copyOf(seconds);
  }

  void reset() {
    seconds.clear();
    cancelNext = false;
  }
}
