package com.acme.checkout;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.client.RestClientException;

/** Shows and archives the provider's receipts. */
@RestController
class Receipts {
  private final Provider provider;
  private final Path archive;

  Receipts(Provider provider, @Value("${checkout.archive}") String archive) throws IOException {
    this.provider = provider;
    this.archive = Files.createDirectories(Path.of(archive));
  }

  @GetMapping("/orders/{id}/receipt")
  ResponseEntity<byte[]> show(@PathVariable long id) {
    return ResponseEntity.ok().contentType(MediaType.IMAGE_PNG).body(provider.receipt(id));
  }

  @PostMapping("/orders/{id}/receipt/archive")
  void archive(@PathVariable long id) throws IOException {
    byte[] image = provider.receipt(id);
    Path draft = Files.write(Files.createTempFile(archive, "receipt", ".tmp"), image);
    Files.move(draft, archive.resolve(id + ".png"), StandardCopyOption.ATOMIC_MOVE);
  }

  /** Keeps the exception, whose message can quote a body, out of the container's log. */
  @ExceptionHandler(RestClientException.class)
  ResponseEntity<Void> providerFailed() {
    return ResponseEntity.status(HttpStatus.BAD_GATEWAY).build();
  }
}
