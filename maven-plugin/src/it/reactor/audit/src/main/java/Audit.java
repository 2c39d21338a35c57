import java.util.logging.Logger;

public class Audit {
  private static final Logger LOG = Logger.getLogger("audit");
  private Caller caller;

  public void noteVisit() {
    LOG.info("Visit by " + caller.describe());
  }
}
