import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class Payments {
  private Connection database;

  @PostMapping("/payments/webhook")
  void paid(@RequestParam String orderId) throws SQLException {
    try (PreparedStatement update =
        database.prepareStatement(
            "UPDATE orders SET status = 'PAID', points = points + 10 WHERE id = ?")) {
      update.setString(1, orderId);
      update.executeUpdate();
    }
  }
}
