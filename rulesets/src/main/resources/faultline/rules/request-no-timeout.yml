rules:
  request-no-timeout:
    level: warning
    summary: A client can wait for an answer for ever.
    reports: >-
      A client whose library has no read timeout by default, when neither the client nor the request sets one. These are
      the JDK's HttpClient, HttpURLConnection, Hutool, Apache HttpClient 4, the asynchronous Apache HttpClient 5,
      RestTemplate and WebClient. A connect timeout does not count. The finding stands where the client is built.
    why: >-
      A server that accepts the connection and then stalls holds the calling thread and its connection for good. A few
      such calls drain a pool, and no retry or error handling ever runs.
    fix: Set a read or response timeout on the client, or a timeout on each request.
    leaves-alone:
      - A library with a finite default, such as OkHttp, Feign or the classic Apache HttpClient 5.
      - A client that is injected, or configured by code outside the sources.
      - A wait that the code limits itself, with timeout(), block(Duration), orTimeout() or get(time, unit).
    cwe: 1088
    examples:
      bad:
        - |
          import org.springframework.web.client.RestTemplate;

          class Rates {
            private final RestTemplate http = new RestTemplate();

            String latest() {
              return http.getForObject("https://feed.example.com/rates", String.class);
            }
          }
      good:
        - |
          import org.springframework.http.client.SimpleClientHttpRequestFactory;
          import org.springframework.web.client.RestTemplate;

          class Rates {
            private final RestTemplate http;

            Rates() {
              SimpleClientHttpRequestFactory transport = new SimpleClientHttpRequestFactory();
              transport.setConnectTimeout(2_000);
              transport.setReadTimeout(10_000);
              http = new RestTemplate(transport);
            }

            String latest() {
              return http.getForObject("https://feed.example.com/rates", String.class);
            }
          }
