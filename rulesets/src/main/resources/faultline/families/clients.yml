# HTTP clients: where they are built, how they are set up, and what they do by default.
extends:
  - ../rules/retry-by-default.yml
  - ../rules/request-no-timeout.yml
  - ../models/spring-cloud-retry.yml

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
      via: {about: "The parts that are objects with further settings, or functions that make them.", takes: parts}
      hook: {about: The parts that are functions which may install a deadline., takes: parts}
      transport: {about: The part that is the client which this one sends through., takes: parts}
      interceptors: {about: "The parts that are interceptors, or lists of them.", takes: parts}
      method: The name of an interceptor's or a decoder's method.
      innermost: {about: Whether these interceptors run after all others., takes: flag}
      reruns-later: {about: Whether passing a request on again runs the later interceptors again., takes: flag}
      error-decoder: {about: The part that turns an error status into an exception., takes: parts}
      retries: {about: The part that limits the calls after the first under any policy., takes: parts}
      retry: {about: The part that replaces the library's retry policy., takes: parts}
      on-failure: The policy's method that decides on an I/O failure.
      on-status: The policy's method that decides on a response.
      wait-method: The policy's method that gives the wait.
      throws-to-give-up: {about: Whether the policy gives up by throwing and not by answering false., takes: flag}
      library: The library whose exceptions the policy is shown.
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
  component:
    about: An annotation by which a container finds a class and the beans that it defines.
  idempotent-test:
    about: A call that tells whether a request's HTTP method is idempotent.
  client-retry:
    about: A call that makes one of a client library's own retry policies, or a constant that is one.
    details:
      default-calls: {about: "The calls in all, unless an argument says otherwise.", takes: number}
      calls: {about: The part that is the number of calls., takes: parts}
      retries: {about: The part that is the number of calls after the first., takes: parts}
      after: What it resends any request after. One of io, connect-refused, read-timeout, connection-lost, no-response, a status, 4xx and 5xx.
      statuses: {about: The part that lists further such statuses., takes: parts}
      after-for-verbs: What it resends only some requests after.
      verb-test: The method by which a subclass picks those requests itself.
      verbs: {about: The HTTP methods of those requests., takes: [GET, HEAD, OPTIONS, POST, PUT, PATCH, DELETE]}
      any-verb-if: {about: The part that extends that to every method if it is true., takes: parts}
      waits: {about: Whether it waits between attempts., takes: flag}
      wait: {about: The part that is the wait., takes: parts}
      reads-retry-after: {about: Whether it honours Retry-After., takes: flag}
  load-balanced:
    about: An annotation on a client bean whose requests go through a load balancer.
  balancer-retry:
    about: The name of a load balancer that retries by its settings.
    takes: words
    details:
      prefix: Where its settings lie, the least specific first, with * for a service's name.
      enabled: The key that turns its retries off or on.
      all-verbs: The key that makes it retry more than GET.
      same-host: The key of the number of retries on one instance.
      next-host: The key of the number of further instances.
      statuses: The key of the statuses that it retries beside I/O failures.
      backoff: The key that makes it wait.
      off-for: The libraries whose requests it retries only if it is enabled in so many words.
      marker: A class that shows it on the classpath.
      needs: A class without which it retries no other library's requests.
  gateway-retry:
    about: The name of a gateway whose routes can have a retry filter.
    takes: words
    details:
      routes: The keys under which its filters lie.
      filter: The filter's name.
      default-retries: {about: The default of its argument retries., takes: number}
      counts-first-call: {about: Whether that argument includes the first call., takes: flag}
      short-form: The arguments' names in the order of the one-line form.
      status-type: The type whose constants name statuses.
