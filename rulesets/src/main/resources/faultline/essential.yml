# The first step for an old codebase: of the recommended errors, only those stay that put money or a
# credential at stake.
extends: [recommended]

rules:
  retry-on-write: &where-money {level: warning, error-for: [money]}
  retry-fresh-key: *where-money
  callback-not-idempotent: *where-money
  callback-memory-dedupe: *where-money
  callback-marked-early: *where-money

  json-on-binary: warning
  log-body: warning
