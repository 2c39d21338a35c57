# Twin programs: `fault` breaks `rule`, and `sound` does not. Either takes the place of $BODY in `frame`.
# [[KIND VARIABLES | CODE]] is a hole for one of the idioms in KIND.yml.
- name: verb
  rule: retry-on-write
  frame: |-
    class Shop {
    void submit(RestTemplate rest, String order) {
    $BODY
    }
    }
  fault: |-
    [[value HttpMethod verb | HttpMethod.POST]]
    [[repeat RestTemplate rest, HttpMethod verb, String order |
    [[run RestTemplate rest, HttpMethod verb, String order | rest.exchange("https://shop.example/orders", verb, new HttpEntity<>(order), String.class);]] ]]
  sound: |-
    [[value HttpMethod verb | HttpMethod.GET]]
    [[repeat RestTemplate rest, HttpMethod verb, String order |
    [[run RestTemplate rest, HttpMethod verb, String order | rest.exchange("https://shop.example/orders", verb, new HttpEntity<>(order), String.class);]] ]]
- name: key
  rule: retry-fresh-key
  frame: |-
    class Shop {
    void submit(RestTemplate rest, String order) {
    $BODY
    }
    }
  fault: |-
    [[repeat RestTemplate rest, String order |
    [[value String mark | UUID.randomUUID().toString()]]
    HttpHeaders headers = new HttpHeaders();
    [[run HttpHeaders headers, String mark | headers.set("Idempotency-Key", mark);]]
    rest.postForObject("https://shop.example/orders", new HttpEntity<>(order, headers), String.class);]]
  sound: |-
    [[value String mark | UUID.randomUUID().toString()]]
    [[repeat RestTemplate rest, String order, String mark | HttpHeaders headers = new HttpHeaders();
    [[run HttpHeaders headers, String mark | headers.set("Idempotency-Key", mark);]]
    rest.postForObject("https://shop.example/orders", new HttpEntity<>(order, headers), String.class);]]
- name: status
  rule: retry-on-client-error
  frame: |-
    class Shop {
    String prices(HttpClient client) throws Exception {
    HttpRequest request = HttpRequest.newBuilder(URI.create("https://shop.example/prices")).GET().build();
    for (int i = 0; i < 3; i++) {
    HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString());
    $BODY
    Thread.sleep(500);
    }
    throw new IllegalStateException("no prices");
    }
    }
  fault: |-
    [[value Integer number | response.statusCode()]]
    if ([[test int number | number < 300]]) return response.body();
  sound: |-
    [[value Integer number | response.statusCode()]]
    if ([[test int number | number < 500]]) return response.body();
- name: secret
  rule: log-secret
  frame: |-
    class Shop {
    static final Logger log = LoggerFactory.getLogger(Shop.class);
    void greet(HttpServletRequest request) {
    $BODY
    }
    }
  fault: |-
    [[value String item | request.getHeader("Authorization")]]
    [[run String item | Shop.log.info("greeted with {}", item);]]
  sound: |-
    Objects.requireNonNull(request.getHeader("Authorization"));
    [[value String item | request.getHeader("Accept-Language")]]
    [[run String item | Shop.log.info("greeted with {}", item);]]
- name: body
  rule: log-body
  frame: |-
    class Shop {
    static final Logger log = LoggerFactory.getLogger(Shop.class);
    void look(RestTemplate rest) {
    ResponseEntity<String> answer = rest.getForEntity("https://shop.example/customers", String.class);
    $BODY
    }
    }
  fault: |-
    [[value String item | answer.getBody()]]
    [[run String item | Shop.log.info("saw {}", item);]]
  sound: |-
    [[value String item | answer.getStatusCode().toString()]]
    [[run String item | Shop.log.info("saw {}", item);]]
- name: binary
  rule: json-on-binary
  frame: |-
    class Shop {
    void invoice(HttpClient client, String id) throws Exception {
    HttpRequest request = HttpRequest.newBuilder(URI.create("https://shop.example/invoices/" + id + "/download"))
    .header("Accept", "application/pdf").build();
    HttpResponse<String> answer = client.send(request, HttpResponse.BodyHandlers.ofString());
    $BODY
    }
    }
  fault: |-
    [[value HttpResponse<String> item | answer]]
    if ([[test HttpResponse<String> item | item.body() == null]]) return;
    [[run HttpResponse<String> item | JsonParser.parseString(item.body());]]
  sound: |-
    [[value HttpResponse<String> item | answer]]
    if ([[test HttpResponse<String> item | !item.headers().firstValue("Content-Type").orElse("").contains("json")]]) return;
    [[run HttpResponse<String> item | JsonParser.parseString(item.body());]]
- name: unchecked
  rule: json-unchecked-response
  frame: |-
    class Shop {
    void prices(HttpClient client) throws Exception {
    HttpRequest request = HttpRequest.newBuilder(URI.create("https://shop.example/prices")).build();
    HttpResponse<String> answer = client.send(request, HttpResponse.BodyHandlers.ofString());
    $BODY
    }
    }
  fault: |-
    [[value HttpResponse<String> item | answer]]
    if ([[test HttpResponse<String> item | item.body() == null]]) return;
    [[run HttpResponse<String> item | JsonParser.parseString(item.body());]]
  sound: |-
    [[value HttpResponse<String> item | answer]]
    if ([[test HttpResponse<String> item | item.statusCode() != 200]]) return;
    [[run HttpResponse<String> item | JsonParser.parseString(item.body());]]
- name: envelope
  rule: response-success-ignored
  classes:
    - |-
      record Reply(boolean success, String msg, List<String> data) {}
  frame: |-
    class Shop {
    void stock(RestTemplate rest, List<String> shelf) {
    $BODY
    }
    }
  fault: |-
    [[value Reply item | rest.getForObject("https://shop.example/stock", Reply.class)]]
    if ([[test Reply item | item == null]]) return;
    [[run Reply item, List<String> shelf | shelf.addAll(item.data());]]
  sound: |-
    [[value Reply item | rest.getForObject("https://shop.example/stock", Reply.class)]]
    if ([[test Reply item | !item.success()]]) return;
    [[run Reply item, List<String> shelf | shelf.addAll(item.data());]]
- name: timeout
  rule: request-no-timeout
  frame: |-
    class Shop {
    String prices() {
    SimpleClientHttpRequestFactory made = new SimpleClientHttpRequestFactory();
    $BODY
    return new RestTemplate(item).getForObject("https://shop.example/prices", String.class);
    }
    }
  fault: |-
    [[run SimpleClientHttpRequestFactory made | made.setConnectTimeout(2000);]]
    [[value SimpleClientHttpRequestFactory item | made]]
  sound: |-
    [[run SimpleClientHttpRequestFactory made | made.setReadTimeout(2000);]]
    [[value SimpleClientHttpRequestFactory item | made]]
- name: twice
  rule: callback-not-idempotent
  classes:
    - |-
      record Notice(String eventId, String account, long amount) {}
  frame: |-
    @RestController class Shop {
    private final JdbcTemplate jdbc;
    Shop(JdbcTemplate jdbc) { this.jdbc = jdbc; }
    @PostMapping("/payments/webhook")
    @org.springframework.transaction.annotation.Transactional
    public void paid(@RequestBody Notice notice) {
    $BODY
    [[run JdbcTemplate jdbc, Notice notice | jdbc.update("update wallet set balance = balance + ? where account = ?", notice.amount(), notice.account());]]
    }
    }
  fault: |-
    [[value Integer number | jdbc.queryForObject("select count(*) from wallet where account = ?", Integer.class, notice.account())]]
    if ([[test int number | number == 0]]) return;
  sound: |-
    [[value Integer number | jdbc.update("insert into handled (id) values (?) on conflict do nothing", notice.eventId())]]
    if ([[test int number | number == 0]]) return;
- name: forged
  rule: callback-unverified
  frame: |-
    @RestController class Shop {
    private final JdbcTemplate jdbc;
    private final org.apache.commons.codec.digest.HmacUtils mac;
    Shop(JdbcTemplate jdbc, org.apache.commons.codec.digest.HmacUtils mac) { this.jdbc = jdbc; this.mac = mac; }
    @PostMapping("/payments/webhook")
    public void paid(@RequestBody String order, @RequestHeader("X-Signature") String sent) {
    $BODY
    [[run JdbcTemplate jdbc, String order | jdbc.update("update orders set status = 'PAID' where id = ? and status = 'OPEN'", order);]]
    }
    }
  fault: |-
    [[value String item | sent]]
    if ([[test String item | item.isEmpty()]]) return;
  sound: |-
    [[value String item | mac.hmacHex(order)]]
    if ([[test String item, String sent | !java.security.MessageDigest.isEqual(item.getBytes(), sent.getBytes())]]) return;
- name: team
  rule: card-in-log
  ruleset: |-
    {extends: [recommended], rules: {card-in-log: {flow: {from: {call: "shop.Card#number"}, to: {is: log}}, message: Mask it.}}}
  classes:
    - |-
      interface Card { String number(); String brand(); }
  frame: |-
    class Shop {
    static final Logger log = LoggerFactory.getLogger(Shop.class);
    void show(Card card) {
    $BODY
    }
    }
  fault: |-
    [[value String item | card.number()]]
    [[run String item | Shop.log.info("paid with {}", item);]]
  sound: |-
    Objects.requireNonNull(card.number());
    [[value String item | card.brand()]]
    [[run String item | Shop.log.info("paid with {}", item);]]
