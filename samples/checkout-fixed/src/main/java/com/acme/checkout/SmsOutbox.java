package com.acme.checkout;

import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.web.client.HttpClientErrorException.BadRequest;
import org.springframework.web.client.RestClientException;

/** Sends the messages that bookings have committed. Each waits until it is sent or refused. */
@Component
class SmsOutbox {
  enum Status {
    WAITING,
    SENT,
    REFUSED
  }

  private final JdbcClient jdbc;
  private final Provider provider;
  private final Token token;

  SmsOutbox(JdbcClient jdbc, Provider provider, Token token) {
    this.jdbc = jdbc;
    this.provider = provider;
    this.token = token;
  }

  @Scheduled(fixedDelay = 5_000)
  void flush() {
    if (!token.isPresent()) {
      return;
    }
    List<Sms> waiting =
        jdbc.sql("select id, phone, text from sms_outbox where status = 'WAITING'")
            .query(Sms.class)
            .list();
    for (Sms sms : waiting) {
      jdbc.sql("update sms_outbox set status = ? where id = ?")
          .params(send(sms).name(), sms.id())
          .update();
    }
  }

  private Status send(Sms sms) {
    try {
      return provider.sendSms(sms.id(), sms.phone(), sms.text()) ? Status.SENT : Status.REFUSED;
    } catch (BadRequest permanent) {
      return Status.REFUSED;
    } catch (RestClientException passing) {
      return Status.WAITING;
    }
  }

  record Sms(String id, String phone, String text) {}
}
