package dev.faultline.facts.responses;

import static dev.faultline.facts.responses.Snippets.HUTOOL;
import static dev.faultline.facts.responses.Snippets.JDK;
import static dev.faultline.facts.responses.Snippets.OKHTTP;
import static dev.faultline.facts.responses.Snippets.SPRING;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DownloadUncheckedTest {
  private Snippets code;

  @BeforeEach
  void open(@TempDir Path folder) {
    code = new Snippets(folder, "download-unchecked");
  }

  @Test
  void savingEncodingAndReturningAreReported() {
    code.verify(
        OKHTTP,
        """
        void copied(String url, File target) throws IOException {
          try (InputStream in = get(url).body().byteStream(); OutputStream out = new FileOutputStream(target)) {
            byte[] buffer = new byte[4096];
            for (int count = in.read(buffer); count != -1; count = in.read(buffer)) {
              out.write(buffer, 0, count); // finding: download-unchecked saved as a file
            }
          }
        }
        String encoded() throws IOException {
          return Base64.getEncoder().encodeToString(get("/logo.png").body().bytes()); // finding: download-unchecked encoded
        }
        byte[] returned() throws IOException {
          byte[] body = get("/terms.pdf").body().bytes();
          if (body == null || body.length == 0) {
            throw new IOException("empty");
          }
          return body; // finding: download-unchecked returned
        }
        """);
  }

  @Test
  void fileUtilitiesAndObjectStoresSaveToo() {
    code.verify(
        HUTOOL,
        """
        com.aliyun.oss.OSS bucket;
        void save(String url, File file) throws IOException {
          org.apache.commons.io.FileUtils.writeByteArrayToFile(file, HttpRequest.get(url).execute().bodyBytes()); // finding: download-unchecked
          cn.hutool.core.io.FileUtil.writeFromStream(HttpRequest.get(url).execute().bodyStream(), file); // finding: download-unchecked
          com.google.common.io.Files.write(HttpRequest.get(url).execute().bodyBytes(), file); // finding: download-unchecked
          HttpRequest.get(url).execute().writeBody(file); // finding: download-unchecked
          bucket.putObject("pictures", "key", HttpRequest.get(url).execute().bodyStream()); // finding: download-unchecked
        }
        """);
  }

  @Test
  void aBodyHandlersFileMayBeTestedAfterwards() {
    code.verify(
        JDK,
        """
        void blind(HttpRequest request, Path file) throws Exception {
          http.send(request, HttpResponse.BodyHandlers.ofFile(file)); // finding: download-unchecked
        }
        void tested(HttpRequest request, Path file) throws Exception {
          if (http.send(request, HttpResponse.BodyHandlers.ofFile(file)).statusCode() != 200) {
            throw new IOException("no file");
          }
        }
        """);
  }

  @Test
  void aTestOfStatusTypeOrContentIsEnough() {
    code.verify(
        OKHTTP,
        """
        void save(Path file) throws IOException {
          Response first = get("/a.pdf");
          if (first.isSuccessful()) {
            Files.write(file, first.body().bytes());
          }
          Response second = get("/b.pdf");
          if ("application/pdf".equals(second.header("Content-Type"))) {
            Files.write(file, second.body().bytes());
          }
          byte[] third = get("/c.pdf").body().bytes();
          if (third[0] == '%') {
            Files.write(file, third);
          }
        }
        """);
  }

  @Test
  void passingStatusAndTypeOnIsLeftAlone() {
    code.verify(
        OKHTTP,
        """
        void relay(jakarta.servlet.http.HttpServletResponse out) throws IOException {
          Response answer = get("/a.png");
          out.setStatus(answer.code());
          out.setContentType(answer.header("Content-Type"));
          answer.body().byteStream().transferTo(out.getOutputStream());
        }
        void disguise(jakarta.servlet.http.HttpServletResponse out) throws IOException {
          out.setContentType("image/png");
          get("/b.png").body().byteStream().transferTo(out.getOutputStream()); // finding: download-unchecked sent on
        }
        """);
  }

  @Test
  void aThrowingClientIsEnoughUnlessTheEndpointAnswers200WithAnError() {
    code.verify(
        SPRING,
        """
        byte[] brochure() {
          return http.getForObject("/brochure.pdf", byte[].class);
        }
        byte[] voice(String id) {
          ResponseEntity<byte[]> answer = http.getForEntity("/cgi-bin/media/get?media_id=" + id, byte[].class);
          if (!answer.getStatusCode().is2xxSuccessful()) {
            throw new IllegalStateException("no voice");
          }
          return answer.getBody(); // finding: download-unchecked answers 200 with a JSON error
        }
        """);
  }

  @Test
  void anErrorFieldThatIsReadElsewhereShowsSuchAnEndpoint() {
    code.verify(
        SPRING,
        """
        byte[] careful() throws IOException {
          byte[] body = http.getForObject("/badge.png", byte[].class);
          if (body[0] == '{') {
            throw new IOException(json.readTree(body).path("errmsg").asText());
          }
          return body;
        }
        byte[] careless() {
          return http.getForObject("/badge.png", byte[].class); // finding: download-unchecked answers 200
        }
        """);
  }

  @Test
  void aClientThatSavesTheBodyItselfThrowsOnlyForAnErrorStatus() {
    code.verify(
        HUTOOL,
        """
        void media(String token, File file) {
          HttpUtil.downloadFile("https://api.weixin.qq.com/cgi-bin/media/get?access_token=" + token, file); // finding: download-unchecked 200
        }
        long terms(File file) {
          return HttpUtil.downloadFile("https://shop.example/terms.pdf", file);
        }
        """);
  }

  @Test
  void aGuavaSinkIsAFile() {
    code.verify(
        OKHTTP,
        """
        void save(String url, File file) throws IOException {
          com.google.common.io.Files.asByteSink(file).write(get(url).body().bytes()); // finding: download-unchecked saved
        }
        """);
  }

  @Test
  void aUtilityThatOpensAUrlIsARequest() {
    code.verify(
        HUTOOL,
        """
        static final String MEDIA = "https://api.weixin.qq.com/cgi-bin/media/get?media_id=";
        void media(String id, File file) throws IOException {
          org.apache.commons.io.FileUtils.copyURLToFile(new URL(MEDIA + id), file); // finding: download-unchecked 200
          org.apache.commons.io.IOUtils.copy(new URL(MEDIA + id), file); // finding: download-unchecked 200
          Files.write(file.toPath(), org.apache.commons.io.IOUtils.toByteArray(URI.create(MEDIA + id))); // finding: download-unchecked 200
          Files.write(file.toPath(), com.google.common.io.Resources.toByteArray(new URL(MEDIA + id))); // finding: download-unchecked 200
        }
        void terms(File file) throws IOException {
          org.apache.commons.io.FileUtils.copyURLToFile(new URL("https://shop.example/terms.pdf"), file);
        }
        """);
  }

  @Test
  void aChecksumIsATestOfTheContent() {
    code.verify(
        OKHTTP,
        """
        void verified(String url, Path file, long expected) throws IOException {
          byte[] body = get(url).body().bytes();
          java.util.zip.CRC32 sum = new java.util.zip.CRC32();
          sum.update(body);
          if (sum.getValue() == expected) {
            Files.write(file, body);
          }
        }
        void onlyLogged(String url, Path file, java.security.MessageDigest sum) throws IOException {
          byte[] body = get(url).body().bytes();
          sum.update(body);
          log.info("Digest {}", sum.digest());
          Files.write(file, body); // finding: download-unchecked
        }
        """);
  }

  @Test
  void theSavedFileMayBeTestedAfterwards() {
    code.verify(
        OKHTTP,
        """
        void byContent(String url, File file) throws IOException {
          Files.write(file.toPath(), get(url).body().bytes());
          requirePicture(file);
        }
        void requirePicture(File file) throws IOException {
          if (javax.imageio.ImageIO.read(file) == null) {
            throw new IOException("no picture");
          }
        }
        void bySize(String url, Path file, long expected) throws IOException {
          Files.write(file, get(url).body().bytes());
          if (file.toFile().length() != expected) {
            throw new IOException("cut short");
          }
        }
        void onlyForEmpty(String url, Path file) throws IOException {
          Files.write(file, get(url).body().bytes()); // finding: download-unchecked
          if (!Files.exists(file) || Files.size(file) == 0) {
            throw new IOException("empty");
          }
        }
        void theOldFile(String url, Path file, long expected) throws IOException {
          if (Files.size(file) == expected) {
            return;
          }
          Files.write(file, get(url).body().bytes()); // finding: download-unchecked
        }
        """);
  }

  @Test
  void theEndOfAStreamIsNoTestOfItsContent() {
    code.verify(
        OKHTTP,
        """
        void byteByByte(String url, Path file) throws IOException {
          try (InputStream in = get(url).body().byteStream(); OutputStream out = Files.newOutputStream(file)) {
            while (true) {
              int next = in.read();
              if (next == -1) {
                return;
              }
              out.write(next); // finding: download-unchecked
            }
          }
        }
        """);
  }

  @Test
  void randomAccessFilesAndChannelsSaveToo() {
    code.verify(
        OKHTTP,
        """
        void save(String url, Path file) throws IOException {
          new RandomAccessFile(file.toFile(), "rw").write(get(url).body().bytes()); // finding: download-unchecked
          var channel = java.nio.channels.FileChannel.open(file, StandardOpenOption.WRITE);
          channel.write(java.nio.ByteBuffer.wrap(get(url).body().bytes())); // finding: download-unchecked
        }
        """);
  }

  @Test
  void aFileThatIsReturnedInAnObjectNeedsItsStatusBesideIt() {
    code.verify(
        OKHTTP,
        """
        record Named(String name, byte[] content) {}
        record Relayed(int status, byte[] content) {}
        Named named() throws IOException {
          return new Named("terms", get("/terms.pdf").body().bytes()); // finding: download-unchecked returned
        }
        record Opened(Response response, InputStream content) {}
        Opened opened() throws IOException {
          Response response = get("/terms.pdf");
          return new Opened(response, response.body().byteStream());
        }
        Relayed relayed() throws IOException {
          Response response = get("/terms.pdf");
          return new Relayed(response.code(), response.body().bytes());
        }
        """);
  }

  @Test
  void twoReturnsAreOneMistake() {
    code.verify(
        OKHTTP,
        """
        byte[] terms(boolean preview) throws IOException {
          byte[] body = get("/terms.pdf").body().bytes();
          if (preview) {
            return Arrays.copyOf(body, 1024);
          }
          return body; // finding: download-unchecked returned
        }
        """);
  }

  @Test
  void aFileIsSentOnThroughAReplyBuilder() {
    code.verify(
        SPRING,
        """
        ResponseEntity<Object> code(Object page) {
          byte[] image = http.postForObject("/wxa/getwxacode", page, byte[].class);
          return ResponseEntity.ok().contentType(MediaType.IMAGE_PNG).body(image); // finding: download-unchecked sent on
        }
        """);
  }

  @Test
  void aLaterTestThatThrowsInAHelperIsACheck() {
    code.verify(
        OKHTTP,
        """
        <T> T refuse() { throw new IllegalStateException(); }
        void note() { log.warn("refused"); }
        void byStatement(Path file) throws IOException {
          Response answer = get("/a.pdf");
          Files.write(file, answer.body().bytes());
          if (!answer.isSuccessful()) refuse();
        }
        Path byTernary(Path file) throws IOException {
          Response answer = get("/b.pdf");
          Files.write(file, answer.body().bytes());
          return answer.isSuccessful() ? file : refuse();
        }
        void onlyNoted(Path file) throws IOException {
          Response answer = get("/c.pdf");
          Files.write(file, answer.body().bytes()); // finding: download-unchecked
          if (!answer.isSuccessful()) note();
        }
        """);
  }

  @Test
  void aRequestThatFillsAFilesStreamSavesTheBody() {
    code.verify(
        HUTOOL,
        """
        static final String MEDIA = "https://api.weixin.qq.com/cgi-bin/media/get?media_id=";
        void byHutool(String id, File file) throws IOException {
          HttpUtil.download(MEDIA + id, new FileOutputStream(file), true); // finding: download-unchecked 200 with a JSON error
        }
        void byCommons(String id, Path file) throws IOException {
          try (OutputStream out = Files.newOutputStream(file)) {
            org.apache.commons.io.IOUtils.copy(new URL(MEDIA + id), out); // finding: download-unchecked 200 with a JSON error
          }
        }
        void sizeTested(String id, File file) throws IOException {
          if (HttpUtil.download(MEDIA + id, new FileOutputStream(file), true) < 200) throw new IOException();
        }
        void throwsOnErrorStatus(File file) throws IOException {
          HttpUtil.download("https://shop.example.com/terms.pdf", new FileOutputStream(file), true);
        }
        """);
  }

  @Test
  void aTestForAStatusWithoutABodyLetsErrorPagesThrough() {
    code.verify(
        Snippets.JDK,
        """
        void refresh(HttpRequest request, Path target) throws Exception {
          HttpResponse<InputStream> answer = http.send(request, HttpResponse.BodyHandlers.ofInputStream());
          if (answer.statusCode() == 304) return;
          Files.copy(answer.body(), target); // finding: download-unchecked
        }
        void strict(HttpRequest request, Path target) throws Exception {
          HttpResponse<InputStream> answer = http.send(request, HttpResponse.BodyHandlers.ofInputStream());
          if (answer.statusCode() == 304 || answer.statusCode() != 200) return;
          Files.copy(answer.body(), target);
        }
        """);
  }
}
