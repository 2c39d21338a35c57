import java.sql.SQLException;
import java.util.logging.Logger;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

interface PaymentsApi {
  @PostMapping("/payments/webhook")
  void paid(@RequestParam String orderId) throws SQLException;

  /** A fault that lies wholly in generated code is not reported. */
  default void debug(String password) {
    Logger.getLogger("api").info(password);
  }
}
