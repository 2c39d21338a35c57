package com.acme.scenarios;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import javax.sql.DataSource;
import okhttp3.mockwebserver.MockWebServer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.config.ScheduledTask;
import org.springframework.scheduling.config.ScheduledTaskHolder;
import org.springframework.scheduling.support.NoOpTaskScheduler;

/** A running checkout service, with its database and a stand-in provider on loopback. */
public final class Stage implements Closeable {
  /** The value in the query of the service's request for payment methods. */
  public static final String MERCHANT = "shop@example.com";

  /** The value of the service's {@code X-Device-Id} header. */
  public static final String DEVICE_ID = "placeholder-device";

  static final String CALLBACK_SECRET = "placeholder-callback-secret";
  static final long CENTS = 4_200;
  private static final String LOOPBACK = "127.0.0.1";
  private static final Logger LOG = LoggerFactory.getLogger(Stage.class);

  final StandIn provider = new StandIn();
  final Waits waits = new Waits();

  private final MockWebServer server = new MockWebServer();
  private final HttpClient http = HttpClient.newHttpClient();
  private final List<Integer> statuses = new CopyOnWriteArrayList<>();
  private final Queue<Runnable> backlog = new ConcurrentLinkedQueue<>();
  private final String database =
      "jdbc:h2:mem:" + UUID.randomUUID() + ";DB_CLOSE_DELAY=-1;LOCK_TIMEOUT=60000";
  private final Path folder;
  private final String token;
  private final Class<?>[] sources;
  private ConfigurableApplicationContext service;
  private long orderId;

  /**
   * Starts a service.
   *
   * @param folder where its log and its receipts go
   * @param token what it sends to the provider
   * @param sources its application class, and a class that makes its sleeper from {@link Waits}
   */
  public Stage(Path folder, String token, Class<?>... sources) throws IOException {
    this.folder = folder;
    this.token = token;
    this.sources = sources.clone();
    server.setDispatcher(provider);
    server.start(InetAddress.getAllByName(LOOPBACK)[0], 0);
    service = start();
  }

  /** Returns all that the service has logged, with stack traces. */
  public String log() throws IOException {
    return Files.readString(logFile());
  }

  /** Returns one column of a table's rows for the last scenario's order. */
  public List<String> stored(String table, String column) {
    String query = "select " + column + " from " + table + " where order_id = ?";
    return jdbc().queryForList(query, String.class, orderId);
  }

  @Override
  public void close() throws IOException {
    service.close();
    server.shutdown();
  }

  /** Begins a scenario with a working provider, and returns the id of a new order. */
  long newOrder() {
    provider.reset();
    waits.reset();
    statuses.clear();
    orderId++;
    jdbc().update("insert into orders values (?, ?, '+1 555 0100', 'OPEN')", orderId, CENTS);
    return orderId;
  }

  /** Loses the service's memory, its executor's queue included, and keeps its database. */
  void restart() {
    service.close();
    backlog.clear();
    service = start();
  }

  /** Runs what waits for the executor, then each scheduled job once. Nothing else runs them. */
  void runJobs() throws InterruptedException {
    for (Runnable task = backlog.poll(); task != null; task = backlog.poll()) {
      task.run();
    }
    for (ScheduledTask task : service.getBean(ScheduledTaskHolder.class).getScheduledTasks()) {
      Thread job = new Thread(task.getTask().getRunnable());
      job.setUncaughtExceptionHandler((thread, failure) -> LOG.error("A job failed", failure));
      job.start();
      job.join();
    }
  }

  String get(String path) {
    return send(request(path)).join().body();
  }

  void post(String path) {
    send(request(path).POST(BodyPublishers.noBody())).join();
  }

  HttpRequest.Builder request(String path) {
    String port = service.getEnvironment().getRequiredProperty("local.server.port");
    return HttpRequest.newBuilder(URI.create("http://" + LOOPBACK + ":" + port + path))
        .timeout(Duration.ofMinutes(2));
  }

  CompletableFuture<HttpResponse<String>> send(HttpRequest.Builder request) {
    return http.sendAsync(request.build(), BodyHandlers.ofString(ISO_8859_1))
        .thenApply(
            response -> {
              statuses.add(response.statusCode());
              return response;
            });
  }

  DataSource dataSource() {
    return service.getBean(DataSource.class);
  }

  JdbcTemplate jdbc() {
    return new JdbcTemplate(dataSource());
  }

  Path archive() {
    return folder.resolve("receipts");
  }

  Outcome outcome() {
    return outcome("");
  }

  Outcome outcome(String content) {
    String order =
        jdbc().queryForObject("select status from orders where id = ?", String.class, orderId);
    int bookings = stored("ledger", "id").size();
    return new Outcome(
        List.copyOf(statuses),
        provider.requests(),
        waits.seconds(),
        provider.charges(),
        requireNonNull(order),
        bookings,
        provider.texts(),
        content);
  }

  private Path logFile() {
    return folder.resolve("service.log");
  }

  private ConfigurableApplicationContext start() {
    return new SpringApplicationBuilder(sources)
        .initializers(
            context -> {
              Executor executor = backlog::add;
              context.getBeanFactory().registerSingleton("applicationTaskExecutor", executor);
              context.getBeanFactory().registerSingleton("waits", waits);
              context.getBeanFactory().registerSingleton("taskScheduler", new NoOpTaskScheduler());
            })
        .run(
            "--checkout.provider-url=http://" + LOOPBACK + ":" + server.getPort(),
            "--checkout.provider-token=" + token,
            "--checkout.callback-secret=" + CALLBACK_SECRET,
            "--checkout.merchant=" + MERCHANT,
            "--checkout.device-id=" + DEVICE_ID,
            "--checkout.archive=" + archive(),
            "--checkout.timeout=3s",
            "--server.address=" + LOOPBACK,
            "--server.port=0",
            "--server.shutdown=immediate",
            "--spring.datasource.url=" + database,
            "--spring.main.banner-mode=off",
            "--logging.file.name=" + logFile(),
            "--logging.charset.file=UTF-8",
            "--logging.threshold.console=OFF");
  }
}
