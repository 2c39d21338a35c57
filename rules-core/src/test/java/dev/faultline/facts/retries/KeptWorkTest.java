package dev.faultline.facts.retries;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Retries in which a failure leaves work to be done, and code that sends each item once. */
class KeptWorkTest {
  @TempDir Path folder;

  @Test
  void anItemThatLeavesItsCollectionOnlyAfterASuccessIsRetried() {
    new Project(folder)
        .java(
            Client.with(
                """
        void send(String order) { rest.post().uri("/orders").body(order).retrieve().body(String.class); }

        void head(Deque<String> orders) {
          while (!orders.isEmpty()) { // finding: retry-on-write
            try { send(orders.peek()); orders.remove(); } catch (RuntimeException e) { Thread.yield(); }
          }
        }
        void passes(List<String> orders) {
          for (int pass = 0; pass < 3; pass++) { // finding: retry-on-write
            for (Iterator<String> each = orders.iterator(); each.hasNext(); ) {
              try { send(each.next()); each.remove(); } catch (RuntimeException e) { Thread.yield(); }
            }
          }
        }
        boolean trySend(String order) {
          try { send(order); return true; } catch (RuntimeException e) { return false; }
        }
        void sweeps(List<String> orders) {
          for (int pass = 0; pass < 3; pass++) { // finding: retry-on-write
            orders.removeIf(order -> trySend(order));
          }
        }
        """))
        .verify("retry-on-write");
  }

  @Test
  void anItemThatLeavesEitherWayIsSentOnce() {
    new Project(folder)
        .java(
            Client.with(
                """
        void send(String order) { rest.post().uri("/orders").body(order).retrieve().body(String.class); }

        Deque<String> waiting = new ArrayDeque<>();
        void inFinally(Deque<String> orders) {
          while (!orders.isEmpty()) {
            try { send(orders.peek()); } catch (RuntimeException e) { Thread.yield(); } finally { orders.remove(); }
          }
        }
        void drop() { waiting.poll(); }
        void inHelper() {
          while (!waiting.isEmpty()) {
            try { send(waiting.peek()); waiting.remove(); } catch (RuntimeException e) { drop(); }
          }
        }
        void givesUp(Deque<String> orders) {
          while (!orders.isEmpty()) {
            try { send(orders.peek()); orders.remove(); } catch (RuntimeException e) { break; }
          }
        }
        void onePass(List<String> orders) {
          Iterator<String> each = orders.iterator();
          while (each.hasNext()) {
            try { send(each.next()); each.remove(); } catch (RuntimeException e) { Thread.yield(); }
          }
        }
        void batches(Iterator<List<String>> batches) {
          while (batches.hasNext()) {
            List<String> batch = batches.next();
            for (Iterator<String> each = batch.iterator(); each.hasNext(); ) {
              try { send(each.next()); each.remove(); } catch (RuntimeException e) { Thread.yield(); }
            }
          }
        }
        void stepsPast(List<String> orders) {
          int i = 0;
          while (i < orders.size()) {
            try { send(orders.get(i)); orders.remove(i); } catch (RuntimeException e) { i++; }
          }
        }
        """))
        .verify("retry-on-write");
  }

  @Test
  void anIndexThatAFailureHoldsBackRetries() {
    new Project(folder)
        .java(
            Client.with(
                """
        void send(String order) { rest.post().uri("/orders").body(order).retrieve().body(String.class); }

        void stays(List<String> orders) {
          int i = 0;
          while (i < orders.size()) { // finding: retry-on-write
            try { send(orders.get(i)); i++; } catch (RuntimeException e) { Thread.yield(); }
          }
        }
        void stepsBack(String[] orders) {
          for (int i = 0; i < orders.length; i++) { // finding: retry-on-write
            try { send(orders[i]); } catch (RuntimeException e) { i--; }
          }
        }
        void dropsFailed(List<String> orders) {
          for (int i = 0; i < orders.size(); i++) {
            try { send(orders.get(i)); } catch (RuntimeException e) { orders.remove(i); i--; }
          }
        }
        void countsSent(List<String> orders, List<String> labels) {
          int sent = 0;
          for (int i = 0; i < orders.size(); i++) {
            try { send(orders.get(i) + labels.get(sent)); sent++; } catch (RuntimeException e) { Thread.yield(); }
          }
        }
        """))
        .verify("retry-on-write");
  }

  @Test
  void aCopyOfAFailedJobIsThatJob() {
    new Project(folder)
        .java(
            Client.with(
                """
        void send(String order) { rest.post().uri("/orders").body(order).retrieve().body(String.class); }

        record Job(String order, int attempt) {
          Job next() { return new Job(order, attempt + 1); }
        }
        void queued(Queue<Job> jobs) {
          while (!jobs.isEmpty()) { // finding: retry-on-write
            Job job = jobs.poll();
            try { send(job.order()); } catch (RuntimeException e) { if (job.attempt() < 3) jobs.add(job.next()); }
          }
        }
        void recursive(Job job) throws InterruptedException {
          try { send(job.order()); } catch (RuntimeException e) {
            if (job.attempt() < 3) recursive(job.next()); // finding: retry-on-write
          }
        }
        """))
        .verify("retry-(on-write|unbounded)");
  }

  @Test
  void failedItemsThatAreSentLaterAreRetried() {
    new Project(folder)
        .java(
            Client.with(
                """
        void send(String order) { rest.post().uri("/orders").body(order).retrieve().body(String.class); }

        void report(String order) { rest.post().uri("/failures").body(order).retrieve().body(String.class); }
        void twice(List<String> orders) {
          List<String> failed = new ArrayList<>();
          for (String order : orders) {
            try { send(order); } catch (RuntimeException e) { failed.add(order); }
          }
          for (String order : failed) send(order); // finding: retry-on-write
        }
        void reported(List<String> orders) {
          List<String> failed = new ArrayList<>();
          for (String order : orders) {
            try { send(order); } catch (RuntimeException e) { failed.add(order); }
          }
          for (String order : failed) report(order);
        }
        void inRounds(List<String> open) {
          for (int round = 0; round < 3; round++) {
            List<String> failed = new ArrayList<>();
            for (String order : open) { // finding: retry-on-write
              try { send(order); } catch (RuntimeException e) { failed.add(order); }
            }
            open = failed;
          }
        }
        void announced(List<String> orders) {
          List<String> failed = new ArrayList<>();
          for (String order : orders) {
            try { send(order); } catch (RuntimeException e) { failed.add(order); }
          }
          send("could not deliver " + failed);
        }
        boolean trySend(String order) {
          try { send(order); return true; } catch (RuntimeException e) { return false; }
        }
        void filtered(List<String> orders) {
          List<String> failed = orders.stream().filter(order -> !trySend(order)).toList();
          failed.forEach(order -> send(order)); // finding: retry-on-write
        }
        final Queue<String> later = new ConcurrentLinkedQueue<>();
        void submit(String order) {
          try { send(order); } catch (RuntimeException e) { later.add(order); }
        }
        @Scheduled(fixedDelay = 5000)
        void catchUp() {
          while (!later.isEmpty()) send(later.poll()); // finding: retry-on-write
        }
        """,
                "org.springframework.scheduling.annotation.Scheduled"))
        .verify("retry-on-write");
  }

  @Test
  void aKeyThatTravelsWithTheItemIsFixed() {
    new Project(folder)
        .java(
            Client.with(
                """
        void kept(List<String> orders) {
          List<String> failed = new ArrayList<>();
          for (String order : orders) {
            String key = UUID.randomUUID().toString();
            try { writeWith(key); } catch (RuntimeException e) { failed.add(key); }
          }
          for (String key : failed) writeWith(key);
        }
        void send(String order) { writeWith(order + UUID.randomUUID()); }
        void madeAnew(List<String> orders) {
          List<String> failed = new ArrayList<>();
          for (String order : orders) {
            try { send(order); } catch (RuntimeException e) { failed.add(order); }
          }
          for (String order : failed) send(order); // finding: retry-fresh-key
        }
        """))
        .verify("retry-(on-write|fresh-key)");
  }

  @Test
  void aTaskThatIsCancelledOnceItSucceedsRetries() {
    new Project(folder)
        .java(
            Client.with(
                """
        ScheduledExecutorService pool = Executors.newScheduledThreadPool(1);
        ScheduledFuture<?> task;
        void start() { task = pool.scheduleAtFixedRate(this::tick, 0, 5, TimeUnit.SECONDS); }
        void tick() {
          try {
            write(); // finding: retry-on-write
            task.cancel(false);
          } catch (RuntimeException e) { Thread.yield(); }
        }
        void timer() {
          new Timer().schedule(new TimerTask() {
            public void run() {
              try { write(); cancel(); } catch (RuntimeException e) { Thread.yield(); } // finding: retry-on-write
            }
          }, 0, 5000);
        }
        void endsByThrowing() {
          ScheduledExecutorService own = Executors.newScheduledThreadPool(1);
          own.scheduleAtFixedRate(() -> { write(); own.shutdown(); }, 0, 5, TimeUnit.SECONDS);
        }
        void heartbeat() {
          pool.scheduleAtFixedRate(() -> {
            Future<?> alarm = pool.schedule(() -> System.err.println("slow"), 1, TimeUnit.SECONDS);
            try { write(); alarm.cancel(false); } catch (RuntimeException e) { Thread.yield(); }
          }, 0, 5, TimeUnit.SECONDS);
        }
        """))
        .verify("retry-on-write");
  }

  @Test
  void aTaskRetriesWhatAFailureLeavesForItsNextRun() {
    new Project(folder)
        .java(
            Client.with(
                """
        void send(String order) { rest.post().uri("/orders").body(order).retrieve().body(String.class); }

        boolean registered;
        boolean healthy;
        final AtomicBoolean busy = new AtomicBoolean();
        final Queue<String> open = new ConcurrentLinkedQueue<>();
        final Map<String, String> pending = new ConcurrentHashMap<>();
        @Scheduled(fixedDelay = 5000)
        void register() {
          if (registered) return;
          write(); // finding: retry-on-write
          registered = true;
        }
        @Scheduled(fixedDelay = 5000)
        void next() {
          String order = open.poll();
          try { send(order); } catch (RuntimeException e) { open.add(order); } // finding: retry-on-write
        }
        @Scheduled(fixedDelay = 5000)
        void flush() {
          for (Map.Entry<String, String> each : pending.entrySet()) {
            send(each.getValue()); // finding: retry-on-write
            pending.remove(each.getKey());
          }
        }
        @Scheduled(fixedDelay = 5000)
        void heartbeat() {
          if (busy.get()) return;
          busy.set(true);
          try { write(); healthy = true; } finally { busy.set(false); }
        }
        """,
                "org.springframework.scheduling.annotation.Scheduled"))
        .verify("retry-on-write");
  }
}
