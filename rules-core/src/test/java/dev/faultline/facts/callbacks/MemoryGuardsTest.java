package dev.faultline.facts.callbacks;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways in which a process remembers events on its own. */
class MemoryGuardsTest {
  @TempDir Path folder;

  @Test
  void workInsideALoaderRunsOncePerKey() {
    new Shop(folder, Shop.GUARD_RULES)
        .verifyController(
            """
        Map<String, Boolean> handled = new ConcurrentHashMap<>();
        com.github.benmanes.caffeine.cache.Cache<String, Boolean> recent;

        @PostMapping("/webhook/map")
        public void map(String id) { // finding: callback-memory-dedupe
          handled.computeIfAbsent(id, key -> { credit(key); return true; });
        }

        @PostMapping("/webhook/cache")
        public void cache(String id) { // finding: callback-memory-dedupe
          recent.get(id, key -> { credit(key); return true; });
        }

        @PostMapping("/webhook/local")
        public void local(String id) { // finding: callback-not-idempotent
          new HashMap<String, Boolean>().computeIfAbsent(id, key -> { credit(key); return true; });
        }
        """);
  }

  @Test
  void queuesTalliesAndNestedSets() {
    new Shop(folder, Shop.GUARD_RULES)
        .verifyController(
            """
        Deque<String> latest = new ArrayDeque<>();
        Map<String, Integer> tally = new HashMap<>();
        Map<String, Set<String>> byShop = new HashMap<>();

        @PostMapping("/webhook/queue")
        public void queue(String id) { // finding: callback-memory-dedupe
          if (latest.contains(id)) return;
          latest.addLast(id);
          credit(id);
        }

        @PostMapping("/webhook/tally")
        public void tally(String id) { // finding: callback-memory-dedupe
          if (tally.merge(id, 1, Integer::sum) == 1) credit(id);
        }

        @PostMapping("/webhook/nested")
        public void nested(String shop, String id) { // finding: callback-memory-dedupe
          if (byShop.computeIfAbsent(shop, key -> new HashSet<>()).add(id)) credit(id);
        }
        """);
  }

  @Test
  void aSingletonOutlivesTheRequest() {
    new Shop(folder, Shop.GUARD_RULES)
        .java(
            """
        class Register {
          private static final Register SHARED = new Register();
          private final Set<String> ids = new HashSet<>();

          static Register shared() { return SHARED; }

          boolean admits(String id) { return ids.add(id); }
        }
        """)
        .verifyController(
            """
        @PostMapping("/webhook")
        public void receive(String id) { // finding: callback-memory-dedupe
          if (Register.shared().admits(id)) credit(id);
        }
        """);
  }

  @Test
  void aSettingIsNoGuardOutOfSight() {
    new Shop(folder, Shop.GUARD_RULES)
        .java(
            """
        @io.smallrye.config.ConfigMapping(prefix = "shop")
        interface Switches {
          boolean bonuses();
        }
        """)
        .verifyController(
            """
        Switches switches;
        Set<String> seen = new HashSet<>();

        @PostMapping("/webhook")
        public void receive(String id) { // finding: callback-memory-dedupe
          if (switches.bonuses() && seen.add(id)) credit(id);
        }
        """);
  }

  @Test
  void aTokenCacheIsNoGuardAndItsRequestNoEffect() {
    new Shop(folder, "callback-(not-idempotent|memory-dedupe)")
        .verifyController(
            """
        Map<String, String> tokens = new ConcurrentHashMap<>();

        @PostMapping("/webhook/paid")
        public void paid(String id) {
          if (tokens.get(id) == null) tokens.put(id, http.postForObject("https://example.com/passes", id, String.class));
        }
        """);
  }

  @Test
  void aCacheThatIsRefreshedOnAMissIsNoGuard() {
    new Shop(folder, "callback-(not-idempotent|memory-dedupe)")
        .verifyController(
            """
        Map<String, Object> shops = new ConcurrentHashMap<>();

        Object shop(String id) {
          if (shops.get(id) == null) {
            shops.remove(id);
            if (id.startsWith("s")) shops.put(id, new Object());
          }
          return shops.get(id);
        }

        @PostMapping("/webhook/paid")
        public void paid(String id) { // finding: callback-not-idempotent
          if (shop(id) == null) return;
          credit(id);
        }
        """);
  }
}
