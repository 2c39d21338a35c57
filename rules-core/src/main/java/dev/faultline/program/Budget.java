package dev.faultline.program;

/**
 * Bounds the work spent on one site, so that no code can stall a check. It counts steps and not
 * time, which keeps the result the same on every machine.
 */
public final class Budget {
  /** A few seconds' worth. The largest handlers seen in real projects take a fraction of it. */
  public static final int STEPS_PER_SITE = 3_000_000;

  private long left = Long.MAX_VALUE;

  /** Unwinds the analysis of one site. */
  private static final class Spent extends RuntimeException {
    private static final long serialVersionUID = 1;

    Spent() {
      super(null, null, false, false);
    }
  }

  /** Does some work on a budget of its own, and returns whether that was enough. */
  public boolean allows(long steps, Runnable work) {
    long outer = left;
    left = steps;
    try {
      work.run();
      return true;
    } catch (Spent e) {
      return false;
    } finally {
      left = outer;
    }
  }

  void step() {
    if (--left < 0) {
      throw new Spent();
    }
  }
}
