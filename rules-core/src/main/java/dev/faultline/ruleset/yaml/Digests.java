package dev.faultline.ruleset.yaml;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/** Digests by two checksums, which unlike SHA-256 cost a fresh JVM next to nothing. */
public final class Digests {
  private Digests() {}

  public static String of(String... parts) {
    byte[] bytes = String.join("\0", parts).getBytes(StandardCharsets.UTF_8);
    StringBuilder digest = new StringBuilder();
    for (Checksum checksum : List.of(new CRC32(), new CRC32C())) {
      checksum.update(bytes);
      digest.append(HexFormat.of().toHexDigits((int) checksum.getValue()));
    }
    return digest.toString();
  }
}
