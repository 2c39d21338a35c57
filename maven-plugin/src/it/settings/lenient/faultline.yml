extends: [recommended]
rules:
  log-secret: warning
