types:
  org.springframework.web.reactive.function.client.WebClient:
    returns:
      "{get,head,post,put,patch,delete,method}": org.springframework.web.reactive.function.client.WebClient.RequestHeadersSpec
      "{builder,mutate}": org.springframework.web.reactive.function.client.WebClient.Builder
      create: org.springframework.web.reactive.function.client.WebClient
  org.springframework.web.reactive.function.client.WebClient.Builder: {returns: {build: org.springframework.web.reactive.function.client.WebClient, "*": this}}
  org.springframework.web.reactive.function.client.WebClient.{RequestHeadersUriSpec,RequestBodyUriSpec,RequestBodySpec}:
    extends: [org.springframework.web.reactive.function.client.WebClient.RequestHeadersSpec]
  org.springframework.web.reactive.function.client.WebClient.RequestHeadersSpec:
    returns:
      retrieve: org.springframework.web.reactive.function.client.WebClient.ResponseSpec
      "{uri,header,headers,accept,contentType,cookie,attribute,body,bodyValue}": this
      "{exchange,exchangeToMono}": reactor.core.publisher.Mono
      exchangeToFlux: reactor.core.publisher.Flux
    lambdas:
      "{exchangeToMono,exchangeToFlux}": [org.springframework.web.reactive.function.client.ClientResponse]
      headers: [org.springframework.http.HttpHeaders]
  org.springframework.web.reactive.function.client.{WebClient.ResponseSpec,ClientResponse}:
    returns:
      onStatus: this
      bodyToMono: reactor.core.publisher.Mono<$class>
      bodyToFlux: reactor.core.publisher.Flux<$class>
      "{toEntity,toBodilessEntity}": reactor.core.publisher.Mono<org.springframework.http.ResponseEntity<$class>>
      statusCode: org.springframework.http.HttpStatusCode
    lambdas: {onStatus: [org.springframework.web.reactive.function.client.ClientResponse]}
  org.springframework.web.reactive.function.client.WebClientException: {extends: [java.lang.RuntimeException]}
  org.springframework.web.reactive.function.client.{WebClientRequestException,WebClientResponseException}:
    extends: [org.springframework.web.reactive.function.client.WebClientException]

models:
  same: ["org.springframework.web.reactive.function.client.WebClient.Builder#build"]
  http-client:
    - {match: WebClient, io-error: org.springframework.web.reactive.function.client.WebClientRequestException}
  http-request:
    - match: "org.springframework.web.reactive.function.client.WebClient.RequestHeadersSpec#retrieve"
      library: WebClient
      request: receiver
      status-error: org.springframework.web.reactive.function.client.WebClientResponseException
    - {match: "org.springframework.web.reactive.function.client.WebClient.RequestHeadersSpec#{exchange,exchangeToMono,exchangeToFlux}", library: WebClient, request: receiver}
  http-part:
    - {match: "org.springframework.web.reactive.function.client.WebClient#get", verb: GET, client: receiver}
    - {match: "org.springframework.web.reactive.function.client.WebClient#head", verb: HEAD, client: receiver}
    - {match: "org.springframework.web.reactive.function.client.WebClient#post", verb: POST, client: receiver}
    - {match: "org.springframework.web.reactive.function.client.WebClient#put", verb: PUT, client: receiver}
    - {match: "org.springframework.web.reactive.function.client.WebClient#patch", verb: PATCH, client: receiver}
    - {match: "org.springframework.web.reactive.function.client.WebClient#delete", verb: DELETE, client: receiver}
    - {match: "org.springframework.web.reactive.function.client.WebClient#method", verb-from: 0, client: receiver}
    - {match: "org.springframework.web.reactive.function.client.WebClient.RequestHeadersSpec#uri", url: 0}
    - {match: "org.springframework.web.reactive.function.client.WebClient.RequestHeadersSpec#header", name: 0, header: 1..}
    - {match: "org.springframework.web.reactive.function.client.WebClient.RequestHeadersSpec#headers", headers: 0}
    - {match: "org.springframework.web.reactive.function.client.WebClient.RequestHeadersSpec#accept", name: Accept, header: arguments}
    - {match: "org.springframework.web.reactive.function.client.WebClient.RequestHeadersSpec#{body,bodyValue}", body: 0}
  http-response:
    - {match: "org.springframework.web.reactive.function.client.{WebClient.ResponseSpec,ClientResponse}#{bodyToMono,bodyToFlux}", part: body}
    - {match: "org.springframework.web.reactive.function.client.{WebClient.ResponseSpec,ClientResponse}#{toEntity,toBodilessEntity}", part: response}
    - {match: ["org.springframework.web.reactive.function.client.ClientResponse#statusCode", "org.springframework.web.reactive.function.client.WebClientResponseException#getStatusCode"], part: status}
