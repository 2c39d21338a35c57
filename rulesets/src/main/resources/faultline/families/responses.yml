rules:
  json-on-binary: error
  download-unchecked: warning
  json-unchecked-response: warning
  response-success-ignored: warning
  response-success-by-message: warning
  response-stored-unchecked: warning
