rules:
  log-secret: error
  log-body: error
  log-url-query: warning
  log-device-id: warning
  fixture-real-credential: warning
