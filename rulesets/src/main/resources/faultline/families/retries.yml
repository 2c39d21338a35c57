rules:
  retry-on-write: error
  retry-fresh-key: error
  retry-no-backoff: warning
  retry-on-client-error: warning
  retry-after-ignored: warning
  retry-ignores-cancel: warning
  polling-after-auth-failure: warning
  retry-unbounded: {level: warning, options: {maxAttempts: 5}}
