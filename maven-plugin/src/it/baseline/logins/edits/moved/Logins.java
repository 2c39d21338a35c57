import java.util.logging.Logger;

/** The same fault, further down and laid out anew. */
class Logins {
  private static final Logger LOG = Logger.getLogger("logins");

  void accepted(String user) {
    LOG.info("Welcome, " + user);
  }

  void refused(String user, String password) {
    LOG.warning(
        "Refused " + user + " with " + password);
  }
}
