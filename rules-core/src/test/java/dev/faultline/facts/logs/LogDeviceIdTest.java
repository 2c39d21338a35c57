package dev.faultline.facts.logs;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogDeviceIdTest {
  @TempDir Path root;

  @Test
  void reportsDeviceIdentifiers() {
    verify(
        """
        @Data static class Device { String model; String serialNumber; }
        void run(String deviceId, String imei, String macAddress, String machineCode, Device device) {
          log.info("{}", deviceId); // finding: log-device-id `deviceId`
          log.info("{}", imei); // finding: log-device-id
          log.info("{}", macAddress.toUpperCase()); // finding: log-device-id
          log.info("{}", machineCode); // finding: log-device-id
          log.info("{}", device); // finding: log-device-id `Device.serialNumber`
          log.info("{}", device.getSerialNumber()); // finding: log-device-id
        }
        """);
  }

  @Test
  void leavesAloneWhatOnlyDescribesADevice() {
    verify(
        """
        void run(String imei, String deviceType, String deviceModel, String deviceName, String hostName, long deviceId,
            java.security.cert.X509Certificate certificate, String serialNumber) {
          log.info("{} {}", imei.substring(imei.length() - 4), DigestUtils.sha256Hex(imei));
          log.info("{} {} {} {} {}", deviceType, deviceModel, deviceName, hostName, deviceId);
          log.info("{} {}", certificate.getSerialNumber(), serialNumber);
        }
        """,
        "org.apache.commons.codec.digest.DigestUtils");
  }

  private void verify(String members, String... imports) {
    new Project(root).java(Logging.classWith(members, imports)).verify("log-(secret|device-id)");
  }
}
