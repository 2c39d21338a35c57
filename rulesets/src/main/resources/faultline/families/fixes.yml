# How findings are mended: the advice for each rule, and the code that `faultline fix` writes.
# In code, ${java.time.Duration} is a type to import, and ${name} a name that the file does not use yet.
extends:
  - ../advice/callbacks.yml
  - ../advice/logs.yml
  - ../advice/money.yml
  - ../advice/responses.yml
  - ../advice/retries.yml
  - ../advice/client-edits.yml
  - ../advice/log-edits.yml

roles:
  fix-advice:
    about: The id of a rule, with one step of the advice for its findings. Of the entries that fit, the last one counts.
    takes: words
    details:
      say: The change, in words that follow "At Shop.java:12,". $subject is the finding's subject, and $1 a group of the pattern in message.
      step: {about: "Which step it is, 1 by default.", takes: number}
      at: {about: "A pattern for the first step of the trace where the change goes, or a placeholder for its whole text. By default it goes at the finding.", takes: regex}
      message: {about: A pattern that the finding's message must hold., takes: regex}
      member: {about: "A pattern that the method of the finding must hold, written as in com.acme.Shop#pay(String).", takes: regex}
      uses: Packages or types, of which a file on the trace must import one.
  false-alarm:
    about: The id of a rule, with the option or model line that clears a false alarm. Entries are picked as for the role fix-advice.
    takes: words
    details:
      say: The sentence, with the placeholders of the role fix-advice.
      message: {about: A pattern that the finding's message must hold., takes: regex}
      uses: Packages or types, of which a file on the trace must import one.
  client-fix:
    about: A call that sets up a client or request, with the edit that changes its default. For each call, the first entry that fits counts.
    details:
      rule: {about: The rule that it mends., takes: [request-no-timeout, retry-by-default], required: true}
      group: A name for entries of which only the first that fits any call is needed.
      then: A call to chain after it.
      argument: An argument to add.
      statement: A statement to add after the one that stores its result in $variable.
      variable-type: The type that this variable must have.
      becomes: An expression to put in its place, which may keep its $receiver or its $arguments.
      member: A member that this expression needs in the class.
      unless: The names of calls that, on this client or request, rule the edit out.
      needs: Methods that a jar on the classpath must have, since only some versions do.
  long-wait-field:
    about: A word in a parameter, header or last path segment by which a request may ask for a late or endless answer. Its client gets no timeout by an edit.
    takes: words
  long-wait-name:
    about: A phrase that shows the same in the name of a class, a method or a media type.
    takes: words
  log-stand-in:
    about: A type, with the text that is logged in place of a value of it. Of the entries that fit and keep the value's side effects, the last one counts.
    details:
      for: {about: What the value is. Headers is any other library's object that holds a secret., takes: [secret, device, body, url, headers, object], required: true}
      text: {about: "An expression of type String, with $value and the name of its $type.", required: true}
      note: What the advice adds to its sentence.
  takes-text:
    about: A call that only prints its arguments, so that a String can take the place of any.
  no-effect:
    about: A call that changes nothing and declares no exception, so that an edit may drop or move it.
  url-type:
    about: A type that prints as a URL, with a question mark before its query.
  gives-url:
    about: A call whose result is the text of such a URL.
  reads-query:
    about: A call that gives a query, or a value in it, without the question mark.
  reads-log-context:
    about: A call that reads back what was put into a logging context. Where the code has one, that context is not edited.
  describes-object:
    about: A call that shows a toString to be written for people.
  retries-at-once:
    about: A call that runs and retries its function before it returns, so that a key can be made in front of it.

models:
  retries-at-once:
    - "org.springframework.retry.RetryOperations#execute"
    - "{dev,net.jodah}.failsafe.FailsafeExecutor#{get,run}"
    - "io.github.resilience4j.retry.Retry#execute{Supplier,Callable,Runnable,CheckedSupplier}"
    - "com.github.rholder.retry.Retryer#call"
