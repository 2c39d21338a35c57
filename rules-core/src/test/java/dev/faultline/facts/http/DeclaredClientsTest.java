package dev.faultline.facts.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeclaredClientsTest {
  @TempDir Path folder;

  @Test
  void feignReadsRequestLinesAndHeaderTemplates() {
    Traffic traffic =
        new Traffic(
            folder,
            """
        import feign.*;
        @Headers("Accept: application/json")
        interface Api {
          @RequestLine("POST /orders?ref={r}")
          @Headers("Idempotency-Key: {key}")
          String order(@Param("key") String key, @Param("r") String ref, String json);

          @RequestLine("GET /labels")
          @Headers("Accept: image/png")
          Response label();
        }
        class Shop {
          void run(Api api) {
            api.order("k", "r", "{}");
            api.label().status();
          }
        }
        """);

    assertThat(traffic.sent())
        .containsExactly(
            "POST /orders [Accept, Idempotency-Key, key, r, ref] throws", "GET /labels [Accept]");
    assertThat(traffic.calls().get(0).field("Idempotency-Key"))
        .map(Value::constant)
        .containsExactly("k");
    assertThat(traffic.calls().get(1).field("Accept"))
        .map(Value::constant)
        .containsExactly("image/png");
    assertThat(traffic.read()).containsOnly("body", "status");
  }

  @Test
  void openFeignJoinsThePathsOfInheritedMethods() {
    Traffic traffic =
        new Traffic(
            folder,
            """
        import org.springframework.web.bind.annotation.*;
        interface Orders {
          @RequestMapping(value = "orders", method = RequestMethod.POST)
          String order(@RequestHeader("A") String a, @RequestBody String json);
        }
        """,
            """
        import org.springframework.cloud.openfeign.FeignClient;
        @FeignClient(name = "shop", path = "/v2")
        interface Api extends Orders {}
        """,
            """
        class Shop {
          void run(Api api, Orders local) {
            api.order("a", "{}");
            local.order("a", "{}");
          }
        }
        """);

    assertThat(traffic.sent()).containsExactly("POST /v2/orders [A] throws");
  }

  @Test
  void anInterfaceIsAClientOnceAProxyIsMadeOfIt() {
    Traffic traffic =
        new Traffic(
            folder,
            """
        import feign.Feign;
        import org.springframework.web.bind.annotation.*;
        interface Api {
          @DeleteMapping("/carts/{id}") void empty(@PathVariable long id);
        }
        class Shop {
          final Api api = Feign.builder().target(Api.class, "https://shop.example");
          void run() { api.empty(1); }
        }
        """);

    assertThat(traffic.sent()).containsExactly("DELETE /carts/{id} throws");
  }

  @Test
  void httpExchange() {
    Traffic traffic =
        new Traffic(
            folder,
            """
        import org.springframework.http.ResponseEntity;
        import org.springframework.web.service.annotation.*;
        @HttpExchange(url = "/orders", accept = "application/pdf")
        interface Api {
          @PutExchange("/{id}") ResponseEntity<String> replace(String json);
        }
        class Shop {
          void run(Api api) { api.replace("{}"); }
        }
        """);

    assertThat(traffic.sent()).containsExactly("PUT /orders/{id} [Accept] throws");
    assertThat(traffic.calls().get(0).givesBody()).isFalse();
  }

  @Test
  void retrofitThrowsOnlyWhereItGivesTheBody() {
    Traffic traffic =
        new Traffic(
            folder,
            """
        import java.util.concurrent.CompletableFuture;
        import retrofit2.*;
        import retrofit2.http.*;
        interface Api {
          @Headers({"A: 1", "B: 2"}) @POST("orders") Call<String> order(@Body String json);
          @GET("carts") CompletableFuture<String> cart();
        }
        class Shop {
          void run(Api api) throws Exception {
            api.order("{}").execute().code();
            api.cart();
          }
        }
        """);

    assertThat(traffic.sent()).containsExactly("POST orders [A, B]", "GET carts throws");
    assertThat(traffic.read()).containsOnly("status", "body");
  }

  @Test
  void aClonedRetrofitCallIsSentWhereItIsCloned() {
    Traffic traffic =
        new Traffic(
            folder,
            """
        import retrofit2.Call;
        import retrofit2.http.POST;
        interface Api {
          @POST("orders") Call<String> order();
        }
        class Shop {
          void run(Api api) throws Exception {
            Call<String> call = api.order();
            while (!call.clone().execute().isSuccessful()) {}
          }
        }
        """);
    Value loop = traffic.calls().get(0).call().frame().values(Kind.LOOP).get(0);

    assertThat(traffic.requests().reachedFrom(loop))
        .map(call -> traffic.requests().describe(call).describe())
        .containsExactly("POST orders");
  }

  @Test
  void microProfile() {
    Traffic traffic =
        new Traffic(
            folder,
            """
        import jakarta.ws.rs.*;
        import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;
        @RegisterRestClient @Path("/orders") @Produces("application/json")
        interface Api {
          @POST @Path("{id}/refunds") String refund(@PathParam("id") long id, @HeaderParam("A") String a, String json);
        }
        class Shop {
          void run(Api api) { api.refund(1, "a", "{}"); }
        }
        """);

    assertThat(traffic.sent()).containsExactly("POST /orders/{id}/refunds [A, Accept] throws");
    assertThat(traffic.requests().ioError(traffic.calls().get(0)).name())
        .isEqualTo("jakarta.ws.rs.ProcessingException");
  }
}
