package com.acme.checkout;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Shows and archives the provider's receipts. */
@RestController
class Receipts {
  private final Provider provider;
  private final ObjectMapper json;
  private final Path archive;

  Receipts(Provider provider, ObjectMapper json, @Value("${checkout.archive}") String archive)
      throws IOException {
    this.provider = provider;
    this.json = json;
    this.archive = Files.createDirectories(Path.of(archive));
  }

  @GetMapping("/orders/{id}/receipt")
  ResponseEntity<byte[]> show(@PathVariable long id) throws IOException, InterruptedException {
    byte[] receipt = provider.receipt(id);
    // finding: json-on-binary, json-unchecked-response
    if (json.readTree(receipt).has("error")) {
      return ResponseEntity.status(HttpStatus.BAD_GATEWAY).build();
    }
    return ResponseEntity.ok().contentType(MediaType.IMAGE_PNG).body(receipt);
  }

  @PostMapping("/orders/{id}/receipt/archive")
  void archive(@PathVariable long id) throws IOException, InterruptedException {
    // finding: download-unchecked
    Files.write(archive.resolve(id + ".png"), provider.receipt(id));
  }
}
