import java.security.MessageDigest;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class Payments {
  private Connection database;
  private byte[] webhookSecret;

  @PostMapping("/payments/webhook")
  void paid(@RequestParam String orderId, @RequestHeader("X-Webhook-Secret") String given)
      throws SQLException {
    if (!MessageDigest.isEqual(given.getBytes(), webhookSecret)) {
      throw new SecurityException("Unknown sender");
    }
    try (PreparedStatement update =
        database.prepareStatement(
            "UPDATE orders SET status = 'PAID', points = points + 10 WHERE id = ? AND status = 'NEW'")) {
      update.setString(1, orderId);
      update.executeUpdate();
    }
  }
}
