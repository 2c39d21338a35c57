package dev.faultline.facts.responses;

import static dev.faultline.facts.responses.Snippets.HUTOOL;
import static dev.faultline.facts.responses.Snippets.OKHTTP;
import static dev.faultline.facts.responses.Snippets.SPRING;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredUncheckedTest {
  private Snippets code;

  @BeforeEach
  void open(@TempDir Path folder) {
    code = new Snippets(folder, "response-stored-unchecked");
  }

  @Test
  void eachKindOfCacheIsRecognised() {
    code.verify(
        HUTOOL,
        """
        final Map<String, String> rates = new HashMap<>();
        final java.util.concurrent.atomic.AtomicReference<String> current = new java.util.concurrent.atomic.AtomicReference<>();
        com.github.benmanes.caffeine.cache.Cache<String, String> local;
        org.springframework.data.redis.core.StringRedisTemplate redis;
        redis.clients.jedis.Jedis jedis;
        String cachedRates;
        void load() {
          String text = HttpUtil.get("/rates");
          rates.put("all", text); // finding: response-stored-unchecked put into a cache
          current.set(text); // finding: response-stored-unchecked
          local.put("all", text); // finding: response-stored-unchecked
          redis.opsForHash().put("rates", "all", text); // finding: response-stored-unchecked
          jedis.setex("rates", 60, text); // finding: response-stored-unchecked
          cachedRates = text; // finding: response-stored-unchecked the field cachedRates
        }
        @org.springframework.cache.annotation.CachePut("rates")
        String renew() {
          return HttpUtil.get("/rates"); // finding: response-stored-unchecked
        }
        """);
  }

  @Test
  void aThrowingClientIsEnoughForABodyButNotForAPayload() {
    code.verify(
        SPRING,
        """
        record Reply(boolean success, List<String> data) {}
        record Region(String name) {}
        final Map<String, Object> cache = new HashMap<>();
        void load() {
          cache.put("text", http.getForObject("/regions", String.class));
          cache.put("one", http.getForObject("/regions/1", Region.class));
          cache.put("all", http.getForObject("/regions", Reply.class).data()); // finding: response-stored-unchecked
        }
        """);
  }

  @Test
  void aStatusTestIsEnoughForABodyButNotForAnEnvelopesPayload() {
    code.verify(
        SPRING,
        """
        record Reply(boolean success, List<String> data) {}
        final Map<String, Object> cache = new HashMap<>();
        void text() {
          ResponseEntity<String> answer = http.getForEntity("/regions", String.class);
          if (answer.getStatusCode().is2xxSuccessful()) {
            cache.put("text", answer.getBody());
          }
        }
        void payload() {
          ResponseEntity<Reply> answer = http.getForEntity("/regions", Reply.class);
          if (answer.getStatusCode().is2xxSuccessful()) {
            cache.put("all", answer.getBody().data()); // finding: response-stored-unchecked
          }
        }
        """);
  }

  @Test
  void aCheckFirstCounts() {
    code.verify(
        SPRING,
        """
        record Reply(boolean success, List<String> data) {}
        final Map<String, Object> cache = new HashMap<>();
        Reply fetch() { return http.getForObject("/regions", Reply.class); }
        void byFlag() {
          Reply reply = fetch();
          if (reply.success()) {
            cache.put("all", reply.data());
          }
        }
        void byEmpty() {
          List<String> regions = fetch().data();
          if (regions.isEmpty()) {
            return;
          }
          cache.put("all", regions);
        }
        void byOptional() {
          Optional.ofNullable(fetch().data()).ifPresent(regions -> cache.put("all", regions));
        }
        void tooLate() {
          Reply reply = fetch();
          cache.put("all", reply.data()); // finding: response-stored-unchecked
          if (!reply.success()) {
            throw new IllegalStateException("no regions");
          }
        }
        """);
  }

  @Test
  void aCacheWrapperIsReportedWhereItIsCalled() {
    code.verify(
        HUTOOL,
        """
        Store store;
        void load() {
          store.keep("rates", HttpUtil.get("/rates")); // finding: response-stored-unchecked
        }
        """,
        """
        class Store {
          org.springframework.data.redis.core.StringRedisTemplate redis;
          void keep(String key, String value) { redis.opsForValue().set(key, value); }
        }
        """);
  }

  @Test
  void onlyAFileThatWasThereBeforeIsOverwritten() {
    code.verify(
        HUTOOL,
        """
        void write(Path folder, String id) throws IOException {
          String text = HttpUtil.get("/settings");
          Files.writeString(Path.of("settings.json"), text); // finding: response-stored-unchecked written over a file
          try (Writer out = new FileWriter("settings.txt")) {
            out.write(text); // finding: response-stored-unchecked
          }
          Files.writeString(Path.of("settings-" + System.currentTimeMillis() + ".json"), text);
          Files.writeString(folder.resolve(id + ".json"), text);
          Files.writeString(Path.of("first.json"), text, StandardOpenOption.CREATE_NEW);
          Files.writeString(Path.of("all.log"), text, StandardOpenOption.APPEND);
        }
        """);
  }

  @Test
  void aTemporaryFileThatIsValidatedAndMovedIsLeftAlone() {
    code.verify(
        HUTOOL,
        """
        void replace() throws IOException {
          Path draft = Path.of("hosts.txt.tmp");
          Files.writeString(draft, HttpUtil.get("/hosts"));
          if (Files.size(draft) > 0) {
            Files.move(draft, Path.of("hosts.txt"), StandardCopyOption.REPLACE_EXISTING);
          }
        }
        """);
  }

  @Test
  void aLocalMapOrANewObjectIsNoCache() {
    code.verify(
        HUTOOL,
        """
        static class Snapshot {
          final Map<String, String> parts = new HashMap<>();
          void add(String text) { parts.put("text", text); }
        }
        Object collect() {
          Map<String, Object> view = new HashMap<>();
          view.put("rates", HttpUtil.get("/rates"));
          Snapshot snapshot = new Snapshot();
          snapshot.add(HttpUtil.get("/news"));
          return List.of(view, snapshot);
        }
        """);
  }

  @Test
  void aTemporaryFileThatIsMovedUnseenIsReported() {
    code.verify(
        HUTOOL,
        """
        void replace() throws IOException {
          Path draft = Files.createTempFile("hosts", null);
          Files.writeString(draft, HttpUtil.get("/hosts"));
          Files.move(draft, Path.of("hosts.txt"), StandardCopyOption.REPLACE_EXISTING); // finding: response-stored-unchecked moved over a file
        }
        """);
  }

  @Test
  void retrofitsNullForAnErrorStatusIsNoCheck() {
    code.verify(
        HUTOOL,
        """
        interface Api {
          @retrofit2.http.GET("regions") retrofit2.Call<List<String>> regions();
        }
        List<String> regions;
        void refresh(Api api) throws IOException {
          regions = api.regions().execute().body(); // finding: response-stored-unchecked
        }
        """);
  }

  @Test
  void aFieldThatATimerAssignsIsACache() {
    code.verify(
        OKHTTP,
        """
        volatile String rates;
        @org.springframework.scheduling.annotation.Scheduled(fixedRate = 60_000)
        void everyMinute() throws IOException {
          rates = get("/rates").body().string(); // finding: response-stored-unchecked
        }
        """);
  }

  @Test
  void aTestOfTheOldValueIsNoCheckOfTheNewOne() {
    code.verify(
        SPRING,
        """
        String ticket;
        String pass;
        String ticket() {
          if (ticket == null) {
            ticket = http.getForObject("/ticket", JsonNode.class).path("ticket").asText(); // finding: response-stored-unchecked
          }
          return ticket;
        }
        String pass() {
          if (pass == null) {
            String fresh = http.getForObject("/pass", JsonNode.class).path("pass").asText();
            if (fresh.isEmpty()) {
              throw new IllegalStateException("no pass");
            }
            pass = fresh;
          }
          return pass;
        }
        """);
  }

  @Test
  void aFieldThatIsNeverServedAgainIsNoCache() {
    code.verify(
        HUTOOL,
        """
        String page;
        String show() {
          page = HttpUtil.get("/page");
          return page;
        }
        """);
  }

  @Test
  void aCollectionThatIsClearedAndFilledIsOverwritten() {
    code.verify(
        SPRING,
        """
        record Reply(boolean success, List<String> data) {}
        final Set<String> blocked = new HashSet<>();
        final Set<String> seen = new HashSet<>();
        void replace() {
          List<String> hosts = http.getForObject("/blocked", Reply.class).data();
          blocked.clear();
          blocked.addAll(hosts); // finding: response-stored-unchecked
          seen.addAll(hosts);
        }
        """);
  }

  @Test
  void aFileThatTheConstructorNamesIsTheSameEachTime() {
    code.verify(
        HUTOOL,
        """
        final Path rules;
        final Path picture;
        Client(Path home) {
          rules = home.resolve("rules.txt");
          picture = home.resolve("cover.png");
        }
        void fetch() throws IOException {
          Files.writeString(rules, HttpUtil.get("/rules")); // finding: response-stored-unchecked
          Files.write(picture, HttpRequest.get("/cover").execute().bodyBytes()); // finding: response-stored-unchecked
        }
        """);
  }

  @Test
  void aPayloadIsFollowedThroughAStream() {
    code.verify(
        SPRING,
        """
        record Names(int code, List<String> data) {}
        static Map<String, String> index;
        static List<String> upper;
        void index() {
          List<String> names = http.getForObject("/names", Names.class).data();
          index = names.stream().collect(java.util.stream.Collectors.toMap(name -> name, name -> name)); // finding: response-stored-unchecked
          upper = names.stream().map(name -> name.toUpperCase()).toList(); // finding: response-stored-unchecked
        }
        """);
  }

  @Test
  void aFixedNameInAnyFolderIsOverwritten() {
    code.verify(
        Snippets.OKHTTP,
        """
        void logo(Path folder) throws IOException {
          Files.write(folder.resolve("logo.png"), get("https://cdn.example/logo").body().bytes()); // finding: response-stored-unchecked
        }
        void avatar(Path folder, String user) throws IOException {
          Files.write(folder.resolve(user + ".png"), get("https://cdn.example/" + user).body().bytes());
        }
        """);
  }

  @Test
  void anIteratorsPageIsNoCache() {
    code.verify(
        SPRING,
        """
        abstract class Pages implements Iterator<Object> {
          Object items;
          void loadPage() { items = http.getForObject("/pages", Map.class).get("items"); }
        }
        """);
  }
}
