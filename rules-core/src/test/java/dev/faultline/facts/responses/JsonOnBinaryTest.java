package dev.faultline.facts.responses;

import static dev.faultline.facts.responses.Snippets.HUTOOL;
import static dev.faultline.facts.responses.Snippets.JDK;
import static dev.faultline.facts.responses.Snippets.OKHTTP;
import static dev.faultline.facts.responses.Snippets.SPRING;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JsonOnBinaryTest {
  private Snippets code;

  @BeforeEach
  void open(@TempDir Path folder) {
    code = new Snippets(folder, "json-on-binary");
  }

  @Test
  void anAcceptHeaderShowsAFile() {
    code.verify(
        SPRING,
        """
        Map<?, ?> chart() {
          return rest.get().uri("/chart").accept(MediaType.IMAGE_PNG).retrieve().body(Map.class); // finding: json-on-binary accepts
        }
        JsonNode statement() throws IOException {
          HttpHeaders headers = new HttpHeaders();
          headers.setAccept(List.of(MediaType.parseMediaType("application/pdf")));
          ResponseEntity<String> answer = http.exchange("/statement", HttpMethod.GET, new HttpEntity<>(headers), String.class);
          return json.readTree(answer.getBody()); // finding: json-on-binary accepts application/pdf
        }
        """);
  }

  @Test
  void wildcardsBrowserListsAndNegotiatedXmlShowNone() {
    code.verify(
        SPRING,
        """
        Map<?, ?> any() { return rest.get().uri("/a").header("Accept", "*/*").retrieve().body(Map.class); }
        Map<?, ?> copied() { return rest.get().uri("/b").header("Accept", "text/html,image/webp,*/*;q=0.8").retrieve().body(Map.class); }
        Feed xml() { return rest.get().uri("/c").header("Accept", "application/xml").retrieve().body(Feed.class); }
        record Feed(String title) {}
        """);
  }

  @Test
  void anExtensionAFormatOrAKnownEndpointShowsAFile() {
    code.verify(
        HUTOOL,
        """
        JsonNode sheet(String id) throws IOException {
          return json.readTree(HttpUtil.get("https://x.test/sheets/" + id + ".xlsx")); // finding: json-on-binary ends in .xlsx
        }
        JsonNode sales(String day) throws IOException {
          return json.readTree(HttpUtil.get("https://x.test/sales?day=" + day + "&format=csv")); // finding: json-on-binary format=csv
        }
        JsonNode voice(String text) throws IOException {
          return json.readTree(HttpUtil.post("https://x.test/v1/audio/speech", text)); // finding: json-on-binary audio/speech
        }
        """);
  }

  @Test
  void theNameOrFormatOfAnUploadShowsNone() {
    code.verify(
        HUTOOL,
        """
        JsonNode put(byte[] picture) throws IOException {
          return json.readTree(HttpRequest.put("https://x.test/bucket/logo.png").body(picture).execute().body());
        }
        JsonNode recognise(byte[] sound) throws IOException {
          return json.readTree(HttpRequest.post("https://x.test/asr?format=wav").body(sound).execute().body());
        }
        """);
  }

  @Test
  void aDownloadPathOrNameShowsAFileIfTheResultIsUntyped() {
    code.verify(
        SPRING,
        """
        JsonNode contract(long id) {
          return http.getForObject("/contracts/" + id + "/file", JsonNode.class); // finding: json-on-binary says "file"
        }
        JsonNode downloadPayslip(long id) {
          return http.getForObject("/payslips/" + id, JsonNode.class); // finding: json-on-binary result of downloadPayslip
        }
        """);
  }

  @Test
  void metadataAboutAFileIsLeftAlone() {
    code.verify(
        SPRING,
        """
        record Attachment(String name, long size) {}
        Attachment typed(long id) { return http.getForObject("/mails/" + id + "/attachment", Attachment.class); }
        String link(long id) { return http.getForObject("/reports/" + id + "/download", JsonNode.class).path("fileUrl").asText(); }
        byte[] inline(long id) {
          JsonNode answer = http.getForObject("/scans/" + id + "/download", JsonNode.class);
          return Base64.getDecoder().decode(answer.path("content").asText());
        }
        JsonNode counts() { return http.getForObject("/download/stats", JsonNode.class); }
        JsonNode picture(long id) { return http.getForObject("/image/export/qrcode/" + id, JsonNode.class); }
        JsonNode downloadIndex() { return http.getForObject("/download/index.json", JsonNode.class); }
        """);
  }

  @Test
  void theSameBodyUsedAsAFileShowsOne() {
    code.verify(
        OKHTTP,
        """
        void keep(String url, File target) throws IOException {
          byte[] body = get(url).body().bytes();
          if (json.readTree(body).has("errcode")) { // finding: json-on-binary the same body is saved as a file
            throw new IOException("refused");
          }
          try (OutputStream out = new BufferedOutputStream(new FileOutputStream(target))) {
            out.write(body);
          }
        }
        """);
  }

  @Test
  void keepingACopyOfJsonDataShowsNoFile() {
    code.verify(
        OKHTTP,
        """
        int total(String url, Path copy) throws IOException {
          byte[] body = get(url).body().bytes();
          Files.write(copy, body);
          return json.readTree(body).path("total").asInt();
        }
        """);
  }

  @Test
  void eachKindOfGuardIsLeftAlone() {
    code.verify(
        OKHTTP,
        """
        JsonNode byType() throws IOException {
          Response answer = get("/a.pdf");
          return answer.header("content-type", "").contains("json") ? json.readTree(answer.body().string()) : null;
        }
        JsonNode byDisposition() throws IOException {
          Response answer = get("/b.pdf");
          if (answer.headers().get("Content-Disposition") != null) {
            return null;
          }
          return json.readTree(answer.body().string());
        }
        JsonNode byLength() throws IOException {
          byte[] body = get("/c.pdf").body().bytes();
          return body.length < 200 ? json.readTree(body) : null;
        }
        boolean byContent() throws IOException {
          String body = get("/d.pdf").body().string();
          return body.trim().startsWith("{") && json.readTree(body).has("error");
        }
        JsonNode byImage() throws IOException {
          byte[] body = get("/e.png").body().bytes();
          return javax.imageio.ImageIO.read(new ByteArrayInputStream(body)) == null ? json.readTree(body) : null;
        }
        Object byKind(boolean asJson) throws IOException {
          byte[] body = get("/f/download").body().bytes();
          return asJson ? json.readTree(body) : body;
        }
        """);
  }

  @Test
  void aLoggedTypeTheRequestsTypeAndAnEmptyTestAreNoGuards() {
    code.verify(
        OKHTTP,
        """
        JsonNode logged() throws IOException {
          Response answer = get("/a.pdf");
          if (!answer.header("Content-Type").contains("json")) {
            log.warn("not JSON");
          }
          return json.readTree(answer.body().string()); // finding: json-on-binary
        }
        JsonNode own(String contentType) throws IOException {
          Response answer = http.newCall(new Request.Builder().url("/b.pdf").header("Content-Type", contentType).build()).execute();
          return contentType.contains("json") ? json.readTree(answer.body().string()) : null; // finding: json-on-binary
        }
        JsonNode empty() throws IOException {
          byte[] body = get("/c.pdf").body().bytes();
          if (body == null || body.length == 0) {
            return null;
          }
          return json.readTree(body); // finding: json-on-binary
        }
        JsonNode found() throws IOException {
          Response answer = get("/d.pdf");
          return answer.code() == 404 ? null : json.readTree(answer.body().string()); // finding: json-on-binary
        }
        """);
  }

  @Test
  void aParseOfTheFailureBranchIsLeftAlone() {
    code.verify(
        JDK,
        """
        byte[] ticket() throws Exception {
          HttpResponse<byte[]> answer = http.send(HttpRequest.newBuilder(URI.create("/ticket.pdf")).build(), HttpResponse.BodyHandlers.ofByteArray());
          if (answer.statusCode() / 100 != 2) {
            throw new IOException(json.readTree(answer.body()).path("message").asText());
          }
          return answer.body();
        }
        """);
  }

  @Test
  void aTrialParseIsLeftAloneOnlyIfTheFileSurvivesIt() {
    code.verify(
        OKHTTP,
        """
        byte[] survives() throws IOException {
          byte[] body = get("/a.png").body().bytes();
          if (isJson(body)) {
            throw new IOException("refused");
          }
          return body;
        }
        boolean isJson(byte[] body) {
          try {
            json.readTree(body);
            return true;
          } catch (IOException notJson) {
            return false;
          }
        }
        byte[] lost() throws IOException {
          byte[] body = get("/b.png").body().bytes();
          try {
            json.readTree(body); // finding: json-on-binary
          } catch (IOException notJson) {
            return null;
          }
          return body;
        }
        """);
  }

  @Test
  void aSharedParserIsReportedWhereAFileIsFetchedThroughIt() {
    code.verify(
        OKHTTP,
        """
        JsonNode call(String path) throws IOException {
          return json.readTree(get("https://x.test" + path).body().string());
        }
        JsonNode order(long id) throws IOException {
          return call("/orders/" + id);
        }
        JsonNode invoice(long id) throws IOException {
          return call("/orders/" + id + "/invoice.pdf"); // finding: json-on-binary /invoice.pdf
        }
        JsonNode latestInvoice() throws IOException {
          return invoice(1);
        }
        """);
  }

  @Test
  void aDeclarativeClientIsReportedAtItsMethodWhetherOrNotItIsCalled() {
    code.verify(
        SPRING,
        """
        Object use(Archive archive) throws IOException {
          return archive.scan(1).execute().body();
        }
        """,
        """
        import java.util.Map;
        import okhttp3.ResponseBody;
        import retrofit2.Call;
        import retrofit2.http.*;
        interface Archive {
          @GET("scans/{id}.tiff") Call<Map<String, Object>> scan(@Path("id") long id); // finding: json-on-binary
          @Headers("Accept: application/zip") @GET("bundle") Call<Map<String, Object>> bundle(); // finding: json-on-binary Archive.bundle
          @GET("scans/{id}.tiff") Call<ResponseBody> raw(@Path("id") long id);
        }
        """);
  }

  @Test
  void theOneFileAmongAnSdksManyCallsIsFound() {
    String others =
        IntStream.range(0, 60)
            .mapToObj(
                n ->
                    "Object item%d() throws IOException { return call(\"/items/%d\", Map.class); }\n"
                        .formatted(n, n))
            .collect(Collectors.joining());
    code.verify(
        OKHTTP,
        others
            + """
        record Problem(int code, String message) {}
        <T> T call(String path, Class<T> type) throws IOException {
          Response answer = get(path);
          if (answer.code() != 200) {
            throw new IOException(json.readValue(answer.body().string(), Problem.class).message());
          }
          return json.readValue(answer.body().string(), type);
        }
        String scan(long id) throws IOException {
          return call("/scans/" + id + "/attachment", String.class); // finding: json-on-binary says "attachment"
        }
        """);
  }

  @Test
  void postingAnAttachmentFetchesNone() {
    code.verify(
        SPRING,
        """
        JsonNode sendAttachment(byte[] scan) { return http.postForObject("/mails/attachment", scan, JsonNode.class); }
        """);
  }

  @Test
  void aConnectionsOwnHeadersGuardItsStream() {
    code.verify(
        HUTOOL,
        """
        JsonNode guarded() throws IOException {
          HttpURLConnection connection = (HttpURLConnection) new URL("https://x.test/a.zip").openConnection();
          InputStream in = connection.getInputStream();
          return connection.getContentType().contains("json") ? json.readTree(in) : null;
        }
        JsonNode unguarded() throws IOException {
          HttpURLConnection connection = (HttpURLConnection) new URL("https://x.test/b.zip").openConnection();
          if (connection.getResponseCode() != 200) {
            return json.readTree(connection.getErrorStream());
          }
          return json.readTree(connection.getInputStream()); // finding: json-on-binary
        }
        """);
  }

  @Test
  void aResponseHandlerIsFollowed() {
    code.verify(
        HUTOOL,
        """
        org.apache.hc.client5.http.classic.HttpClient apache;
        JsonNode label() throws IOException {
          String text = apache.execute(new org.apache.hc.client5.http.classic.methods.HttpGet("https://x.test/label.pdf"),
              answer -> org.apache.hc.core5.http.io.entity.EntityUtils.toString(answer.getEntity()));
          return json.readTree(text); // finding: json-on-binary
        }
        """);
  }

  @Test
  void whatIsUnpackedIsNotTheFile() {
    code.verify(
        OKHTTP,
        """
        JsonNode compressed() throws IOException {
          return json.readTree(new java.util.zip.GZIPInputStream(get("/places.gz").body().byteStream()));
        }
        JsonNode archived() throws IOException {
          var archive = new java.util.zip.ZipInputStream(get("/theme.zip").body().byteStream());
          archive.getNextEntry();
          return json.readTree(archive);
        }
        JsonNode packed() throws IOException {
          return json.readTree(get("/theme.zip").body().byteStream()); // finding: json-on-binary
        }
        """);
  }

  @Test
  void aLookAtTheStreamIsAGuard() {
    code.verify(
        OKHTTP,
        """
        void byFirstByte() throws IOException {
          InputStream in = new BufferedInputStream(get("/badge.png").body().byteStream());
          in.mark(1);
          boolean isObject = in.read() == '{';
          in.reset();
          if (isObject) {
            json.readTree(in);
          }
        }
        void bySize() throws IOException {
          InputStream in = get("/badge.png").body().byteStream();
          if (in.available() <= 256) {
            json.readTree(in);
          }
        }
        void onlyForEmpty() throws IOException {
          InputStream in = get("/badge.png").body().byteStream();
          if (in.available() > 0) {
            json.readTree(in); // finding: json-on-binary
          }
        }
        """);
  }

  @Test
  void deletingOrReplacingADownloadFetchesNoFile() {
    code.verify(
        SPRING,
        """
        Map<?, ?> stopDownload(String id) {
          return http.exchange("/queue/download/" + id, HttpMethod.DELETE, null, Map.class).getBody();
        }
        Map<?, ?> pause(String id) {
          return http.exchange("/queue/download/" + id, HttpMethod.PUT, null, Map.class).getBody();
        }
        """);
  }

  @Test
  void theBufferThatARequestFillsHoldsItsBody() {
    code.verify(
        HUTOOL,
        """
        JsonNode byHutool() throws IOException {
          ByteArrayOutputStream buffer = new ByteArrayOutputStream();
          HttpUtil.download("https://shop.example.com/terms.pdf", buffer, true);
          return json.readTree(buffer.toByteArray()); // finding: json-on-binary .pdf
        }
        JsonNode byCommons() throws IOException {
          ByteArrayOutputStream buffer = new ByteArrayOutputStream();
          org.apache.commons.io.IOUtils.copy(new URL("https://shop.example.com/terms.pdf"), buffer);
          return json.readTree(buffer.toByteArray()); // finding: json-on-binary .pdf
        }
        JsonNode noFile() throws IOException {
          ByteArrayOutputStream buffer = new ByteArrayOutputStream();
          HttpUtil.download("https://shop.example.com/rates", buffer, true);
          return json.readTree(buffer.toByteArray());
        }
        JsonNode noRequest(InputStream local) throws IOException {
          ByteArrayOutputStream buffer = new ByteArrayOutputStream();
          org.apache.commons.io.IOUtils.copy(getClass().getResource("/terms.pdf"), buffer);
          org.apache.commons.io.IOUtils.copy(local, buffer);
          return json.readTree(buffer.toByteArray());
        }
        """);
  }

  @Test
  void theContentOfAFileIsAFile() {
    code.verify(
        Snippets.OKHTTP,
        """
        JsonNode bytes(String name) throws IOException {
          return json.readTree(get("https://review.example/files/" + name + "/content").body().string()); // finding: json-on-binary
        }
        JsonNode page(String name) throws IOException {
          return json.readTree(get("https://review.example/pages/" + name + "/content").body().string());
        }
        """);
  }
}
