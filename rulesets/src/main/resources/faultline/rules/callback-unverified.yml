rules:
  callback-unverified:
    level: error
    summary: A callback changes state without checking who sent it.
    reports: >-
      A callback that changes state, or hands the event to a broker, before any signature or shared-secret check; one
      that ignores the check's result; and one that skips the check when the signature is absent, or while its secret or
      switch is left at its default. Testing only that a signature is present is no check.
    why: >-
      Anyone who learns the URL can report a payment that never took place.
    fix: >-
      Check the provider's signature first, and stop when it is absent or does not match, or when no secret is set.
    leaves-alone:
      - An SDK call that verifies and throws.
      - Decryption with a shared key.
      - A filter, an IP allow-list or container authentication that covers the path and turns other senders away.
      - Asking the provider for the event.
    cwe: 345
    examples:
      bad:
        - |
          import com.alipay.api.AlipayApiException;
          import com.alipay.api.internal.util.AlipaySignature;
          import java.util.Map;
          import org.springframework.jdbc.core.JdbcTemplate;
          import org.springframework.web.bind.annotation.PostMapping;
          import org.springframework.web.bind.annotation.RequestParam;
          import org.springframework.web.bind.annotation.RestController;

          @RestController
          class Payments {
            JdbcTemplate jdbc;
            String publicKey;

            @PostMapping("/alipay/notify")
            String paid(@RequestParam Map<String, String> notice) throws AlipayApiException {
              AlipaySignature.rsaCheckV1(notice, publicKey, "UTF-8", "RSA2");
              jdbc.update("update orders set status = 'PAID' where no = ? and status = 'OPEN'", notice.get("out_trade_no"));
              return "success";
            }
          }
      good:
        - |
          import com.alipay.api.AlipayApiException;
          import com.alipay.api.internal.util.AlipaySignature;
          import java.util.Map;
          import org.springframework.jdbc.core.JdbcTemplate;
          import org.springframework.web.bind.annotation.PostMapping;
          import org.springframework.web.bind.annotation.RequestParam;
          import org.springframework.web.bind.annotation.RestController;

          @RestController
          class Payments {
            JdbcTemplate jdbc;
            String publicKey;

            @PostMapping("/alipay/notify")
            String paid(@RequestParam Map<String, String> notice) throws AlipayApiException {
              if (!AlipaySignature.rsaCheckV1(notice, publicKey, "UTF-8", "RSA2")) {
                return "failure";
              }
              jdbc.update("update orders set status = 'PAID' where no = ? and status = 'OPEN'", notice.get("out_trade_no"));
              return "success";
            }
          }
