# What the code does with a response: JSON, files and the envelope's flag.
extends:
  - ../models/jackson.yml
  - ../models/gson.yml
  - ../models/fastjson.yml
  - ../models/org-json.yml
  - ../models/hutool-json.yml
  - ../models/jakarta-json.yml
  - ../models/json-lib.yml
  - ../models/json-simple.yml
  - ../models/moshi.yml
  - ../models/jdk-files.yml
  - ../models/file-utilities.yml
  - ../models/object-stores.yml
  - ../models/cache-writes.yml
  - ../models/response-bodies.yml
  - ../models/response-names.yml
  - ../rules/json-on-binary.yml
  - ../rules/download-unchecked.yml
  - ../rules/json-unchecked-response.yml
  - ../rules/response-success-ignored.yml
  - ../rules/response-success-by-message.yml
  - ../rules/response-stored-unchecked.yml

roles:
  json-parse:
    about: A call that reads text, bytes or a stream as JSON.
    details:
      from: {about: What is read. The default is the first argument., takes: parts}
      throws: The exception for input that is not JSON.
  json-write:
    about: A call that serialises a value as JSON.
    details:
      from: {about: What is serialised. The default is the first argument., takes: parts}
  json-tree:
    about: A type that holds a JSON document without a class of its own.
  json-ignore:
    about: An annotation that keeps a field out of the JSON form.
    details: {when-false: The member that must be false for it to do so.}
  json-name:
    about: An annotation whose member "value" or "name" gives a field's name in JSON.
  json-has:
    about: A call that tells whether a document has the key that is its first argument.
  other-format:
    about: A type that makes a JSON library read another format, such as XML.

  text-type:
    about: A type that holds a body as text.
  raw-body:
    about: Another type that a client fills without parsing the body.
  body-carrier:
    about: A type whose first type argument is the body's, such as a future.
  class-type:
    about: A type whose objects tell a parser which class to make.
  response-callback:
    about: A call on a prepared request, or on its result, that hands the response to the callback that it is given.
  status-bound:
    about: A call that gives the body only if the status is a success.
    details:
      failure: {about: Whether it does so only if the status is none., takes: flag}
  response-filter:
    about: A call that installs code which sees each response of a client first.
    details: {function: The name of that code's method.}
  error-handler:
    about: A call that replaces a throwing client's handling of error statuses.
    details:
      finds: The handler's method that says whether a response is an error.
      handles: The handler's method that then throws.
      silent: The library's own handlers that let every status pass.
  response-decoder:
    about: The qualified name of a type whose subclasses decode the answers of declarative clients, and so may check their flag.
    takes: words
  returns-refusal:
    about: A call that returns, and does not throw, when the other system refuses. Its result says which happened.
    details:
      flag: {about: The names of the result's methods or fields that tell a refusal from a success. The first is named in findings., required: true}
  drops-result:
    about: A call that throws away what the function that it is given returns.
  fails:
    about: A call that always throws, or makes a future or a publisher end in an error.
  empty-publisher:
    about: A call that makes a publisher without a value, by which a status handler lets an answer pass.
  discards-value:
    about: An operator of a future or publisher that goes on without its value.
  completes:
    about: A call that makes its first argument the value of its receiver, a future.
  body-function:
    about: A call in a request's body handler that passes the body of any answer to the function that it is given.

  file-write:
    about: A call that writes a file.
    details:
      from: {about: What is written. The default is the second argument., takes: parts}
      to: &file {about: The file. The default is the first argument., takes: parts}
      keeps: {about: Whether it never counts as overwriting., takes: flag}
      keeps-with: &keeps The constant arguments with which it leaves an existing file's content alone.
      replaces-with: The constant arguments without which it does so.
  file-stream:
    about: A call that opens a file for writing.
    details: {to: *file, keeps-with: *keeps}
  file-read:
    about: A call that tells something about the content of the file that it is given or called on.
    details:
      size: {about: Whether it tells only the size., takes: flag}
  file-alias:
    about: A call whose result names the same file as its only argument, or as its receiver if it has no argument.
  joins-path:
    about: A call that makes a path which ends in its last argument.
  file-move:
    about: A call that moves the file of its first argument to the place of its second.
  file-handler:
    about: A request that writes its body to a file, or a call whose result makes a request do so as its argument.
    details: {to: *file, keeps-with: *keeps}
  stream-write:
    about: A call that writes to a stream.
    details:
      from: {about: What is written. The default is the first argument., takes: parts}
      to: {about: The stream. The default is the receiver., takes: parts}
  reply-body:
    about: A call that makes its first argument the body of this application's own answer.
  base64-encode:
    about: A call that encodes its first argument as Base64.
  base64-decode:
    about: A call that decodes its first argument from Base64.
  unpacks:
    about: A call that gives the content of compressed data or of an archive.
  digest-input:
    about: A call that adds its first argument to the checksum or signature that its receiver computes.
  image-decode:
    about: A call that reads its first argument as an image.
  cache-write:
    about: A call that replaces a cached value.
    details:
      value: {about: The new value. The default is the second argument., takes: parts}
      in-field: {about: Whether it counts only on a field that outlives the call., takes: flag}
      after: The method that must have been called on that field first.
  cache-result:
    about: An annotation that replaces a cached value with the method's result.
  unique-name:
    about: A call whose result makes a file's name or a key a new one.

  success-field:
    about: The name of a field that tells whether a call succeeded.
    takes: words
  failure-flag:
    about: The name of a boolean field that tells the same the other way round. It makes no class an envelope.
    takes: words
  status-field:
    about: The name of a field that does so in an envelope, but that other things have too.
    takes: words
  error-message-field:
    about: The name of an envelope's message.
    takes: words
  message-field:
    about: The name of a field that may be an envelope's message or any other text.
    takes: words
  payload-field:
    about: The name of the field in which an envelope holds what was asked for.
    takes: words
  bookkeeping-field:
    about: The name of another field that tells about the call.
    takes: words
  envelope-word:
    about: A word that marks a class's name as that of an answer.
    takes: words
  outcome-word:
    about: A word that makes a text a report of success or failure.
    takes: words
  text-comparison:
    about: The name of a method that compares texts.
    takes: words
  empty-test:
    about: The name of a method that only tests for null or empty.
    takes: words
  size-method:
    about: The name of a method that gives a body's length.
    takes: words
  inert-word:
    about: A word in the name of a method that takes a response without checking it.
    takes: words
  kind-word:
    about: A word in the name of a parameter that says which kind of answer is wanted.
    takes: words
  type-header:
    about: A header that tells a file from JSON.
    takes: words
  file-extension:
    about: The extension of a file that is not JSON.
    takes: words
  file-media-word:
    about: A word in the media type of a file.
    takes: words
  text-media-word:
    about: A word in a media type that rules out JSON if it is the only one accepted.
    takes: words
  format-parameter:
    about: A parameter that picks the format of the answer.
    takes: words
  make-file-word:
    about: A word which shows that a POST's path, name or format is about its answer, not about what it sends.
    takes: words
  file-endpoint:
    about: The end of a path, in lower case, that answers with a file.
    takes: words
  json-error-endpoint:
    about: The end of a path, in lower case, that answers 200 with a JSON error in place of its file.
    takes: words
  content-path:
    about: The end of a path, without its variable segments, that speaks of a file's own bytes.
    takes: words
  refusing-endpoint:
    about: The host and the start of a path that refuses a request with status 200.
    takes: words
    details:
      flag: {about: The field that tells a refusal from a success., required: true}
  download-word:
    about: A word in a path or a method's name that speaks of fetching a file.
    takes: words
  about-file-word:
    about: A word which shows that such a path or method only tells about a file.
    takes: words
  reference-word:
    about: A word in the name of a field that refers to a file, or holds it as text.
    takes: words
  cache-word:
    about: A word in the name of a field, its class or the assigning method that marks the field as a cache.
    takes: words
  backup-word:
    about: A word in a file's name that marks it as kept from run to run.
    takes: words
  temporary-word:
    about: A word in a file's name that marks it as a temporary one.
    takes: words
  store-word:
    about: Has no effect. It is accepted so that rulesets which name it still open.
    takes: words
  request-word:
    about: A word in the name of a parameter that holds a whole request.
    takes: words
