package dev.faultline.facts.responses;

import static dev.faultline.facts.responses.Snippets.OKHTTP;
import static dev.faultline.facts.responses.Snippets.SPRING;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuccessByMessageTest {
  private Snippets code;

  @BeforeEach
  void open(@TempDir Path folder) {
    code = new Snippets(folder, "response-success-by-message");
  }

  @Test
  void comparingTheMessageIsReported() {
    code.verify(
        SPRING,
        """
        JsonNode send() { return http.postForObject("/messages", "hello", JsonNode.class); }
        boolean equal() {
          return Objects.equals(send().get("msg").asText().toLowerCase(), "sent"); // finding: response-success-by-message comparing its msg
        }
        int switched() {
          switch (send().path("message").asText()) { // finding: response-success-by-message
            case "SUCCESS": return 1;
            default: return 0;
          }
        }
        boolean ofMap() {
          Map<?, ?> answer = http.getForObject("/state", Map.class);
          return String.valueOf(answer.get("errmsg")).startsWith("ok"); // finding: response-success-by-message
        }
        """);
  }

  @Test
  void aWordOfApprovalOrRefusalNamesAnOutcome() {
    code.verify(
        SPRING,
        """
        String apply() { return http.postForObject("/loans", "form", JsonNode.class).path("message").asText(); }
        boolean granted() {
          return apply().equals("Loan approved"); // finding: response-success-by-message
        }
        boolean turnedDown() {
          return apply().contains("rejected"); // finding: response-success-by-message
        }
        """);
  }

  @Test
  void aCodeTestedBeforeOrInTheSameConditionCounts() {
    code.verify(
        SPRING,
        """
        record Reply(int code, String status, String msg) {}
        Reply send() { return http.postForObject("/messages", "hello", Reply.class); }
        boolean byStatus() { return "OK".equals(send().status()); }
        boolean together() {
          Reply reply = send();
          return "ok".equals(reply.msg()) || reply.code() == 0;
        }
        boolean before() {
          Reply reply = send();
          if (reply.code() == 0) {
            return true;
          }
          return reply.msg().contains("already sent");
        }
        """);
  }

  @Test
  void aMessageThatIsOnlyShownOrIsOrdinaryTextIsLeftAlone() {
    code.verify(
        SPRING,
        """
        record Commit(String sha, String message) {}
        boolean isMerge() { return http.getForObject("/head", Commit.class).message().startsWith("Merge"); }
        String shown() {
          String text = http.getForObject("/state", JsonNode.class).path("msg").asText();
          if (!text.equals("ok")) {
            log.info("note: {}", text);
          }
          return "ok".equals(text) ? "" : text;
        }
        boolean ofException() {
          try {
            return http.getForObject("/state", JsonNode.class) != null;
          } catch (RestClientException failure) {
            return failure.getMessage().contains("success");
          }
        }
        """);
  }

  @Test
  void theMessageOfAnErrorStatusMayBeExamined() {
    code.verify(
        OKHTTP,
        """
        boolean isGone() throws IOException {
          Response answer = get("/item");
          return !answer.isSuccessful() && json.readTree(answer.body().string()).path("msg").asText().contains("deleted");
        }
        """);
  }

  @Test
  void aCodeThatOnlyFillsInTheResultIsNoTest() {
    code.verify(
        SPRING,
        """
        static class Outcome {
          String text = "";
          Outcome(JsonNode answer) {
            if (answer.has("code")) {
              text = answer.path("message").asText();
            }
          }
        }
        boolean send() {
          return "Success".equals(new Outcome(http.postForObject("/send", "hi", JsonNode.class)).text); // finding: response-success-by-message
        }
        """);
  }

  @Test
  void callbacksAndPublishersAreFollowed() {
    code.verify(
        SPRING,
        """
        record Reply(int code, String msg) {}
        interface Api {
          @retrofit2.http.POST("messages") retrofit2.Call<Reply> send();
        }
        void later(Api api, Runnable done) {
          api.send().enqueue(new retrofit2.Callback<Reply>() {
            public void onResponse(retrofit2.Call<Reply> call, retrofit2.Response<Reply> answer) {
              if ("ok".equals(answer.body().msg())) { // finding: response-success-by-message
                done.run();
              }
            }
            public void onFailure(retrofit2.Call<Reply> call, Throwable failure) {}
          });
        }
        Object reactive() {
          return web.post().uri("/messages").retrieve().bodyToMono(Reply.class)
              .map(reply -> reply.msg().equals("ok")); // finding: response-success-by-message
        }
        """);
  }

  @Test
  void eachJsonLibrarysFieldReadsAreFollowed() {
    code.verify(
        SPRING,
        """
        record Reply(@com.google.gson.annotations.SerializedName("errmsg") String text) {}
        boolean[] read() {
          String body = http.getForObject("/state", String.class);
          return new boolean[] {
            com.google.gson.JsonParser.parseString(body).getAsJsonObject().get("msg").getAsString().equals("ok"), // finding: response-success-by-message
            new com.google.gson.Gson().fromJson(body, Reply.class).text().equals("ok"), // finding: response-success-by-message its errmsg
            com.alibaba.fastjson.JSON.parseObject(body, Reply.class).text().equals("ok"), // finding: response-success-by-message
            com.alibaba.fastjson2.JSON.parseObject(body).getString("msg").equals("ok"), // finding: response-success-by-message
            new org.json.JSONObject(body).optString("msg").equals("ok"), // finding: response-success-by-message
            cn.hutool.json.JSONUtil.parseObj(body).toBean(Reply.class).text().equals("ok"), // finding: response-success-by-message
            net.sf.json.JSONObject.fromObject(body).getString("msg").equals("ok"), // finding: response-success-by-message
            new tools.jackson.databind.ObjectMapper().readTree(body).path("msg").asString().equals("ok"), // finding: response-success-by-message
            javax.json.Json.createReader(new StringReader(body)).readObject().getString("msg").equals("ok") // finding: response-success-by-message
          };
        }
        """);
  }

  @Test
  void aSetOrAPatternOfOutcomesIsTextToo() {
    code.verify(
        SPRING,
        """
        record Verdict(int code, String msg) {}
        static final Set<String> GOOD = Set.of("ok", "accepted");
        static final java.util.regex.Pattern FAILED = java.util.regex.Pattern.compile("failed|refused");
        static final java.util.regex.Pattern NUMBER = java.util.regex.Pattern.compile("[0-9]+");
        boolean[] judge() {
          String text = http.getForObject("/state", Verdict.class).msg();
          if (FAILED.matcher(text).find()) {
            log.warn(text);
          }
          return new boolean[] {
            GOOD.contains(text), // finding: response-success-by-message
            FAILED.matcher(text).find(), // finding: response-success-by-message
            NUMBER.matcher(text).find()
          };
        }
        """);
  }

  @Test
  void aComparisonInAVariableDecidesWhereItIsRead() {
    code.verify(
        SPRING,
        """
        record Verdict(int code, String msg) {}
        void withCode() {
          Verdict verdict = http.getForObject("/state", Verdict.class);
          boolean done = verdict.code() == 0;
          boolean repeated = verdict.msg().contains("duplicate");
          if (!done && !repeated) {
            throw new IllegalStateException();
          }
        }
        void alone() {
          Verdict verdict = http.getForObject("/state", Verdict.class);
          boolean done = verdict.msg().equals("ok"); // finding: response-success-by-message
          if (!done) {
            throw new IllegalStateException("code " + verdict.code());
          }
        }
        """);
  }
}
