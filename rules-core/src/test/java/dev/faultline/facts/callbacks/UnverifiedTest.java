package dev.faultline.facts.callbacks;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What proves who sent a callback. */
class UnverifiedTest {
  private static final String IS_SIGNED =
      """
        String secret;

        boolean isSigned(String body, String proof) throws Exception {
          byte[] expected = javax.crypto.Mac.getInstance("HmacSHA256").doFinal(body.getBytes());
          return MessageDigest.isEqual(expected, proof.getBytes());
        }
        """;

  @TempDir Path folder;

  private Shop shop() {
    return new Shop(folder, "callback-unverified");
  }

  @Test
  void aCheckMustComeFirstAndDecide() {
    shop()
        .verifyController(
            IS_SIGNED
                + """
        @PostMapping("/webhook/first")
        public void first(String id, @RequestHeader("X-Proof") String proof) throws Exception {
          if (!isSigned(id, proof)) return;
          pay(id);
        }

        @PostMapping("/webhook/late")
        public void late(String id, @RequestHeader("X-Proof") String proof) throws Exception { // finding: callback-unverified without passing
          pay(id);
          if (!isSigned(id, proof)) return;
        }

        @PostMapping("/webhook/ignored")
        public void ignored(String id, @RequestHeader("X-Proof") String proof) throws Exception { // finding: callback-unverified
          isSigned(id, proof);
          pay(id);
        }

        @PostMapping("/webhook/present")
        public void present(String id, @RequestHeader("X-Proof") String proof) throws Exception { // finding: callback-unverified no signature
          if (proof == null || proof.isEmpty()) return;
          pay(id);
        }
        """);
  }

  @Test
  void aSettingMaySwitchTheCheckOffButTheRequestMayNot() {
    shop()
        .verifyController(
            IS_SIGNED
                + """
        @PostMapping("/webhook/configured")
        public void configured(String id, @RequestHeader("X-Proof") String proof) throws Exception { // undecided: callback-unverified turns the check on
          if (secret != null && !isSigned(id, proof)) return;
          pay(id);
        }

        @PostMapping("/webhook/omitted")
        public void omitted(String id, @RequestHeader("X-Proof") String proof) throws Exception { // finding: callback-unverified
          if (proof != null && !isSigned(id, proof)) return;
          pay(id);
        }
        """);
  }

  @Test
  void aSharedSecretIsACheck() {
    shop()
        .verifyController(
            """
        String secret;
        String merchant;

        @PostMapping("/webhook/shared")
        public void shared(String id, @RequestHeader("X-Proof") String proof) throws Exception {
          if (!secret.equals(proof)) return;
          pay(id);
        }

        @PostMapping("/webhook/known")
        public void known(String id, @RequestHeader("X-Proof") String proof) throws Exception { // finding: callback-unverified
          if (!merchant.equals(id)) return;
          pay(id);
        }
        """);
  }

  @Test
  void anSdkThatThrowsCountsUnlessItsExceptionIsSwallowed() {
    shop()
        .verifyController(
            """
        import com.stripe.net.Webhook;
        @PostMapping("/webhook/thrown")
        public void thrown(String id, @RequestHeader("X-Proof") String proof) throws Exception {
          Webhook.Signature.verifyHeader(id, proof, "placeholder", 300);
          pay(id);
        }

        @PostMapping("/webhook/swallowed")
        public void swallowed(String id, @RequestHeader("X-Proof") String proof) throws Exception { // finding: callback-unverified
          try {
            Webhook.constructEvent(id, proof, "placeholder");
          } catch (Exception e) {
            System.out.println("odd");
          }
          pay(id);
        }
        """);
  }

  @Test
  void decryptionCounts() {
    shop()
        .verifyController(
            """
        javax.crypto.Cipher cipher;
        com.github.binarywang.wxpay.service.WxPayService wechat;

        @PostMapping("/webhook/decrypted")
        public void decrypted(String id, @RequestHeader("X-Proof") String proof) throws Exception {
          pay(new String(cipher.doFinal(id.getBytes())));
        }

        @PostMapping("/webhook/refunded")
        public void refunded(String id, @RequestHeader("X-Proof") String proof) throws Exception {
          wechat.parseRefundNotifyResult(id);
          pay(id);
        }
        """);
  }

  @Test
  void askingTheProviderCounts() {
    shop()
        .verifyController(
            """
        @PostMapping("/webhook/retrieved")
        public void retrieved(String id, @RequestHeader("X-Proof") String proof) throws Exception {
          pay(com.stripe.model.Event.retrieve(id).getId());
        }

        @PostMapping("/webhook/postedBack")
        public void postedBack(String id, @RequestHeader("X-Proof") String proof) throws Exception {
          if ("VERIFIED".equals(http.postForObject("https://example.com/ipn", "cmd=_notify-validate&" + id, String.class))) pay(id);
        }
        """);
  }

  @Test
  void anAllowListCounts() {
    shop()
        .verifyController(
            """
        Set<String> senders;

        @PostMapping("/webhook/listed")
        public void listed(String id, HttpServletRequest request) {
          if (senders.contains(request.getRemoteAddr())) pay(id);
        }
        """);
  }

  @Test
  void anInterceptorCountsOnItsPaths() {
    shop()
        .java(
            """
        class Gate implements org.springframework.web.servlet.HandlerInterceptor {
          String token;

          public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
            return token.equals(request.getHeader("X-Proof"));
          }

          void addInterceptors(org.springframework.web.servlet.config.annotation.InterceptorRegistry registry) {
            registry.addInterceptor(new Gate()).addPathPatterns("/webhook/**").excludePathPatterns("/webhook/excluded");
          }
        }
        """)
        .verifyController(
            """
        @PostMapping("/webhook/covered")
        public void covered(String id) {
          pay(id);
        }

        @PostMapping("/webhook/excluded")
        public void excluded(String id) { // finding: callback-unverified
          pay(id);
        }
        """);
  }

  @Test
  void aFilterCountsWhereItsOwnPathTestLetsItCheck() {
    shop()
        .java(
            """
        class Gate implements Filter {
          String secret;

          public void doFilter(ServletRequest given, ServletResponse response, FilterChain chain) {
            HttpServletRequest request = (HttpServletRequest) given;
            if (request.getRequestURI().startsWith("/webhook/covered") && !secret.equals(request.getHeader("X-Proof"))) return;
            chain.doFilter(request, response);
          }
        }
        """)
        .verifyController(
            """
        @PostMapping("/webhook/covered")
        public void covered(String id) {
          pay(id);
        }

        @PostMapping("/webhook/other")
        public void other(String id) { // finding: callback-unverified
          pay(id);
        }
        """);
  }

  @Test
  void aSecurityRuleCounts() {
    shop()
        .java(
            """
        class Security {
          void configure(org.springframework.security.config.annotation.web.builders.HttpSecurity http) {
            http.authorizeHttpRequests(rules -> rules.requestMatchers("/webhook/open").permitAll().anyRequest().authenticated());
          }
        }
        """)
        .verifyController(
            """
        @PostMapping("/webhook/covered")
        public void covered(String id) {
          pay(id);
        }

        @PostMapping("/webhook/open")
        public void open(String id) { // finding: callback-unverified
          pay(id);
        }
        """);
  }

  @Test
  void addingToALogChangesNothingButRewritingOneDoes() {
    shop()
        .verifyController(
"""
@PostMapping("/webhook/added")
void added(String id) { jdbc.update("insert into sms_log (id) values (?)", id); }

@PostMapping("/webhook/rewritten")
void rewritten(String id) { // finding: callback-unverified sms_log
  jdbc.update("update sms_log set result = ? where id = ?", id, id);
}
""");
  }

  @Test
  void aDigestThatOnlyTellsDuplicatesProvesNothing() {
    shop()
        .verifyController(
"""
@PostMapping("/webhook/hashed")
void hashed(String id) { // finding: callback-unverified no signature
  if (redis.hasKey(org.apache.commons.codec.digest.DigestUtils.sha256Hex(id))) return;
  pay(id);
}
""");
  }

  @Test
  void openingTheRootAndStaticFilesOpensNoCallback() {
    shop()
        .java(
            """
        class Security {
          void configure(org.springframework.security.config.annotation.web.builders.HttpSecurity http) {
            http.authorizeHttpRequests(rules -> rules.requestMatchers("/", "/**/*.css", "/*/open").permitAll().anyRequest().authenticated());
          }
        }
        """)
        .verifyController(
            """
        @PostMapping("/webhook/covered")
        public void covered(String id) {
          pay(id);
        }

        @PostMapping("/webhook/open")
        public void open(String id) { // finding: callback-unverified
          pay(id);
        }
        """);
  }

  @Test
  void aRuleForOtherPathsBehindAWildcardCoversNoCallback() {
    shop()
        .java(
            """
        class Security {
          void configure(org.springframework.security.config.annotation.web.builders.HttpSecurity http) {
            http.authorizeHttpRequests(rules -> rules.requestMatchers("/{shop}/admin/**").hasRole("ADMIN").anyRequest().permitAll());
          }
        }
        """)
        .verifyController(
            """
        @PostMapping("/webhook/paid")
        public void paid(String id) { // finding: callback-unverified
          pay(id);
        }

        @PostMapping("/{name}/admin/webhook")
        public void covered(String id) {
          pay(id);
        }
        """);
  }

  @Test
  void aContainersConstraintOnTheRootCoversEveryPath() {
    shop()
        .file(
            "src/main/webapp/WEB-INF/web.xml",
            """
        <web-app>
          <security-constraint>
            <web-resource-collection><url-pattern>/</url-pattern></web-resource-collection>
            <auth-constraint><role-name>partner</role-name></auth-constraint>
          </security-constraint>
        </web-app>
        """)
        .verifyController(
            """
        @PostMapping("/webhook/paid")
        public void paid(String id) {
          pay(id);
        }
        """);
  }
}
