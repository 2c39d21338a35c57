types:
  org.springframework.web.client.RestTemplate: {extends: [org.springframework.web.client.RestOperations]}
  org.springframework.web.client.RestOperations:
    returns:
      "{getForObject,postForObject,patchForObject}": $class
      "{getForEntity,postForEntity,exchange}": org.springframework.http.ResponseEntity<$class>

models:
  http-request:
    - match: "org.springframework.web.client.RestOperations#getForObject"
      verb: GET
      url: 0
      result: body
      library: RestTemplate
    - match: "org.springframework.web.client.RestOperations#getForEntity"
      verb: GET
      url: 0
      library: RestTemplate
    - match: "org.springframework.web.client.RestOperations#postForObject"
      verb: POST
      url: 0
      body: 1
      request: 1
      result: body
      library: RestTemplate
    - match: "org.springframework.web.client.RestOperations#{postForEntity,postForLocation}"
      verb: POST
      url: 0
      body: 1
      request: 1
      library: RestTemplate
    - match: "org.springframework.web.client.RestOperations#put"
      verb: PUT
      url: 0
      body: 1
      request: 1
      library: RestTemplate
    - match: "org.springframework.web.client.RestOperations#patchForObject"
      verb: PATCH
      url: 0
      body: 1
      request: 1
      result: body
      library: RestTemplate
    - match: "org.springframework.web.client.RestOperations#delete"
      verb: DELETE
      url: 0
      library: RestTemplate
    - match: "org.springframework.web.client.RestOperations#{exchange,execute}"
      verb-from: 1
      url: 0
      request: 2
      library: RestTemplate
    - match: "org.springframework.web.client.RestOperations#exchange(*, *)"
      request: 0
      library: RestTemplate
  http-client:
    - match: RestTemplate
      client: receiver
      status-error: org.springframework.web.client.HttpStatusCodeException
      io-error: org.springframework.web.client.ResourceAccessException
