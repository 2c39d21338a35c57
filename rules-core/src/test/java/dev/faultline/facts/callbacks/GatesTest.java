package dev.faultline.facts.callbacks;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A filter or security rule counts only where it stands, and only if it turns strangers away. */
class GatesTest {

  private static final String CHECK = "return secret.equals(request.getHeader(\"X-Proof\"));";
  private static final String UNVERIFIED =
      """
        @PostMapping("/webhook/paid")
        public void paid(String id) { // finding: callback-unverified
          pay(id);
        }
        """;

  private static final String ONCE_PER_REQUEST =
      """
        class Gate extends org.springframework.web.filter.OncePerRequestFilter {
          @org.springframework.beans.factory.annotation.Value("${hook.secret%s}") String secret;

          protected boolean shouldNotFilter(HttpServletRequest request) {
            return !request.getServletPath().startsWith("/webhook/");
          }

          protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain) {
            if (!secret.isEmpty() && !secret.equals(request.getHeader("X-Proof"))) {
              response.sendError(401);
              return;
            }
            chain.doFilter(request, response);
          }
        }
        """;

  @TempDir Path folder;

  @Test
  void aMappedInterceptorCoversOnlyItsOwnPaths() {
    new Shop(folder, "callback-unverified")
        .java(
            interceptor(
                CHECK,
                "new org.springframework.web.servlet.handler.MappedInterceptor(new String[] {\"/docs/**\"}, new Gate())"))
        .verifyController(
            """
        @PostMapping("/webhook/paid")
        public void paid(String id) { // finding: callback-unverified
          pay(id);
        }

        @PostMapping("/docs/webhook")
        public void covered(String id) {
          pay(id);
        }
        """);
  }

  @Test
  void aPatternMustFitFromTheStartOfThePath() {
    new Shop(folder, "callback-unverified")
        .java(
            interceptor(
                CHECK, "registry.addInterceptor(new Gate()).addPathPatterns(\"/webhooks/**\")"))
        .verifyController(
            """
        @PostMapping("/api/webhooks/paid")
        public void deeper(String id) { // finding: callback-unverified
          pay(id);
        }

        @PostMapping("/webhooks-old/paid")
        public void longer(String id) { // finding: callback-unverified
          pay(id);
        }

        @PostMapping("/webhooks/bank/paid")
        public void covered(String id) {
          pay(id);
        }
        """);
  }

  @Test
  void anInterceptorThatIsNeverRegisteredCoversNothing() {
    new Shop(folder, "callback-unverified")
        .java(interceptor(CHECK, "registry"))
        .verifyController(UNVERIFIED);
  }

  @Test
  void aRequestWithoutTheHeaderMustBeTurnedAway() {
    new Shop(folder, "callback-unverified")
        .java(
            interceptor(
                """
        String proof = request.getHeader("X-Proof");
        return proof == null || secret.equals(proof);
        """,
                "registry.addInterceptor(new Gate())"))
        .verifyController(UNVERIFIED);
  }

  @Test
  void aPreflightRequestMayPass() {
    new Shop(folder, "callback-unverified")
        .java(
            interceptor(
                """
        if ("OPTIONS".equals(request.getMethod())) return true;
        return secret.equals(request.getHeader("X-Proof"));
        """,
                "registry.addInterceptor(new Gate())"))
        .verifyController(
            """
        @PostMapping("/webhook/paid")
        public void paid(String id) {
          pay(id);
        }
        """);
  }

  @Test
  void anInterceptorThatOnlyLogsTheMismatchStopsNothing() {
    new Shop(folder, "callback-unverified")
        .java(
            interceptor(
                """
        if (!secret.equals(request.getHeader("X-Proof"))) System.out.println("odd");
        return true;
        """,
                "registry.addInterceptor(new Gate())"))
        .verifyController(UNVERIFIED);
  }

  @Test
  void anInterceptorMayAskForAnAnnotation() {
    new Shop(folder, "callback-unverified")
        .java(
            """
        @interface Partner {}
        """)
        .java(
            interceptor(
                """
        if (!((org.springframework.web.method.HandlerMethod) handler).hasMethodAnnotation(Partner.class)) return true;
        return secret.equals(request.getHeader("X-Proof"));
        """,
                "registry.addInterceptor(new Gate())"))
        .verifyController(
            """
        @Partner @PostMapping("/webhook/marked")
        public void marked(String id) {
          pay(id);
        }

        @PostMapping("/webhook/unmarked")
        public void unmarked(String id) { // finding: callback-unverified
          pay(id);
        }
        """);
  }

  @Test
  void pathsThatTheSourcesDoNotFixLeaveItUndecided() {
    new Shop(folder, "callback-unverified")
        .java(
            interceptor(
                CHECK,
                "registry.addInterceptor(new Gate()).addPathPatterns(com.acme.Paths.guarded())"))
        .verifyController(
            """
        @PostMapping("/webhook/paid")
        public void paid(String id) { // undecided: callback-unverified paths
          pay(id);
        }
        """);
  }

  @Test
  void aFiltersOwnListOfOpenPathsIsRead() {
    new Shop(folder, "callback-unverified")
        .java(
            interceptor(
                """
        if (List.of("/health", "/webhook/open").stream().anyMatch(each -> request.getRequestURI().startsWith(each))) return true;
        return secret.equals(request.getHeader("X-Proof"));
        """,
                "registry.addInterceptor(new Gate())"))
        .verifyController(
            """
        @PostMapping("/webhook/open")
        public void open(String id) { // finding: callback-unverified
          pay(id);
        }

        @PostMapping("/webhook/closed")
        public void closed(String id) {
          pay(id);
        }
        """);
  }

  @Test
  void anOpenListIsReadFromTheSettings() {
    new Shop(folder, "callback-(unverified|not-idempotent)")
        .java(
            security(
                """
        var rules = http.authorizeRequests();
        for (String path : open) rules.antMatchers(path).permitAll();
        rules.anyRequest().authenticated();
        """))
        .file(
            "src/main/resources/application.yml",
            """
        open:
          paths: "/catalog/**,/hooks/**"
        """)
        .verifyController(
            """
        @PostMapping("/hooks/paid")
        public void open(String id) { // finding: callback-unverified
          pay(id);
        }

        @PostMapping("/orders/paySuccess")
        public void forUsers(String id) {
          credit(id);
        }
        """);
  }

  @Test
  void anOpenListOutOfSightLeavesItUndecided() {
    new Shop(folder, "callback-unverified")
        .java(
            security(
                """
        var rules = http.authorizeRequests();
        for (String path : open) rules.antMatchers(path).permitAll();
        rules.anyRequest().authenticated();
        """))
        .verifyController(
            """
        @PostMapping("/webhook/paid")
        public void paid(String id) { // undecided: callback-unverified paths
          pay(id);
        }
        """);
  }

  @Test
  void aRuleForMachinesLeavesTheEndpointACallback() {
    new Shop(folder, "callback-(unverified|not-idempotent)")
        .java(
            security(
                "http.authorizeHttpRequests(rules -> rules.requestMatchers(\"/webhook/**\").hasRole(\"PARTNER\"));"))
        .verifyController(
            """
        @PostMapping("/webhook/paid")
        public void paid(String id) { // finding: callback-not-idempotent
          credit(id);
        }
        """);
  }

  @Test
  void aChainForOtherPathsOrAnotherMethodSaysNothing() {
    new Shop(folder, "callback-unverified")
        .java(
            security(
                "http.securityMatcher(\"/admin/**\").authorizeHttpRequests(rules -> rules.anyRequest().authenticated());"))
        .verifyController(UNVERIFIED);
  }

  @Test
  void aRuleForGetDoesNotCoverAPost() {
    new Shop(folder, "callback-unverified")
        .java(
            security(
                "http.authorizeHttpRequests(rules -> rules.requestMatchers(HttpMethod.GET, \"/webhook/**\").authenticated().anyRequest().permitAll());"))
        .verifyController(UNVERIFIED);
  }

  @Test
  void anAspectThatChecksCounts() {
    new Shop(folder, "callback-unverified")
        .java(
            """
        @interface Partner {}

        @org.aspectj.lang.annotation.Aspect
        class Partners {
          String secret;
          HttpServletRequest request;

          @org.aspectj.lang.annotation.Before("@annotation(Partner)")
          void check() {
            if (!secret.equals(request.getHeader("X-Proof"))) throw new SecurityException();
          }
        }
        """)
        .verifyController(
            """
        @Partner @PostMapping("/webhook/paid")
        public void paid(String id) {
          pay(id);
        }
        """);
  }

  @Test
  void eachInterceptorHasItsOwnPaths() {
    new Shop(folder, "callback-unverified")
        .java(
            """
        class Gate implements org.springframework.web.servlet.HandlerInterceptor {
          String secret;

          public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
            return secret.equals(request.getHeader("X-Proof"));
          }
        }

        class Timing implements org.springframework.web.servlet.HandlerInterceptor {}

        class Web {
          void configure(org.springframework.web.servlet.config.annotation.InterceptorRegistry registry) {
            registry.addInterceptor(new Gate()).addPathPatterns("/admin/**");
            registry.addInterceptor(new Timing()).addPathPatterns("/**");
          }
        }
        """)
        .verifyController(UNVERIFIED);
  }

  @Test
  void aRegistrationBeanLimitsItsFilter() {
    new Shop(folder, "callback-unverified")
        .java(
            """
        class Gate implements Filter {
          String secret;

          public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain) {
            if (secret.equals(((HttpServletRequest) request).getHeader("X-Proof"))) chain.doFilter(request, response);
          }
        }

        class Web {
          Object register() {
            var bean = new org.springframework.boot.web.servlet.FilterRegistrationBean<Gate>();
            bean.addUrlPatterns("/partner/*");
            bean.setFilter(new Gate());
            return bean;
          }
        }
        """)
        .verifyController(
            """
        @PostMapping("/webhook/paid")
        public void paid(String id) { // finding: callback-unverified
          pay(id);
        }

        @PostMapping("/partner/bank/webhook")
        public void covered(String id) {
          pay(id);
        }
        """);
  }

  @Test
  void aRuleForSomeValuesOfAPathVariableLeavesItUndecided() {
    new Shop(folder, "callback-unverified")
        .java(
            security(
                "http.authorizeHttpRequests(rules -> rules.requestMatchers(\"/webhook/bank\").permitAll().anyRequest().authenticated());"))
        .verifyController(
            """
        @PostMapping("/webhook/{provider}")
        public void paid(String id) { // undecided: callback-unverified paths
          pay(id);
        }
        """);
  }

  private static String interceptor(String body, String registration) {
    return """
        class Gate implements org.springframework.web.servlet.HandlerInterceptor {
          String secret;

          public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
            %s
          }
        }

        class Web {
          Object configure(org.springframework.web.servlet.config.annotation.InterceptorRegistry registry) {
            return %s;
          }
        }
        """
        .formatted(body, registration);
  }

  private static String security(String rules) {
    return """
        class Security {
          @org.springframework.beans.factory.annotation.Value("${open.paths}") String[] open;

          void configure(org.springframework.security.config.annotation.web.builders.HttpSecurity http) {
            %s
          }
        }
        """
        .formatted(rules);
  }

  @Test
  void aFilterMustNotPassAllWhileItsSecretIsEmptyByDefault() {
    new Shop(folder, "callback-unverified")
        .java(ONCE_PER_REQUEST.formatted(":"))
        .verifyController(UNVERIFIED);
  }

  @Test
  void aFilterCoversThePathsThatItDoesNotSkip() {
    new Shop(folder, "callback-unverified")
        .java(ONCE_PER_REQUEST.formatted(""))
        .verifyController(
            """
        @PostMapping("/webhook/paid")
        public void paid(String id) {
          pay(id);
        }

        @PostMapping("/bank/callback")
        public void other(String id) { // finding: callback-unverified
          pay(id);
        }
        """);
  }
}
