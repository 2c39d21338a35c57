rules:
  callback-not-idempotent: {level: error, options: {listeners: false}}
  callback-memory-dedupe: error
  callback-race: warning
  callback-marked-early: warning
  callback-no-transaction: warning
  callback-effect-in-transaction: warning
  callback-unverified: warning
  callback-swallowed-failure: warning
  callback-wrong-status: warning
