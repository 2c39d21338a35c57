rules:
  log-device-id:
    level: warning
    summary: The identifier of a device or machine reaches a log.
    reports: A device id, IMEI, MAC address, machine code or serial number that reaches a log, by the same routes as a secret.
    why: Such an identifier follows one person for years, and its owner cannot change it.
    fix: Log a hash of the identifier, or only its last characters.
    leaves-alone:
      - A masked or hashed value.
      - A device's type, model or name.
      - A host name.
      - A numeric device id, which is a database key.
    cwe: 532
    examples:
      bad:
        - |
          import java.util.logging.Logger;

          class Activations {
            private static final Logger LOG = Logger.getLogger("activations");

            void activated(String imei, String deviceModel) {
              LOG.info("Activated " + deviceModel + " " + imei);
            }
          }
      good:
        - |
          import java.util.logging.Logger;

          class Activations {
            private static final Logger LOG = Logger.getLogger("activations");

            void activated(String imei, String deviceModel) {
              LOG.info("Activated " + deviceModel + " ending in " + imei.substring(imei.length() - 4));
            }
          }
