# Advice for the log rules, where no edit is made. Of the entries for a step, the last that fits counts.
models:
  fix-advice:
    - {match: log-secret, say: "take $subject out of the message, and log an id in its place."}
    - match: log-secret
      message: no character may be shown
      say: take $subject out of the message. If the log is how someone first learns it, hand it over in another way before you do.
    - {match: log-device-id, say: "log a hash of $subject, or only its last four characters."}
    - {match: log-body, say: "log the status, the size and the fields that you need by name, in place of $subject."}
    - {match: log-url-query, say: "log the URL only up to its question mark, or its template before that is filled in."}
    - match: log-{secret,device-id}
      at: ^toString prints
      say: leave this field out of `toString`. If other code relies on that text, log the other fields by name instead.
    - match: log-{secret,device-id}
      step: 2
      at: ^the JSON form has
      say: leave the field as it is, since hiding it from JSON would also drop it from requests and answers.
    - match: log-{secret,body,url-query,device-id}
      step: 3
      at: ^caught as
      say: the exception's message holds it, so take it out where the exception is made. Keep it in a field if callers need it.
    - match: log-{secret,body,url-query}
      message: ^This makes (.+) log
      say: turn this log of $1 down or off, or move it into a profile for development.
    - match: log-secret
      message: ^This makes OkHttp log
      say: lower the level to `BASIC`, or call `redactHeader` for Authorization, Cookie, Set-Cookie and each header that holds a key.
    - match: log-url-query
      message: ^This makes (.+) log
      say: move this log into a profile for development. $1 prints whole URLs at every level but off.

  false-alarm:
    - match: log-{secret,device-id,body,url-query}
      message: ^This logs
      say: 'If a method of your own makes the value harmless, name it: models: {mask: ["TYPE#METHOD"]}'
    - match: log-secret
      message: "^This logs `(?!access|refresh|api|secret|private|auth|session|id|verif|reset)([a-z]+)(?:Token|Key|Code)`"
      say: 'If such a value is no credential, say so: models: {harmless-qualifier: [$1]}'
    - match: log-{secret,body,url-query}
      message: ^This makes
      say: "If it is only on in a profile that never runs in production, name that: models: {development-profile: [NAME]}"
