# Commons Logging, JBoss Logging, Flogger, tinylog, and the loggers that frameworks bring along.
types:
  org.apache.commons.logging.LogFactory: {returns: {getLog: org.apache.commons.logging.Log}}
  org.springframework.web.filter.{GenericFilterBean,OncePerRequestFilter,AbstractRequestLoggingFilter}: &inherited
    returns: {logger: org.apache.commons.logging.Log}
  org.springframework.web.servlet.mvc.method.annotation.ResponseEntityExceptionHandler: *inherited
  org.springframework.security.web.authentication.{AbstractAuthenticationProcessing,UsernamePasswordAuthentication,www.BasicAuthentication}Filter: *inherited
  org.jboss.logging.Logger: {extends: [org.jboss.logging.BasicLogger], returns: {getLogger: org.jboss.logging.Logger}}
  com.google.common.flogger.{FluentLogger,GoogleLogger}:
    returns: {"{at,atFinest,atFiner,atFine,atConfig,atInfo,atWarning,atSevere}": com.google.common.flogger.LoggingApi}
  com.google.common.flogger.LoggingApi:
    returns: {"{withCause,withStackTrace,with,per,every,atMostEvery,onAverageEvery}": this}
  cn.hutool.log.{Log,LogFactory}: {returns: {get: cn.hutool.log.Log}}
  org.apache.maven.plugin.AbstractMojo: {returns: {getLog: org.apache.maven.plugin.logging.Log}}
  com.baomidou.mybatisplus.extension.service.impl.ServiceImpl: {returns: {log: org.apache.ibatis.logging.Log}}

models:
  log:
    - "org.apache.commons.logging.Log#{trace,debug,info,warn,error,fatal}"
    - "{org.jboss.logging.BasicLogger,io.quarkus.logging.Log}#{trace,debug,info,warn,error,fatal,log}{,f,v}"
    - "org.jboss.logging.{MDC#put,NDC#push}"
    - "com.google.common.flogger.LoggingApi#{log,logVarargs,withCause}"
    - "org.tinylog.{Logger,TaggedLogger}#{trace,debug,info,warn,error}"
    - "cn.hutool.log.{Log,StaticLog}#{trace,debug,info,warn,error,log}"
    - "cn.hutool.core.lang.Console#{log,error,print}"
    - "{io.netty.util.internal.logging.InternalLogger,reactor.util.Logger,org.apache.ibatis.logging.Log}#{trace,debug,info,warn,error}"
    - "org.apache.maven.plugin.logging.Log#{debug,info,warn,error}"
    - "com.hazelcast.logging.ILogger#{finest,fine,info,warning,severe,log}"
    - "{javax,jakarta}.servlet.{GenericServlet,http.HttpServlet,ServletContext}#log"
    - "android.util.Log#{v,d,i,w,e}"
  same:
    - {match: "com.google.common.flogger.LazyArgs#lazy", from: lambda}
