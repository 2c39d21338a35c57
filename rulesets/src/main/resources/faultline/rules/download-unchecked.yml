rules:
  download-unchecked:
    level: warning
    summary: A response is kept as a file without any test of what it is.
    reports: >-
      A response that can be a file and is saved, encoded, sent on or returned with no test of its status, type or
      content. The status is not enough for an endpoint that answers 200 with a JSON error, such as WeChat's
      getwxacode, or one from whose 2xx body the sources read an error field.
    why: >-
      An error page or a JSON error is stored as the PDF or picture, and nobody notices until someone opens it.
    fix: Test the status and the Content-Type before using the bytes.
    leaves-alone:
      - Any test of the status, type or content that guards the use or aborts the work.
      - A file whose checksum, size or content is tested after it is saved.
      - A client that throws on 4xx and 5xx, unless the endpoint answers 200 with an error.
      - Passing the status on with the body, and for such an endpoint the type too.
    cwe: 252
    examples:
      bad:
        - |
          import java.io.IOException;
          import java.nio.file.*;
          import okhttp3.*;

          class Labels {
            private OkHttpClient http;

            void save(String parcel, Path file) throws IOException {
              Request request = new Request.Builder().url("https://post.example.com/labels/" + parcel + ".pdf").build();
              try (Response response = http.newCall(request).execute()) {
                Files.write(file, response.body().bytes());
              }
            }
          }
      good:
        - |
          import java.io.IOException;
          import java.nio.file.*;
          import okhttp3.*;

          class Labels {
            private OkHttpClient http;

            void save(String parcel, Path file) throws IOException {
              Request request = new Request.Builder().url("https://post.example.com/labels/" + parcel + ".pdf").build();
              try (Response response = http.newCall(request).execute()) {
                if (!response.isSuccessful()) {
                  throw new IOException("The server answered " + response.code());
                }
                Files.write(file, response.body().bytes());
              }
            }
          }
