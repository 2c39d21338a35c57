package com.acme.checkout;

import java.time.Duration;

/** Waits between attempts. Tests put in one that only takes notes. */
interface Sleeper {
  void sleep(Duration duration) throws InterruptedException;
}
