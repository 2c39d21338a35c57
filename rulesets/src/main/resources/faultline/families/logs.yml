# What reaches a log: secrets, bodies, query values and device identifiers.
extends:
  - ../models/sensitive-names.yml
  - ../models/credential-formats.yml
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
      part:
        about: Which part. A url has its query and a path has none. Arguments are those of the method that an aspect wraps.
        takes: [request, body, header, headers, header-names, parameter, parameters, parameter-names, cookie, cookies, query, url, path, address, arguments]
      name: {about: The index of the argument that names the header or parameter. The default is 0., takes: number}
  incoming-entity:
    about: An annotation on a method whose parameter without an annotation is the request's body.

  secret-name:
    about: How the name of a variable, field, key or header ends if it holds a secret.
    takes: words
    details:
      kind: {about: "Up to 10 characters of a token (the default) may be shown, and none of the others.", takes: [token, password, code]}
      near: &near The name counts only in a class or method whose own name has one of these words.
      ambiguous: {about: Whether a lexer's or a listing's values have this name too., takes: flag}
  device-name:
    about: How a name ends if it holds the identifier of a device or machine.
    takes: words
    details: {near: *near}
  content-name:
    about: How a name ends if it holds a part of an HTTP message.
    takes: words
    details:
      part: {about: Which part., takes: [body, query]}
      near: *near
  vague-name:
    about: A name that takes its meaning from its class, from the text logged before it, or from the method that it is passed to.
    takes: words
  neutral-word:
    about: A last word that does not change what a name stands for, as in tokenValue.
    takes: words
  harmless-word:
    about: A last word that makes a name stand for something that may be logged, as in orderId.
    takes: words
  harmless-qualifier:
    about: A word that makes the secret's name after it harmless, as in pageToken.
    takes: words
  relation-word:
    about: A word after which a name speaks of something else, as in userByToken.
    takes: words
  producing-word:
    about: The first word of a method that returns what the rest of its name says.
    takes: words
  lexer-word:
    about: A word in the name of a class or method whose tokens are pieces of text.
    takes: words
  mask-text:
    about: Text that stands in for hidden characters.
    takes: words
  development-profile:
    about: A word in the name of a profile that does not run in production.
    takes: words
  controller-word:
    about: A word in a pointcut that selects controllers.
    takes: words

  credential-format:
    about: The prefix of a provider's live credentials.
    takes: words
    details:
      rest: {about: What follows the prefix., takes: regex}
      name: What a message calls it.
  documented-credential:
    about: A piece of a credential that its provider prints as an example.
    takes: words
  placeholder-word:
    about: A word that marks a credential or a JWT's issuer as made up.
    takes: words
  placeholder-issuer:
    about: A word that marks a JWT's issuer as made up.
    takes: words
