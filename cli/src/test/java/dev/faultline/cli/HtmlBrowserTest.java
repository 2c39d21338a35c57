package dev.faultline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The HTML report in headless Chromium. Every test also demands a quiet console and network. */
class HtmlBrowserTest {
  private static final String HOSTILE = "</script><img src=x onerror=alert(1)><!-- ${x} {{data}}";
  private static final String PAYMENTS =
      """
      import org.springframework.retry.annotation.Retryable;

      class Payments {
        Gateway gateway;

        @Retryable
        void pay(String order) {
          gateway.charge(order);
        }
      }
      """;
  private static final String LOGINS =
      "void login(String password) {\n" + "System.out.println(password);\n".repeat(55) + "}";
  private static final String GATEWAY =
      """
      import org.springframework.web.client.RestTemplate;

      class Gateway {
        RestTemplate http;

        void charge(String order) {
          http.postForObject("https://pay.example/charges", order, String.class);
        }
      }
      """;

  @TempDir static Path folder;
  private static ChromeDriver browser;
  private static String page;

  /** Over 100 findings, of which 56 are baselined and one is suppressed. */
  @BeforeAll
  static void writeTheReportAndStartTheBrowser() {
    Workspace project =
        new Workspace(folder.resolve("shop")).java("Old", Workspace.LEAK).java("Older", LOGINS);
    project.run("baseline");
    project
        .file("src/main/java/Payments.java", PAYMENTS)
        .file("src/main/java/Gateway.java", GATEWAY)
        .java("Recent", LOGINS)
        .java("Odd", Workspace.LEAK + " String odd = \"" + HOSTILE + "\";")
        .java("Device", Workspace.NIT + " // faultline:ignore log-device-id -- " + HOSTILE);
    page = report(project, "shop.html");

    ChromeOptions options = new ChromeOptions().setBinary(onPath("chromium"));
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--no-first-run",
        "--window-size=1280,900");
    if ("root".equals(System.getProperty("user.name"))) {
      options.addArguments("--no-sandbox"); // Chromium does not start as root without it.
    }
    options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL", "performance", "ALL"));
    ChromeDriverService driver =
        new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build();
    browser = new ChromeDriver(driver, options);
    browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(10));
  }

  @AfterAll
  static void quit() {
    if (browser != null) {
      browser.quit();
    }
  }

  @BeforeEach
  void open() {
    browser.get("about:blank");
    browser.manage().logs().get(LogType.PERFORMANCE); // Reading the log empties it.
    browser.get(page);
  }

  @AfterEach
  void nothingWasLoggedOrFetched() throws IOException {
    assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
    List<String> requests = new ArrayList<>();
    for (LogEntry entry : browser.manage().logs().get(LogType.PERFORMANCE)) {
      JsonNode event = new ObjectMapper().readTree(entry.getMessage()).path("message");
      if (event.path("method").asText().equals("Network.requestWillBeSent")) {
        requests.add(event.at("/params/request/url").asText());
      }
    }
    assertThat(requests).isNotEmpty().allMatch(url -> url.matches("file:.*\\.html|data:.*"));
  }

  @Test
  void opensOnTheVerdictTheChartsAndTheWorstFinding() {
    assertThat(browser.getTitle()).isEqualTo("shop: Failed · Faultline");
    assertThat(one("h1").getText()).startsWith("Failed with 57 new errors");
    assertThat(texts(".bar .label")).contains("money", "retry-on-write", "shop", "Outgoing writes");
    assertThat(one(".finding[open] .meta").getText()).contains("MONEY", "retry-on-write");
  }

  @Test
  void barsCombineAndMenusCountWhatTheOtherFiltersLeave() {
    one("option[value=baselined]").click();
    assertThat(texts("select[name=rule] option")).containsExactly("All rules", "log-secret (56)");

    one(".count button").click();
    one("button[title^='credential']").click();
    one("button[title^='log-secret']").click();
    assertThat(browser.getCurrentUrl()).endsWith("#findings?harm=credential&rule=log-secret");
    assertThat(texts("select[name=status] option"))
        .containsExactly("Any status", "baselined (56)", "new (56)");

    one("button[title^='credential']").click();
    assertThat(browser.getCurrentUrl()).endsWith("#findings?rule=log-secret");
  }

  @Test
  void backForwardAndReloadKeepTheFiltersAndTheOpenFinding() {
    one("option[value=warning]").click();
    one("input").sendKeys("DEVICE.java");
    one(".finding > summary").click();

    browser.navigate().refresh();
    assertThat(one("input").getDomProperty("value")).isEqualTo("DEVICE.java");
    assertThat(one(".finding[open] .meta .badge").getText()).isEqualTo("suppressed");

    browser.navigate().back();
    one(".finding:not([open])");
    browser.navigate().back();
    one("input:placeholder-shown");
    assertThat(one("select[name=level]").getDomProperty("value")).isEqualTo("warning");
    browser.navigate().back();
    assertThat(one(".finding[open] .rule").getText()).isEqualTo("retry-on-write");
    assertThat(browser.getCurrentUrl()).isEqualTo(page);

    browser.navigate().forward();
    assertThat(one(".finding:first-child:not([open]) .badge").getText()).isEqualTo("warning");
  }

  @Test
  void aTraceOpensByKeyboardAndAStepWidensToItsMethod() {
    new Actions(browser).sendKeys("/", "retry-on-write", Keys.ENTER, Keys.ENTER).perform();

    assertThat(one(".finding[open] .file mark").getText()).isEqualTo("@Retryable");
    assertThat(texts(".trace .place")).contains("Payments.java:8", "Gateway.java:7");
    assertThat(texts(".advice h3")).contains("FIX", "HARM: MONEY", "WHY IT MATTERS");
    assertThat(texts(".trace li:last-child .n")).containsExactly("7");

    one(".trace li:last-child .widen").click();
    assertThat(texts(".trace li:last-child .n")).containsExactly("6", "7", "8");
  }

  @Test
  void findingsOfOneCauseShareARowWithTheDiffThatMendsThem() {
    Workspace project =
        new Workspace(folder.resolve("cause"))
            .file(
                "src/main/java/User.java",
                "@lombok.Data\nclass User {\n  String name;\n  String password;\n}")
            .java("A", "void run(User user) { System.out.println(user); }")
            .java("B", "void run(User user) { System.out.println(user); }");
    browser.get(report(project, "cause.html"));

    assertThat(one("[role=status]").getText()).isEqualTo("2 findings, with 1 cause");
    assertThat(texts(".diff .added")).anyMatch(line -> line.contains("@ToString"));

    one(".others .finding > summary").click();
    browser.navigate().refresh();
    assertThat(one(".others .finding[open] .caption").getText()).contains("B.java:2");
  }

  @Test
  void aSearchShowsWhyARowMatched() {
    one("input").sendKeys("gateway.java:7 retry-on-write");

    assertThat(texts(".matched b")).containsExactly("trace:", "rule:");
    assertThat(texts(".matched mark")).containsExactly("Gateway.java:7", "retry-on-write");
  }

  @Test
  void linkCopiesAnAddressThatOpensItsFindingBeyondTheFirstPage() {
    one("input").sendKeys("Older.java:57");
    one(".finding > summary").click();
    one(".permalink").click();
    browser.findElement(By.linkText("Copied"));
    one("input").clear();
    one("input").sendKeys(Keys.chord(Keys.CONTROL, "v"));
    String copied = one("input").getDomProperty("value");

    browser.get("about:blank");
    browser.get(copied.replace("q=Older.java%3A57&", ""));
    assertThat(browser.switchTo().activeElement().getText()).contains("Older.java:57");
  }

  @Test
  void aLinkToAMendedFindingSaysSoAndOpensNoOther() {
    String first = "System.out.println(password);\n";
    String rest = "System.out.print(password);\n}";
    Workspace project = new Workspace(folder.resolve("mended"));
    browser.get(
        report(
            project.java("Login", "void run(String password) {\n" + first + rest), "before.html"));
    String link = one(".permalink").getDomAttribute("href");

    browser.get(
        report(project.java("Login", "void run(String password) {\n" + rest), "after.html") + link);

    assertThat(one(".gone").getText()).contains("is not in this report");
    assertThat(browser.executeScript("return document.querySelector('.finding[open]')")).isNull();
  }

  @Test
  void theInventoryLeadsToTheFindingWhoseLinkSurvivesAReload() {
    one(".tabs a[href='#writes']").click();
    one(".site.unsafe > summary").click();
    browser.findElement(By.linkText("retry-on-write")).click();
    one(".finding[open]");
    browser.navigate().refresh();

    assertThat(browser.switchTo().activeElement().getText()).contains("retry-on-write");
  }

  @Test
  void hostileTextStaysText() {
    one("input").sendKeys("Odd.java");
    one(".finding > summary").click();
    assertThat(one(".finding[open] .file").getText()).contains(HOSTILE);

    browser.get(page + "#findings?status=suppressed");
    one(".finding.excused > summary").click();
    assertThat(one(".reason").getText()).contains(HOSTILE);

    browser.get(page + "#findings?rule=<img src=x>&q=<img src=x>&open=<img src=x>");
    one(".gone:not([hidden])");
    assertThat(browser.executeScript("return document.images.length")).isEqualTo(0L);
  }

  @Test
  void remembersItsThemeAndFitsAPhone() {
    String before = one("body").getCssValue("background-color");
    one("#theme").click();
    browser.navigate().refresh();
    assertThat(one("body").getCssValue("background-color")).isNotEqualTo(before);

    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", true));
    Object width = browser.executeScript("return document.documentElement.scrollWidth");
    browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    assertThat(width).isEqualTo(360L);
  }

  @Test
  void fiveThousandFindingsArePagedAndAllSearchable() {
    Workspace large = new Workspace(folder.resolve("large"));
    for (int i = 0; i < 100; i++) {
      String leaks = "System.out.println(password);\n".repeat(50);
      large.java("Login" + i, "void login(String password) {\n" + leaks + "}");
    }
    browser.get(report(large, "large.html"));

    assertThat(one("[role=status]").getText()).isEqualTo("5,000 findings");
    assertThat(browser.findElements(By.className("finding"))).hasSize(100);
    one("input").sendKeys("Login99.java:52");
    assertThat(texts(".finding .meta .place")).containsExactly("Login99.java:52");
  }

  @Test
  void anUndecidedCallbackLeadsToItsCauseAndModelLine() {
    String hook =
        """
        import org.springframework.web.bind.annotation.*;

        @RestController
        class Hook {
          com.acme.Ledger ledger;

          @PostMapping("/webhook/pay")
          void paid(@RequestBody String event) {
            ledger.book(event);
          }
        }
        """;
    Workspace project = new Workspace(folder.resolve("open")).file("src/main/java/Hook.java", hook);
    browser.get(report(project, "open.html") + "#callbacks");
    one(".site.undecided > summary").click();
    browser.findElement(By.linkText("callback-not-idempotent")).click();

    assertThat(one(".doubt[open] .title").getText()).contains("com.acme.Ledger#book has no source");
    assertThat(texts(".model"))
        .anyMatch(line -> line.startsWith("models: {db-write: [\"com.acme.Ledger#book"));
    assertThat(one(".doubt[open] .trace li:last-child").getText()).contains("ledger.book(event)");
  }

  @Test
  void aGreenReportListsTheRulesThatRan() {
    browser.get(report(new Workspace(folder.resolve("green")).java("Quiet", ""), "green.html"));

    assertThat(one("h1").getText()).isEqualTo("Passed with no findings");
    assertThat(texts(".ran code")).contains("retry-on-write", "log-secret");
  }

  private static String report(Workspace project, String name) {
    Path file = folder.resolve(name);
    assertThat(project.run("check", "--output", file).status()).isIn(0, Main.FINDINGS);
    return file.toUri().toString();
  }

  private static File onPath(String program) {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .map(directory -> new File(directory, program))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(() -> new IllegalStateException(program + " is not on the PATH."));
  }

  private static WebElement one(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private static List<String> texts(String selector) {
    return browser.findElements(By.cssSelector(selector)).stream()
        .map(WebElement::getText)
        .toList();
  }
}
