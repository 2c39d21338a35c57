package dev.faultline.facts.defaults;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RequestNoTimeoutTest {
  @TempDir Path folder;

  private void verify(String... sources) {
    new Project(folder).java(sources).verify("request-no-timeout");
  }

  @Test
  void aConnectTimeoutIsNotEnoughForTheJdksClient() {
    verify(
        """
        import java.net.URI;
        import java.net.http.*;
        import java.time.Duration;
        class Shop {
          final HttpClient http = HttpClient.newBuilder().connectTimeout(Duration.ofSeconds(1)).build(); // finding: request-no-timeout GET /slow
          void run() throws Exception {
            send(HttpRequest.newBuilder(URI.create("/quick")).timeout(Duration.ofSeconds(5)).build());
            send(HttpRequest.newBuilder(URI.create("/slow")).build());
          }
          void send(HttpRequest request) throws Exception { http.send(request, null); }
        }
        """);
  }

  @Test
  void leavesAloneTimeoutsOnEachRequestOrOnTheWait() {
    verify(
        """
        import java.net.URI;
        import java.net.http.*;
        import java.time.Duration;
        import java.util.concurrent.*;
        class Shop {
          final HttpClient http = HttpClient.newHttpClient();
          void run() throws Exception {
            send(HttpRequest.newBuilder(URI.create("/a")).timeout(Duration.ofSeconds(5)).build());
            later().orTimeout(5, TimeUnit.SECONDS).join();
            later().get(5, TimeUnit.SECONDS);
          }
          void send(HttpRequest request) throws Exception { http.send(request, null); }
          CompletableFuture<String> later() {
            return http.sendAsync(HttpRequest.newBuilder(URI.create("/b")).build(), null).thenApply(HttpResponse::body);
          }
        }
        """);
  }

  @Test
  void aConnectionNeedsAReadTimeoutAboveZero() {
    verify(
        """
        import java.net.*;
        class Shop {
          void zero() throws Exception {
            URLConnection connection = new URL("https://shop.example").openConnection(); // finding: request-no-timeout HttpURLConnection
            connection.setReadTimeout(0);
            connection.getInputStream();
          }
          void limitedInAHelper() throws Exception {
            URLConnection connection = new URL("https://shop.example").openConnection();
            limit(connection);
            connection.getInputStream();
          }
          void limit(URLConnection connection) { connection.setReadTimeout(5000); }
        }
        """);
  }

  @Test
  void findsEachWayToGiveApache4ASocketTimeout() {
    verify(
        """
        import org.apache.http.client.config.RequestConfig;
        import org.apache.http.client.methods.HttpGet;
        import org.apache.http.config.SocketConfig;
        import org.apache.http.impl.client.*;
        import org.apache.http.impl.conn.PoolingHttpClientConnectionManager;
        import org.apache.http.params.*;
        class Shop {
          void connectOnly() throws Exception {
            RequestConfig config = RequestConfig.custom().setConnectTimeout(1000).build();
            HttpClients.custom().setDefaultRequestConfig(config).build().execute(new HttpGet("/a")); // finding: request-no-timeout
          }
          void onTheRequest() throws Exception {
            HttpGet get = new HttpGet("/a");
            get.setConfig(RequestConfig.custom().setSocketTimeout(1000).build());
            HttpClients.createDefault().execute(get);
          }
          void onThePool() throws Exception {
            var pool = new PoolingHttpClientConnectionManager();
            pool.setDefaultSocketConfig(SocketConfig.custom().setSoTimeout(1000).build());
            HttpClients.custom().setConnectionManager(pool).build().execute(new HttpGet("/a"));
          }
          void byParameter() throws Exception {
            DefaultHttpClient client = new DefaultHttpClient();
            client.getParams().setParameter(CoreConnectionPNames.SO_TIMEOUT, 1000);
            client.execute(new HttpGet("/a"));
          }
          void byHelper() throws Exception {
            HttpParams params = new BasicHttpParams();
            HttpConnectionParams.setSoTimeout(params, 1000);
            new DefaultHttpClient(params).execute(new HttpGet("/a"));
          }
          void configuredElsewhere(RequestConfig given) throws Exception {
            HttpClients.custom().setDefaultRequestConfig(given).build().execute(new HttpGet("/a")); // undecided: request-no-timeout
          }
        }
        """);
  }

  @Test
  void aRestTemplateWaitsAsItsTransportDoes() {
    verify(
        """
        import org.springframework.http.client.*;
        import org.springframework.web.client.RestTemplate;
        class Shop {
          void plain() {
            new RestTemplate().delete("/a"); // finding: request-no-timeout This RestTemplate has no read
          }
          void limited() {
            var transport = new SimpleClientHttpRequestFactory();
            transport.setReadTimeout(1000);
            RestTemplate rest = new RestTemplate();
            rest.setRequestFactory(new BufferingClientHttpRequestFactory(transport));
            rest.delete("/a");
          }
          void overOkHttp() {
            new RestTemplate(new OkHttp3ClientHttpRequestFactory()).delete("/a");
          }
          void injected(RestTemplate rest, ClientHttpRequestFactory transport, org.springframework.boot.web.client.RestTemplateBuilder builder) {
            rest.delete("/a");
            new RestTemplate(transport).delete("/a");
            builder.build().delete("/a");
          }
        }
        """);
  }

  @Test
  void reportsARestTemplateBeanThatNothingInSightUses() {
    verify(
        """
        import org.springframework.context.annotation.Bean;
        import org.springframework.web.client.RestTemplate;
        class Beans {
          @Bean RestTemplate rest() {
            return new RestTemplate(); // finding: request-no-timeout
          }
        }
        """);
  }

  @Test
  void aClientThatALibraryConfiguresIsUndecided() {
    verify(
        """
        import org.springframework.web.client.RestTemplate;
        class Shop {
          void run() {
            RestTemplate rest = new RestTemplate(); // undecided: request-no-timeout Tuning#apply
            com.vendor.Tuning.apply(rest);
            rest.delete("/a");
          }
        }
        """);
  }

  @Test
  void aWebClientIsLimitedByItsConnectorOrByAnOperator() {
    verify(
        """
        import io.netty.handler.timeout.ReadTimeoutHandler;
        import java.time.Duration;
        import org.springframework.http.client.reactive.ReactorClientHttpConnector;
        import org.springframework.web.reactive.function.client.WebClient;
        import reactor.netty.http.client.HttpClient;
        class Shop {
          void plain() {
            WebClient.create().get().uri("/a").retrieve().bodyToMono(String.class).block(); // finding: request-no-timeout WebClient
          }
          void operator() {
            WebClient.create().get().uri("/a").retrieve().bodyToMono(String.class).map(String::trim).timeout(Duration.ofSeconds(1)).block();
          }
          void connector() {
            var netty = HttpClient.create().responseTimeout(Duration.ofSeconds(1));
            WebClient.builder().clientConnector(new ReactorClientHttpConnector(netty)).build().get().retrieve();
          }
          void handler() {
            var netty = HttpClient.create().doOnConnected(connection -> connection.addHandlerLast(new ReadTimeoutHandler(5)));
            WebClient.builder().clientConnector(new ReactorClientHttpConnector(netty)).build().get().retrieve();
          }
          void injected(WebClient.Builder builder) {
            builder.build().get().retrieve(); // undecided: request-no-timeout
          }
        }
        """);
  }

  @Test
  void reportsHutoolAtEachRequest() {
    verify(
        """
        import cn.hutool.http.*;
        class Shop {
          void run() {
            HttpUtil.get("/a"); // finding: request-no-timeout Hutool
            HttpUtil.get("/a", 1000);
            HttpRequest.post("/a").setConnectionTimeout(1000).execute(); // finding: request-no-timeout
            HttpRequest.post("/a").timeout(1000).execute();
          }
        }
        """);
  }

  @Test
  void leavesAloneTimeoutsThatAreSetForTheWholeProcess() {
    verify(
        """
        import cn.hutool.http.*;
        class Shop {
          static {
            HttpGlobalConfig.setTimeout(1000);
            System.setProperty("sun.net.client.defaultReadTimeout", "1000");
          }
          void run() throws Exception {
            HttpUtil.get("/a");
            new java.net.URL("https://shop.example").openStream();
          }
        }
        """);
  }

  @Test
  void aUrlMayBeMadeFromAUri() {
    verify(
        """
        import java.net.URI;
        class Shop {
          void run(java.io.File file) throws Exception {
            URI.create("https://shop.example/stock").toURL().openStream(); // finding: request-no-timeout
            URI.create("file:/stock").toURL().openStream();
            file.toURI().toURL().openStream();
          }
        }
        """);
  }

  @Test
  void leavesAloneLibrariesWithAFiniteDefault() {
    verify(
        """
        import org.apache.hc.client5.http.async.methods.SimpleRequestBuilder;
        import org.apache.hc.client5.http.classic.methods.HttpGet;
        import org.apache.hc.client5.http.impl.async.HttpAsyncClients;
        import org.apache.hc.client5.http.impl.classic.HttpClients;
        class Shop {
          void run() throws Exception {
            new okhttp3.OkHttpClient().newCall(new okhttp3.Request.Builder().url("/a").build()).execute();
            HttpClients.createDefault().execute(new HttpGet("/a"));
            HttpAsyncClients.createDefault().execute(SimpleRequestBuilder.get("/a").build(), null); // finding: request-no-timeout
          }
        }
        """);
  }

  @Test
  void leavesAloneABuilderOfTheProjectsOwn() {
    verify(
        """
        import org.apache.http.impl.client.HttpClientBuilder;
        class Shop {
          static class Tuned extends HttpClientBuilder {
            public static Tuned create() { return new Tuned(); }
          }
          void run() throws Exception {
            Tuned.create().build().execute(new org.apache.http.client.methods.HttpGet("/a"));
          }
        }
        """);
  }

  @Test
  void reportsAConnectionThatIsOpenedInTwoBranchesOnce() {
    verify(
        """
        import java.net.*;
        class Shop {
          URLConnection open(Proxy proxy) throws Exception {
            URL url = new URL("https://shop.example");
            if (proxy == null) return url.openConnection(); // finding: request-no-timeout
            return url.openConnection(proxy);
          }
          void run(Proxy proxy) throws Exception { open(proxy).getInputStream(); }
        }
        """);
  }

  @Test
  void aUtilityThatOpensARemoteUrlWaitsAsAConnectionDoes() {
    verify(
        """
        import java.net.URL;
        import org.apache.commons.io.*;
        class Shop {
          void run(java.io.File file) throws Exception {
            URL terms = new URL("https://shop.example/terms");
            FileUtils.copyURLToFile(terms, file); // finding: request-no-timeout GET /terms
            IOUtils.toString(terms, "UTF-8"); // finding: request-no-timeout
            FileUtils.copyURLToFile(terms, file, 1000, 5000);
            FileUtils.copyURLToFile(getClass().getResource("/terms"), file);
            IOUtils.toString(new java.io.FileInputStream(file), "UTF-8");
          }
        }
        """);
  }
}
