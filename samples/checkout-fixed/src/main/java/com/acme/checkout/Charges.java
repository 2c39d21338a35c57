package com.acme.checkout;

import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.client.HttpClientErrorException;
import org.springframework.web.client.RestClientException;

/** Charges an order once. Only the customer can ask for a second try. */
@RestController
class Charges {
  enum Status {
    OPEN,
    CHARGED,
    UNKNOWN
  }

  private final Provider provider;
  private final JdbcClient jdbc;

  Charges(Provider provider, JdbcClient jdbc) {
    this.provider = provider;
    this.jdbc = jdbc;
  }

  /** {@code again} says that the customer has agreed to repeat a charge of unknown outcome. */
  @PostMapping({"/orders/{id}/charge", "/orders/{id}/one-click"})
  ResponseEntity<Void> charge(
      @PathVariable long id, @RequestParam(defaultValue = "false") boolean again) {
    Status from = again ? Status.UNKNOWN : Status.OPEN;
    int claimed =
        jdbc.sql("update orders set status = 'CHARGING' where id = ? and status = ?")
            .params(id, from.name())
            .update();
    if (claimed == 0) {
      return ResponseEntity.status(HttpStatus.CONFLICT).build();
    }
    long cents =
        jdbc.sql("select cents from orders where id = ?").param(id).query(Long.class).single();
    Status outcome = tryCharge(id, cents);
    // The callback may have marked the order as paid in the meantime.
    jdbc.sql("update orders set status = ? where id = ? and status = 'CHARGING'")
        .params(outcome.name(), id)
        .update();
    return switch (outcome) {
      case CHARGED -> ResponseEntity.ok().build();
      case OPEN -> ResponseEntity.status(HttpStatus.PAYMENT_REQUIRED).build();
      case UNKNOWN -> ResponseEntity.accepted().build();
    };
  }

  private Status tryCharge(long id, long cents) {
    try {
      return provider.charge(id, cents) ? Status.CHARGED : Status.OPEN;
    } catch (HttpClientErrorException refused) {
      return Status.OPEN;
    } catch (RestClientException unclear) {
      return readBack(id);
    }
  }

  /** A charge that is not listed may still be on its way, so its absence proves nothing. */
  private Status readBack(long id) {
    try {
      return provider.hasCharged(id) ? Status.CHARGED : Status.UNKNOWN;
    } catch (RestClientException e) {
      return Status.UNKNOWN;
    }
  }
}
