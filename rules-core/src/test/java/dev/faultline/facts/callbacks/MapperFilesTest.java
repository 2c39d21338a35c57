package dev.faultline.facts.callbacks;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.faultline.Result;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A mapper file is input, so nothing that it points to is read. */
class MapperFilesTest {
  private static final String MAPPER = "interface Bills { int close(String id); }";
  private static final String HANDLER =
      """
      Bills bills;

      @PostMapping("/webhook")
      void closed(String id) { bills.close(id); } %s
      """;

  @TempDir Path folder;

  @Test
  void neitherItsDtdNorItsEntitiesAreFetched() throws IOException {
    List<String> requested = new CopyOnWriteArrayList<>();
    HttpServer server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          requested.add(exchange.getRequestURI().getPath());
          exchange.sendResponseHeaders(404, -1);
          exchange.close();
        });
    server.start();
    try {
      // If this file were read, its condition would guard the update and the finding would go.
      Path condition = Files.writeString(folder.resolve("condition.txt"), "and state = 0");
      String mapper =
          """
          <!DOCTYPE mapper SYSTEM "SERVER/mapper.dtd" [
            <!ENTITY remote SYSTEM "SERVER/entity">
            <!ENTITY local SYSTEM "FILE">
          ]>
          <mapper namespace="Bills">
            <update id="close">update bill set state = 1 where id = #{id} &local; &remote;</update>
          </mapper>
          """
              .replace("SERVER", "http://127.0.0.1:" + server.getAddress().getPort())
              .replace("FILE", condition.toUri().toString());

      new Shop(folder, "callback-not-idempotent")
          .java(MAPPER)
          .file("src/main/resources/Bills.xml", mapper)
          .verifyController(
              HANDLER.formatted("// finding: callback-not-idempotent update of bill"));
    } finally {
      server.stop(0);
    }
    assertThat(requested).isEmpty();
  }

  @Test
  void aMalformedOneIsNamedAndLeavesItsCallbackUndecided() {
    Result result =
        new Shop(folder, "callback-not-idempotent")
            .java(MAPPER)
            .file("src/main/resources/Bills.xml", "<mapper namespace=\"Bills\"><update>")
            .verifyController(
                HANDLER.formatted("// undecided: callback-not-idempotent Bills#close"));

    assertThat(result.warnings()).singleElement().asString().contains("Bills.xml");
    assertThat(result.undecided()).isNotEmpty();
  }
}
