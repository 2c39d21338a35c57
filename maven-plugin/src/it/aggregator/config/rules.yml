rules: {log-secret: warning}
