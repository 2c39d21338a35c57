types:
  io.sentry.Sentry:
    returns:
      "{getSpan,startTransaction}": io.sentry.ISpan
      logger: io.sentry.logger.ILoggerApi
    lambdas: {"{withScope,configureScope,captureMessage,captureException,captureEvent}": [io.sentry.IScope]}
  io.sentry.Scope: {extends: [io.sentry.IScope]}
  io.sentry.ITransaction: {extends: [io.sentry.ISpan]}
  io.sentry.ISpan: {returns: {startChild: io.sentry.ISpan}}

models:
  log:
    - {match: "io.sentry.{Sentry,IHub,IScopes}#{captureMessage,captureException}", value: 0}
    - "io.sentry.{Sentry,IHub,IScopes}#{addBreadcrumb,setTag,setExtra,setAttribute}"
    - "io.sentry.{IScope,SentryEvent}#{setTag,setExtra,setContexts,setAttribute}"
    - "io.sentry.Breadcrumb#{new,setMessage,setData,http,debug,info,error,query}"
    - "io.sentry.protocol.Message#{setMessage,setFormatted}"
    - "io.sentry.ISpan#{setTag,setData,setDescription,setContext,setThrowable}"
    - "io.sentry.logger.ILoggerApi#{trace,debug,info,warn,error,fatal,log}"
