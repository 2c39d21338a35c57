import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import org.springframework.web.bind.annotation.RestController;

@RestController
class Payments implements PaymentsApi {
  private Connection database;

  @Override
  public void paid(String orderId) throws SQLException {
    try (PreparedStatement update =
        database.prepareStatement("UPDATE orders SET points = points + 10 WHERE id = ?")) {
      update.setString(1, orderId);
      update.executeUpdate();
    }
  }
}
