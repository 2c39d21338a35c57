types:
  org.slf4j.LoggerFactory: {returns: {getLogger: org.slf4j.Logger}}
  org.slf4j.Logger: {returns: {"{atTrace,atDebug,atInfo,atWarn,atError,atLevel}": org.slf4j.spi.LoggingEventBuilder}}
  "{org.slf4j.ext.XLogger,ch.qos.logback.classic.Logger}": {extends: [org.slf4j.Logger]}
  org.slf4j.spi.LoggingEventBuilder: {returns: {"{addArgument,addKeyValue,addMarker,setCause,setMessage}": this}}
  net.logstash.logback.argument.StructuredArguments: {returns: {"{kv,keyValue,v,value}": net.logstash.logback.argument.StructuredArgument}}

models:
  container-type: [net.logstash.logback.argument.StructuredArgument]
  log:
    - {match: "org.slf4j.Logger#{trace,debug,info,warn,error}", placeholder: "{}"}
    - "org.slf4j.spi.LoggingEventBuilder#{log,addArgument,addKeyValue,setCause,setMessage}"
    - "org.slf4j.MDC#{put,putCloseable,pushByKey,setContextMap}"
  pairs: ["net.logstash.logback.argument.StructuredArguments#{kv,keyValue,v,value}"]
  structured-argument: ["net.logstash.logback.argument.StructuredArguments#*"]
