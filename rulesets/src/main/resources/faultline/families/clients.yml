# HTTP clients: where they are built, how they are set up, and what they do by default.
rules:
  retry-by-default: {level: warning, options: {alsoClients: []}}
  request-no-timeout: warning

roles:
  client-factory:
    about: A call that makes a client, its builder, or a transport for one.
    details:
      library: The name of its library in the role http-client. Without it, the call only wraps another client.
      from: {about: The part that is a client or builder whose settings carry over., takes: parts}
      finishes: {about: Whether it ends the building that another call began., takes: flag}
      transport: {about: The part that is the client which this one sends through., takes: parts}
  client-setting:
    about: A call that configures a client, a request, or an object that is handed to one.
    details:
      sets: {about: What it sets. A resend is turned off unless its value says otherwise., takes: [timeout, resend, anything]}
      value: {about: The part that is the value., takes: parts}
      key: The texts or constants' names that the first argument must be.
      via: {about: The parts that are objects with further settings., takes: parts}
      hook: {about: The parts that are functions which may install a deadline., takes: parts}
      transport: {about: The part that is the client which this one sends through., takes: parts}
      interceptors: {about: "The parts that are interceptors, or lists of them.", takes: parts}
      method: The name of an interceptor's method.
      retry: {about: The part that replaces the library's retry policy., takes: parts}
      on-failure: The policy's method that decides on an I/O failure.
      on-status: The policy's method that decides on a response.
      headers: {about: The parts that are headers for every request., takes: parts}
      header: {about: The parts that are one such header's value., takes: parts}
      name: The index of the argument that names it.
  global-timeout:
    about: A call that gives every client of a library a timeout.
    details: {library: The library's name.}
  system-property:
    about: A call that sets the system property which its first argument names.
  pending-result:
    about: A type whose objects stand for an answer that has not come yet.
  deadline:
    about: A call or annotation that limits how long an answer is waited for.
  single-use-body:
    about: A type of body that a client cannot send twice, or a method by which a body says so.
