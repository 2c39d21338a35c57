package dev.faultline.facts.retries;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** One way in which a request can end. */
public enum Outcome {
  SUCCESS(200, "a success"),
  CONNECT_REFUSED(0, "a refused connection"),
  READ_TIMEOUT(0, "a read timeout"),
  CONNECTION_LOST(0, "a lost connection"),
  NO_RESPONSE(0, "a connection that closes without an answer"),
  /** The code stops waiting. Where nothing limits its wait, this is a read timeout. */
  WAIT_EXPIRED(0, "a timeout around it"),
  BAD_REQUEST(400, "400"),
  UNAUTHORIZED(401, "401"),
  FORBIDDEN(403, "403"),
  NOT_FOUND(404, "404"),
  REQUEST_TIMEOUT(408, "408"),
  CONFLICT(409, "409"),
  TOO_LARGE(413, "413"),
  TOO_MANY_REQUESTS(429, "429"),
  SERVER_ERROR(500, "500"),
  BAD_GATEWAY(502, "502"),
  UNAVAILABLE(503, "503"),
  GATEWAY_TIMEOUT(504, "504"),
  /** A 200 whose body says no, with a code that the sources do not name. */
  BUSINESS_FAILURE(200, "a business failure"),
  /** A 200 with a code that the sources single out, such as "system busy". */
  PROVIDER_ERROR(200, "a provider's error code"),
  /** A 200 with a provider's token-expired code, or with {@code valid: false}. */
  TOKEN_EXPIRED(200, "an expired token");

  private final int status;
  private final String description;

  Outcome(int status, String description) {
    this.status = status;
    this.description = description;
  }

  /** Names some outcomes in their natural order, as in "400, 404 or a business failure". */
  public static String list(Collection<?> outcomes) {
    List<String> names =
        Arrays.stream(values()).filter(outcomes::contains).map(Outcome::toString).toList();
    String last = names.get(names.size() - 1);
    return names.size() == 1
        ? last
        : String.join(", ", names.subList(0, names.size() - 1)) + " or " + last;
  }

  /** The HTTP status, or 0 if no answer comes. */
  public int status() {
    return status;
  }

  public boolean isIoFailure() {
    return status == 0;
  }

  public boolean isErrorStatus() {
    return status >= 400;
  }

  /** Whether the server surely did not act on the request. */
  public boolean provesNothingRan() {
    return this == CONNECT_REFUSED || this == TOO_MANY_REQUESTS;
  }

  /** Whether the server refused the credentials. */
  public boolean rejectsToken() {
    return this == UNAUTHORIZED || this == FORBIDDEN || this == TOKEN_EXPIRED;
  }

  /** Whether the same request will get the same answer again. */
  public boolean isClientError() {
    return this == BUSINESS_FAILURE
        || (status / 100 == 4 && this != REQUEST_TIMEOUT && this != TOO_MANY_REQUESTS);
  }

  @Override
  public String toString() {
    return description;
  }
}
