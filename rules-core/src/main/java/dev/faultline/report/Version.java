package dev.faultline.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;

/** Faultline's own version. */
public final class Version {
  private static final String MAVEN_PROPERTIES =
      "/META-INF/maven/dev.faultline/faultline-core/pom.properties";

  private Version() {}

  /** The version of the jar, or "unpackaged" when run from class folders. */
  public static String current() {
    Properties properties = new Properties();
    try (InputStream in = Version.class.getResourceAsStream(MAVEN_PROPERTIES)) {
      if (in != null) {
        properties.load(in);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return properties.getProperty("version", "unpackaged");
  }
}
