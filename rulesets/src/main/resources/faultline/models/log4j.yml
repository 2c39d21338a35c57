# Log4j 1 (org.apache.log4j) and 2 (org.apache.logging.log4j).
types:
  org.apache.log4j.Logger: {extends: [org.apache.log4j.Category]}
  org.apache.log4j.{Logger,LogManager}: {returns: {"{getLogger,getRootLogger}": org.apache.log4j.Logger}}
  org.apache.logging.log4j.LogManager: {returns: {"{getLogger,getRootLogger,getFormatterLogger}": org.apache.logging.log4j.Logger}}
  org.apache.logging.log4j.Logger:
    returns: {"{atTrace,atDebug,atInfo,atWarn,atError,atFatal,atLevel,always}": org.apache.logging.log4j.LogBuilder}
  org.apache.logging.log4j.LogBuilder: {returns: {"{withThrowable,withMarker,withLocation}": this}}

models:
  log:
    - "org.apache.log4j.Category#{trace,debug,info,warn,error,fatal,log}"
    - "org.apache.log4j.{MDC#put,NDC#push}"
    - {match: "org.apache.logging.log4j.Logger#{trace,debug,info,warn,error,fatal}", placeholder: "{}"}
    - "org.apache.logging.log4j.Logger#{log,printf,catching,throwing,traceEntry,traceExit}"
    - "org.apache.logging.log4j.LogBuilder#{log,withThrowable}"
    - "org.apache.logging.log4j.{ThreadContext,CloseableThreadContext}#{put,putAll,putIfNull,push}"
  formats: ["org.apache.logging.log4j.message.{Parameterized,Formatted,StringFormatted,Simple,Object}Message#new"]
  printed-text-type: ["org.apache.logging.log4j.message.*Message"]
