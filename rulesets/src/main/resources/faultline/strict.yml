# Every rule is an error, and the options are tighter.
extends: [recommended]

rules:
  retry-on-write: error
  retry-fresh-key: error
  retry-by-default: {level: error, options: {alsoClients: [HttpURLConnection, Hutool]}}
  retry-unbounded: {level: error, options: {maxAttempts: 3}}
  retry-no-backoff: error
  retry-on-client-error: error
  retry-after-ignored: error
  retry-ignores-cancel: error
  polling-after-auth-failure: error
  json-on-binary: error
  download-unchecked: error
  json-unchecked-response: error
  response-success-ignored: error
  response-success-by-message: error
  response-stored-unchecked: error
  request-no-timeout: error
  log-secret: error
  log-body: error
  log-url-query: error
  log-device-id: error
  fixture-real-credential: error
  callback-not-idempotent: {level: error, options: {listeners: true}}
  callback-memory-dedupe: error
  callback-race: error
  callback-marked-early: error
  callback-no-transaction: error
  callback-effect-in-transaction: error
  callback-unverified: error
  callback-swallowed-failure: error
  callback-wrong-status: error
  callback-outcome-ignored: error
  callback-amount-unchecked: error
  callback-stale-event: error
  callback-acked-early: error
  timeout-as-failure: error
  retry-stacked: error
