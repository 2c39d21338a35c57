import java.util.logging.Logger;

class Logins {
  private static final Logger LOG = Logger.getLogger("logins");

  void refused(String user, String password) {
    LOG.warning("Refused " + user + " with " + password);
  }

  void revoked(String apiKey) {
    LOG.info("Revoked " + apiKey);
  }
}
