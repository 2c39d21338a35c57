package dev.faultline.facts.responses;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Answers that refuse with status 200 and have no class with a flag. */
class RefusalsTest {
  private static final String RULE = "response-success-ignored";

  @TempDir Path folder;

  private void verify(String members, String... others) {
    new Snippets(folder, RULE).verify(Snippets.SPRING, members, others);
  }

  @Test
  void aClassThatIsAMapShowsItsFlagByItsKeys() {
    verify(
        """
        R fetch() { return http.getForObject("https://shop.example/sku", R.class); }
        Object byKey() { return fetch().get("skuInfo"); } // finding: response-success-ignored its code is never read
        Object checked() { R r = fetch(); if (r.code() != 0) throw new IllegalStateException(); return r.get("skuInfo"); }
        void save() { http.postForObject("https://shop.example/sku", "", R.class); } // finding: response-success-ignored dropped
        Object plain() { return http.getForObject("https://shop.example/tags", Tags.class).get("colour"); }
        """,
        """
        class R extends java.util.HashMap<String, Object> {
          R() { put("code", 0); put("msg", "success"); }
          int code() { return (Integer) get("code"); }
        }
        """,
        "class Tags extends java.util.HashMap<String, Object> { Object code() { return get(\"code\"); } }");
  }

  @Test
  void aTreeIsAnEnvelopeIfItsHostOrItsMessageShowsOne() {
    verify(
        """
        Object stock() { return http.getForObject("https://erp.example/stock", Map.class).get("data"); } // finding: response-success-ignored
        Object other() { return http.getForObject("https://cms.example/pages", Map.class).get("data"); }
        Object shown() {
          JsonNode answer = http.getForObject("https://crm.example/leads", JsonNode.class);
          log.info("{}", answer.get("errmsg"));
          return answer.get("result"); // finding: response-success-ignored
        }
        """,
        """
        class Prices {
          Object all(org.springframework.web.client.RestTemplate http) {
            java.util.Map<?, ?> answer = http.getForObject("https://erp.example/prices", java.util.Map.class);
            return answer.get("code").equals(0) ? answer.get("data") : null;
          }
        }
        """);
  }

  @Test
  void someEndpointsAreKnownToRefuseInsideASuccess() {
    verify(
        """
        static final String ROBOT = "https://oapi.dingtalk.com/robot/send?access_token=";
        void dropped(String key) { http.postForEntity(ROBOT + key, "hi", Void.class); } // finding: response-success-ignored without reading its errcode
        void logged(String key) { log.info(http.postForObject(ROBOT + key, "hi", String.class)); } // finding: response-success-ignored
        void viaHelper() { post("https://slack.com/api/chat.postMessage"); } // finding: response-success-ignored its ok
        boolean searched(String key) { return post(ROBOT + key).contains(":0"); }
        boolean read(String key) throws IOException { return json.readTree(post(ROBOT + key)).path("errcode").asInt() == 0; }
        String returned(String key) { return post(ROBOT + key); }
        boolean handled(org.apache.hc.core5.http.io.HttpClientResponseHandler<Boolean> handler) throws IOException {
          return org.apache.hc.client5.http.fluent.Request.post(ROBOT).execute().handleResponse(handler);
        }
        boolean handledHere() throws IOException {
          JsonNode answer = org.apache.hc.client5.http.fluent.Request.post(ROBOT).execute().handleResponse(each -> json.readTree(each.getEntity().getContent()));
          return answer.path("errcode").asInt() == 0;
        }
        void elsewhere() { post("https://hooks.slack.com/services/a"); }
        String post(String url) { return http.postForObject(url, "hi", String.class); }
        void fire(String url) { http.postForObject(url, "hi", String.class); } // finding: response-success-ignored
        void fired(String key) { fire(ROBOT + key); }
        """);
  }

  @Test
  void aResultCodeIsAFlagBesideAReason() {
    verify(
        """
        record Payment(String reference, String resultCode, String refusalReason) {}
        String pay() { return http.postForObject("https://psp.example/payments", "", Payment.class).reference(); } // finding: response-success-ignored
        """);
  }

  @Test
  void anSdksResultMustBeAskedWhetherItRefuses() {
    new Project(folder)
        .ruleset(
            "models: {returns-refusal: [{match: 'org.pay.Gateway#sale', flag: [isSuccess, errors]}]}")
        .java(
            """
            import org.pay.*;
            class Sales {
              Gateway gateway;
              void dropped() { gateway.sale(); } // finding: response-success-ignored without reading its isSuccess
              Object unwrapped() { return gateway.sale().getTarget(); } // finding: response-success-ignored
              void asked() { if (!gateway.sale().isSuccess()) throw new IllegalStateException(); }
              void inHelper() { insist(gateway.sale()); }
              void careless() { sale(); } // finding: response-success-ignored
              boolean careful() { return sale().isSuccess(); }
              Outcome passedOn() { return gateway.sale(); }
              private Outcome sale() { return gateway.sale(); }
              private void insist(Outcome outcome) { if (!outcome.errors().isEmpty()) throw new IllegalStateException(); }
            }
            """)
        .verify(RULE);
  }
}
