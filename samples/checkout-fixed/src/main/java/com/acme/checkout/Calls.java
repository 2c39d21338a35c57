package com.acme.checkout;

import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Component;
import org.springframework.web.client.HttpClientErrorException.TooManyRequests;
import org.springframework.web.client.HttpServerErrorException;
import org.springframework.web.client.ResourceAccessException;
import org.springframework.web.client.RestClientException;
import org.springframework.web.client.RestClientResponseException;

/** How a request is sent: a write once, a read up to three times. */
@Component
class Calls {
  private static final Logger LOG = LoggerFactory.getLogger(Calls.class);
  private static final List<Duration> WAITS = List.of(Duration.ofSeconds(1), Duration.ofSeconds(3));

  private final Token token;
  private final Sleeper sleeper;

  Calls(Token token, Sleeper sleeper) {
    this.token = token;
    this.sleeper = sleeper;
  }

  /** Never resends: a timeout or a 5xx does not mean that the provider did nothing. */
  <T> ResponseEntity<T> write(String operation, Supplier<ResponseEntity<T>> request) {
    return send(operation, 0, request);
  }

  /** Retries only the failures that can pass. */
  <T> ResponseEntity<T> read(String operation, Supplier<ResponseEntity<T>> request) {
    for (int retries = 0; retries < WAITS.size(); retries++) {
      try {
        return send(operation, retries, request);
      } catch (TooManyRequests e) {
        pause(retryAfter(e, WAITS.get(retries)));
      } catch (ResourceAccessException | HttpServerErrorException e) {
        pause(WAITS.get(retries));
      }
    }
    return send(operation, WAITS.size(), request);
  }

  private <T> ResponseEntity<T> send(
      String operation, int retries, Supplier<ResponseEntity<T>> request) {
    long start = System.nanoTime();
    int status = 0;
    try {
      ResponseEntity<T> response = request.get();
      status = response.getStatusCode().value();
      return response;
    } catch (RestClientResponseException e) {
      status = e.getStatusCode().value();
      if (status == 401) {
        token.clear();
      }
      throw e;
    } finally {
      // Not the exception: its message quotes the body.
      long millis = Duration.ofNanos(System.nanoTime() - start).toMillis();
      LOG.info("operation={} status={} retries={} ms={}", operation, status, retries, millis);
    }
  }

  /** Gives up if the provider names a date, or a wait too long to hold a thread for. */
  private static Duration retryAfter(TooManyRequests refusal, Duration otherwise) {
    HttpHeaders headers = refusal.getResponseHeaders();
    String seconds = headers == null ? null : headers.getFirst(HttpHeaders.RETRY_AFTER);
    if (seconds == null) {
      return otherwise;
    }
    if (!seconds.matches("\\d{1,2}")) {
      throw refusal;
    }
    return Duration.ofSeconds(Long.parseLong(seconds));
  }

  private void pause(Duration wait) {
    try {
      sleeper.sleep(wait);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new RestClientException("The read was cancelled.", e);
    }
  }
}
