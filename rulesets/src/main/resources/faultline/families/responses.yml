# What the code does with a response: JSON, files and the envelope's flag.
extends:
  - ../models/jackson.yml
  - ../models/gson.yml
  - ../models/fastjson.yml
  - ../models/org-json.yml
  - ../models/hutool-json.yml
  - ../models/jakarta-json.yml

rules:
  json-on-binary: error
  download-unchecked: warning
  json-unchecked-response: warning
  response-success-ignored: warning
  response-success-by-message: warning
  response-stored-unchecked: warning

roles:
  json-parse:
    about: A call that reads text, bytes or a stream as JSON.
    details:
      from: What is read. The default is the first argument.
      throws: The exception for input that is not JSON.
  json-write:
    about: A call that serialises a value as JSON.
    details: {from: What is serialised. The default is the first argument.}
  json-tree:
    about: A type that holds a JSON document without a class of its own.
  json-ignore:
    about: An annotation that keeps a field out of the JSON form.
    details: {when-false: The member that must be false for it to do so.}
  json-name:
    about: An annotation whose member "value" or "name" gives a field's name in JSON.
  json-has:
    about: A call that tells whether a document has the key that is its first argument.
  json-test:
    about: A call that tells whether its first argument is JSON.
  other-format:
    about: A type that makes a JSON library read another format, such as XML.
