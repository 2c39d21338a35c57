package com.acme.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewerTest {
  @Test
  void commentsOnWhatTheTeamsRulesetForbids(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("Job.java"), "class Job { void stop() { System.exit(1); } }");
    Path ruleset =
        Files.writeString(
            folder.resolve("team.yml"),
            "rules: {no-exit: {forbid: {call: 'java.lang.System#exit'}, message: Throw instead.}}");

    assertThat(new Reviewer(ruleset.toString()).review(folder))
        .containsExactly("Job.java:1 [no-exit] Job.stop calls System.exit. Throw instead.");
    assertThat(new Reviewer("recommended").review(folder)).isEmpty();
  }
}
