package dev.faultline.facts.responses;

import dev.faultline.Result;
import dev.faultline.testing.Project;
import java.nio.file.Path;

/** Wraps the members that a test is about in a class that has the usual imports and clients. */
final class Snippets {
  static final String OKHTTP =
      """
      import okhttp3.*;
      class Client {
        OkHttpClient http;
        Response get(String url) throws IOException {
          return http.newCall(new Request.Builder().url(url).build()).execute();
        }
      """;
  static final String JDK =
      """
      import java.net.http.*;
      class Client {
        HttpClient http;
      """;
  static final String SPRING =
      """
      import org.springframework.http.*;
      import org.springframework.web.client.*;
      import org.springframework.web.reactive.function.client.WebClient;
      class Client {
        RestTemplate http;
        RestClient rest;
        WebClient web;
      """;
  static final String HUTOOL =
      """
      import cn.hutool.http.*;
      class Client {
      """;

  private static final String IMPORTS =
      """
      import com.fasterxml.jackson.databind.*;
      import java.io.*;
      import java.net.*;
      import java.nio.file.*;
      import java.util.*;
      """;
  private static final String FIELDS =
      """
        ObjectMapper json;
        org.slf4j.Logger log;
      """;

  private final Path folder;
  private final String rule;

  Snippets(Path folder, String rule) {
    this.folder = folder;
    this.rule = rule;
  }

  /** Asserts that the rule reports just the marked lines of the members and the other files. */
  Result verify(String client, String members, String... others) {
    return new Project(folder)
        .java(IMPORTS + client + FIELDS + members + "}\n")
        .java(others)
        .verify(rule);
  }
}
