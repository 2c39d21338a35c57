package com.acme.scenarios;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.SocketPolicy;
import okio.Buffer;

/** What the stand-in provider can answer. */
public final class Answers {
  /** Stands in every JSON body and callback, so that a body can be found in a log. */
  public static final String CARD_HOLDER = "Ada Placeholder";

  /** The list of a good answer. */
  public static final String METHODS = "[\"card\",\"wallet\"]";

  /** A receipt, with one character for each byte. It starts as a PNG file does. */
  public static final String IMAGE = "\u0089PNG\r\n\u001a\nreceipt";

  private Answers() {}

  static MockResponse success(String data) {
    return json(200, "\"success\":true,\"message\":\"Approved\",\"data\":" + data);
  }

  static MockResponse failure(String message) {
    return json(200, "\"success\":false,\"message\":\"" + message + "\",\"data\":{}");
  }

  static MockResponse page(int total, String items) {
    return success("{\"total\":" + total + ",\"items\":" + items + "}");
  }

  static MockResponse error(int status) {
    return json(status, "\"error\":\"refused\"");
  }

  static MockResponse invalidToken() {
    return json(401, "\"valid\":false");
  }

  static MockResponse htmlOutage() {
    return new MockResponse()
        .setResponseCode(503)
        .setHeader("Content-Type", "text/html")
        .setBody("<html><body>Service unavailable</body></html>");
  }

  static MockResponse image(String bytes) {
    return new MockResponse()
        .setHeader("Content-Type", "image/png")
        .setBody(new Buffer().write(bytes.getBytes(ISO_8859_1)));
  }

  static MockResponse silence() {
    return new MockResponse().setSocketPolicy(SocketPolicy.NO_RESPONSE);
  }

  private static MockResponse json(int status, String fields) {
    return new MockResponse()
        .setResponseCode(status)
        .setHeader("Content-Type", "application/json")
        .setBody("{" + fields + ",\"cardHolder\":\"" + CARD_HOLDER + "\"}");
  }
}
