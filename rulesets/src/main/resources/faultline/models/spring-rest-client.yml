types:
  org.springframework.web.client.RestClient:
    returns:
      "{get,head,post,put,patch,delete,method}": org.springframework.web.client.RestClient.RequestHeadersSpec
      "{builder,mutate}": org.springframework.web.client.RestClient.Builder
      create: org.springframework.web.client.RestClient
  org.springframework.web.client.RestClient.Builder: {returns: {build: org.springframework.web.client.RestClient, "*": this}}
  org.springframework.web.client.RestClient.{RequestHeadersUriSpec,RequestBodyUriSpec,RequestBodySpec}:
    extends: [org.springframework.web.client.RestClient.RequestHeadersSpec]
  org.springframework.web.client.RestClient.RequestHeadersSpec:
    returns:
      retrieve: org.springframework.web.client.RestClient.ResponseSpec
      "{uri,header,headers,accept,contentType,cookie,attribute,body,bodyValue}": this
    lambdas: {headers: [org.springframework.http.HttpHeaders]}
  org.springframework.web.client.RestClient.ResponseSpec:
    returns:
      onStatus: this
      body: $class
      "{toEntity,toBodilessEntity}": org.springframework.http.ResponseEntity<$class>

models:
  same: ["org.springframework.web.client.RestClient.Builder#build"]
  http-client:
    - {match: RestClient, io-error: org.springframework.web.client.ResourceAccessException}
  http-request:
    - match: "org.springframework.web.client.RestClient.RequestHeadersSpec#retrieve"
      library: RestClient
      request: receiver
      status-error: org.springframework.web.client.HttpStatusCodeException
    - {match: "org.springframework.web.client.RestClient.RequestHeadersSpec#exchange", library: RestClient, request: receiver}
  http-part:
    - {match: "org.springframework.web.client.RestClient#get", verb: GET, client: receiver}
    - {match: "org.springframework.web.client.RestClient#head", verb: HEAD, client: receiver}
    - {match: "org.springframework.web.client.RestClient#post", verb: POST, client: receiver}
    - {match: "org.springframework.web.client.RestClient#put", verb: PUT, client: receiver}
    - {match: "org.springframework.web.client.RestClient#patch", verb: PATCH, client: receiver}
    - {match: "org.springframework.web.client.RestClient#delete", verb: DELETE, client: receiver}
    - {match: "org.springframework.web.client.RestClient#method", verb-from: 0, client: receiver}
    - {match: "org.springframework.web.client.RestClient.RequestHeadersSpec#uri", url: 0}
    - {match: "org.springframework.web.client.RestClient.RequestHeadersSpec#header", name: 0, header: 1..}
    - {match: "org.springframework.web.client.RestClient.RequestHeadersSpec#headers", headers: 0}
    - {match: "org.springframework.web.client.RestClient.RequestHeadersSpec#accept", name: Accept, header: arguments}
    - {match: "org.springframework.web.client.RestClient.RequestHeadersSpec#{body,bodyValue}", body: 0}
  http-response:
    - {match: "org.springframework.web.client.RestClient.ResponseSpec#body", part: body}
    - {match: "org.springframework.web.client.RestClient.ResponseSpec#{toEntity,toBodilessEntity}", part: response}
