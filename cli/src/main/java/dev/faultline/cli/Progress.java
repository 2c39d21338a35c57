package dev.faultline.cli;

import dev.faultline.Messages;
import java.io.PrintWriter;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Shows the stage and the time once a run gets long: in place on a terminal, else now and then. */
final class Progress implements Consumer<String>, AutoCloseable {
  private static final long TERMINAL_DELAY_MILLIS = 1_500;
  private static final long TERMINAL_PERIOD_MILLIS = 250;
  private static final long LOG_PERIOD_MILLIS = 30_000;

  private final PrintWriter err;
  private final boolean inPlace;
  private final Timer timer = new Timer("faultline-progress", true);
  private final long started = System.nanoTime();
  private String stage = "Loading the rules";
  private int drawn;
  private boolean closed;

  private Progress(PrintWriter err, boolean inPlace) {
    this.err = err;
    this.inPlace = inPlace;
  }

  static Progress start(Terminal terminal, PrintWriter err) {
    Progress progress = new Progress(err, terminal.canRedraw());
    progress.timer.schedule(
        new TimerTask() {
          @Override
          public void run() {
            progress.show();
          }
        },
        progress.inPlace ? TERMINAL_DELAY_MILLIS : LOG_PERIOD_MILLIS,
        progress.inPlace ? TERMINAL_PERIOD_MILLIS : LOG_PERIOD_MILLIS);
    return progress;
  }

  @Override
  public synchronized void accept(String newStage) {
    stage = Messages.printable(newStage);
  }

  @Override
  public synchronized void close() {
    closed = true;
    timer.cancel();
    erase();
    err.flush();
  }

  synchronized void show() {
    if (closed) {
      return;
    }
    String line =
        stage + " (" + TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - started) + " s)";
    erase();
    err.print(inPlace ? line : line + System.lineSeparator());
    err.flush();
    drawn = inPlace ? line.length() : 0;
  }

  private void erase() {
    if (drawn > 0) {
      err.print("\r" + " ".repeat(drawn) + "\r");
      drawn = 0;
    }
  }
}
