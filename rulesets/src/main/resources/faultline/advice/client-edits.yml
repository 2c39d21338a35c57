# How `faultline fix` gives a client a timeout, and turns its resends off.
# The timeout is a minute: it must end a stall without cutting off answers that are merely slow.
models:
  long-wait-field: [wait, timeout, poll, polling, longpoll, watch, follow, stream, sse, subscribe]
  long-wait-name: [long poll, long polling, long poller, long pulling, server sent event, event stream, stream json, ndjson, sse, ofLines]
  client-fix:
    - match: "java.net.http.HttpRequest#newBuilder"
      rule: request-no-timeout
      then: ".timeout(${java.time.Duration}.ofSeconds(60))"
      unless: timeout
    - match: "java.net.URL#openConnection"
      rule: request-no-timeout
      statement: "$variable.setReadTimeout(60000);"
      variable-type: java.net.URLConnection
      unless: setReadTimeout
    - match: "java.net.URL#openStream"
      rule: request-no-timeout
      becomes: "${openWithTimeout}($receiver)"
      member: |
        private static ${java.io.InputStream} ${openWithTimeout}(${java.net.URL} url) throws ${java.io.IOException} {
          ${java.net.URLConnection} connection = url.openConnection();
          connection.setReadTimeout(60000);
          return connection.getInputStream();
        }

    - match: ["cn.hutool.http.HttpRequest#{get,post,put,patch,delete,head,options,of}", "cn.hutool.http.HttpUtil#{createGet,createPost,createRequest}"]
      rule: request-no-timeout
      then: ".timeout(60000)"
      unless: [timeout, setReadTimeout, setConfig]
    - match: ["cn.hutool.http.HttpUtil#get(String)", "cn.hutool.http.HttpUtil#{get,post}(String, Map)", "cn.hutool.http.HttpUtil#post(String, String)"]
      rule: request-no-timeout
      argument: "60000"

    # A request's own configuration replaces the client's as a whole.
    - match: "org.apache.http.client.config.RequestConfig#{custom,copy}"
      rule: request-no-timeout
      then: ".setSocketTimeout(60000)"
      unless: setSocketTimeout
    - match: "org.apache.http.impl.client.{HttpClients#custom,HttpClientBuilder#create}"
      rule: request-no-timeout
      then: ".setDefaultRequestConfig(${org.apache.http.client.config.RequestConfig}.custom().setSocketTimeout(60000).build())"
      unless: setDefaultRequestConfig
    - match: "org.apache.http.impl.client.HttpClients#createDefault"
      rule: request-no-timeout
      becomes: "${org.apache.http.impl.client.HttpClients}.custom().setDefaultRequestConfig(${org.apache.http.client.config.RequestConfig}.custom().setSocketTimeout(60000).build()).build()"
    - match: "org.apache.http.impl.client.DefaultHttpClient#new"
      rule: request-no-timeout
      statement: "${org.apache.http.params.HttpConnectionParams}.setSoTimeout($variable.getParams(), 60000);"
      variable-type: org.apache.http.client.HttpClient
      unless: [setParams, setConfig]

    - match: "org.springframework.http.client.SimpleClientHttpRequestFactory#new"
      rule: request-no-timeout
      statement: "$variable.setReadTimeout(60000);"
      variable-type: org.springframework.http.client.SimpleClientHttpRequestFactory
      unless: setReadTimeout
    - match: "org.springframework.http.client.SimpleClientHttpRequestFactory#new"
      rule: request-no-timeout
      becomes: "${requestFactoryWithTimeout}()"
      member: &factory |
        private static ${org.springframework.http.client.SimpleClientHttpRequestFactory} ${requestFactoryWithTimeout}() {
          ${org.springframework.http.client.SimpleClientHttpRequestFactory} factory = new ${org.springframework.http.client.SimpleClientHttpRequestFactory}();
          factory.setReadTimeout(60000);
          return factory;
        }
      unless: setReadTimeout
    - match: "org.springframework.web.client.RestTemplate#new()"
      rule: request-no-timeout
      becomes: "new ${org.springframework.web.client.RestTemplate}(${requestFactoryWithTimeout}())"
      member: *factory
      unless: setRequestFactory
    - match: "org.springframework.boot.web.client.RestTemplateBuilder#new"
      rule: request-no-timeout
      then: ".readTimeout(${java.time.Duration}.ofSeconds(60))"
      needs: "org.springframework.boot.web.client.RestTemplateBuilder#readTimeout(Duration)"
      unless: [requestFactory, readTimeout, setReadTimeout]

    # A filter works whichever connector the classpath puts beneath the client.
    - match: "org.springframework.web.reactive.function.client.WebClient#builder"
      rule: request-no-timeout
      then: ".filter((${outgoing}, ${onward}) -> ${onward}.exchange(${outgoing}).timeout(${java.time.Duration}.ofSeconds(60)))"
    - match: "org.springframework.web.reactive.function.client.WebClient#create()"
      rule: request-no-timeout
      becomes: "${org.springframework.web.reactive.function.client.WebClient}.builder().filter((${outgoing}, ${onward}) -> ${onward}.exchange(${outgoing}).timeout(${java.time.Duration}.ofSeconds(60))).build()"
    - match: "org.springframework.web.reactive.function.client.WebClient#create(String)"
      rule: request-no-timeout
      becomes: "${org.springframework.web.reactive.function.client.WebClient}.builder().baseUrl($arguments).filter((${outgoing}, ${onward}) -> ${onward}.exchange(${outgoing}).timeout(${java.time.Duration}.ofSeconds(60))).build()"

    - match: "okhttp3.OkHttpClient#newBuilder"
      rule: retry-by-default
      group: OkHttp
      then: ".retryOnConnectionFailure(false)"
      unless: retryOnConnectionFailure
    - match: "okhttp3.OkHttpClient.Builder#new"
      rule: retry-by-default
      group: OkHttp
      then: ".retryOnConnectionFailure(false)"
      unless: retryOnConnectionFailure
    - match: "okhttp3.OkHttpClient#new()"
      rule: retry-by-default
      group: OkHttp
      becomes: "new ${okhttp3.OkHttpClient}.Builder().retryOnConnectionFailure(false).build()"
      unless: retryOnConnectionFailure
    - match: "retrofit2.Retrofit.Builder#new"
      rule: retry-by-default
      group: OkHttp
      then: ".client(new ${okhttp3.OkHttpClient}.Builder().retryOnConnectionFailure(false).build())"
      unless: [client, callFactory]
    - match: "feign.Feign#builder"
      rule: retry-by-default
      then: ".retryer(${feign.Retryer}.NEVER_RETRY)"
      unless: retryer
    - match: "org.apache.hc.client5.http.impl.{classic.HttpClients#custom,classic.HttpClientBuilder#create,async.HttpAsyncClients#custom,async.HttpAsyncClientBuilder#create}"
      rule: retry-by-default
      then: ".disableAutomaticRetries()"
      unless: setRetryStrategy
    - match: "org.apache.hc.client5.http.impl.classic.HttpClients#createDefault"
      rule: retry-by-default
      becomes: "${org.apache.hc.client5.http.impl.classic.HttpClients}.custom().disableAutomaticRetries().build()"
    - match: "org.apache.hc.client5.http.impl.async.HttpAsyncClients#createDefault"
      rule: retry-by-default
      becomes: "${org.apache.hc.client5.http.impl.async.HttpAsyncClients}.custom().disableAutomaticRetries().build()"
