# Outgoing HTTP: what a request is, what it carries, and what comes back.
extends:
  - ../models/jdk-http-client.yml
  - ../models/http-url-connection.yml
  - ../models/okhttp.yml
  - ../models/retrofit.yml
  - ../models/apache-httpclient.yml
  - ../models/spring-http.yml
  - ../models/spring-rest-template.yml
  - ../models/spring-rest-client.yml
  - ../models/spring-web-client.yml
  - ../models/feign.yml
  - ../models/hutool-http.yml

rules:
  retry-on-write:
    options:
      safeMethods: []
      idempotencyKeys: [idempotencyKey, clientRequestId, out_trade_no, out_refund_no]
  retry-by-default: warning
  request-no-timeout: warning

roles:
  http-request:
    about: A call that sends a request.
    details: &request
      verb: The HTTP method, if it is always the same.
      default-verb: The HTTP method, unless another call sets one.
      verb-from: The part of the call that names the HTTP method.
      url: The parts that are the URL, or a piece of it.
      body: The parts that are the body.
      headers: The parts that are a map of headers.
      header: The parts that are one header's or parameter's value.
      name: That header's name, or the index of the argument that names it.
      request: The parts that are objects whose own calls say more about the request.
      client: The part that is the client.
      library: The client's name in messages.
      result: What the call gives, response (the default) or body.
      status-error: The exception that a 4xx or 5xx answer raises. Without it, such an answer is returned.
      io-error: The exception that wraps an I/O failure. Without it, the IOException itself is thrown.
  http-client:
    about: A library's name, with the details that all its requests share.
    details: *request
  http-part:
    about: A call that builds or configures a request.
    details: *request
  http-write:
    about: A call of the team's own or of an SDK that changes something on another system. Its arguments are the request.
    details: *request
  http-read:
    about: A call of the team's own or of an SDK that only reads from another system.
    details: *request
  http-interface:
    about: An annotation that makes an interface's methods send requests.
    details: *request
  http-mapping:
    about: An annotation that gives a method its HTTP method and path.
    details:
      verb: The HTTP method. Without it, the member "method" or the start of the path names it.
  http-parameter:
    about: An annotation that binds a parameter to a part of the request.
    details: {part: "One of header, query, path, body, url and headers."}
  http-response:
    about: A call that reads a part of a response.
    details:
      part: One of status, successful, headers, header, content-type, length, entity (an object that holds the body), body and response.
      from: The part of the call that is the response. The default is the receiver.
  read-word:
    about: A word that makes a POST or PUT a read, if it is in the last path segment or the operation's name.
  write-word:
    about: A word that keeps a POST or PUT a write although a read word stands beside it.

models:
  read-word: [search, query, list, fetch, find, get, lookup, read, describe, count, token, completion, completions, embedding, embeddings]
  write-word: [add, create, insert, update, modify, edit, set, save, put, delete, remove, revoke, send, submit, cancel, pay, refund, upload, import, publish]
