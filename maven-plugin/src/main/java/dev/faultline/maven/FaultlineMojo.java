package dev.faultline.maven;

import dev.faultline.FaultlineException;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;

/**
 * A goal. A mistake of the user's fails the build with its message, and not as a plugin's crash.
 */
abstract class FaultlineMojo extends AbstractMojo {
  private final Turn turn;

  FaultlineMojo(Turn turn) {
    this.turn = turn;
  }

  abstract void execute(Turn turn) throws MojoFailureException;

  @Override
  public final void execute() throws MojoFailureException {
    try {
      new Misspellings(turn).refuse(getLog());
      execute(turn);
    } catch (FaultlineException e) {
      throw new MojoFailureException(e.getMessage(), e);
    }
  }

  final void saySkipped() {
    getLog().info("Faultline is skipped.");
  }
}
