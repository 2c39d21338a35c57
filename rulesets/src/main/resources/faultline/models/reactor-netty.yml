# Reactor Netty, as the transport of Spring's clients.
types:
  reactor.netty.http.client.HttpClient:
    returns: {"{create,newConnection,from}": reactor.netty.http.client.HttpClient, "*": this}
  io.netty.channel.ConnectTimeoutException: {extends: [java.net.ConnectException]}
  io.netty.handler.timeout.TimeoutException: {extends: [java.lang.RuntimeException]}
  io.netty.handler.timeout.{Read,Write}TimeoutException: {extends: [io.netty.handler.timeout.TimeoutException]}
  reactor.netty.http.client.PrematureCloseException: {extends: [java.io.IOException]}

models:
  http-client:
    - {match: Reactor Netty, marker: reactor.netty.http.client.HttpClient, waits-forever: true}
    - {match: ReactorClientHttpRequestFactory, marker: reactor.netty.http.client.HttpClient}
  client-factory:
    - {match: "reactor.netty.http.client.HttpClient#{create,newConnection}", library: Reactor Netty}
  client-setting:
    - {match: "reactor.netty.http.client.HttpClient#responseTimeout", sets: timeout}
    - {match: "reactor.netty.http.client.HttpClient#{doOnConnected,doOnChannelInit,doOnRequest,tcpConfiguration}", hook: 0}
  deadline: ["io.netty.handler.timeout.{ReadTimeoutHandler,IdleStateHandler}#new"]
