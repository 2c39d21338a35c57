# What reaches a log: secrets, bodies, query values and device identifiers.
extends:
  - ../models/servlet-request.yml
  - ../models/spring-request.yml
  - ../models/jax-rs-request.yml

rules:
  log-secret: error
  log-body: error
  log-url-query: warning
  log-device-id: warning
  fixture-real-credential: warning

roles:
  incoming:
    about: A call, a parameter's annotation or a type that gives a part of the request that is being served.
    details:
      part: >-
        One of request (the object itself), body, header, headers, header-names, parameter, parameters, parameter-names,
        cookie, cookies, query, url (with its query), path, address and arguments (of the method that an aspect wraps).
      name: The index of the argument that names the header or parameter. The default is 0.
  incoming-entity:
    about: An annotation on a method whose parameter without an annotation is the request's body.
