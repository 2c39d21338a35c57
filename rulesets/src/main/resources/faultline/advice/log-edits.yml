# What `faultline fix` logs in place of a secret, a body or a URL.
models:
  log-stand-in:
    # The first keeps a call that may have an effect.
    - {match: java.lang.Object, for: [secret, device, headers, object], text: '($value == null ? "null" : "***")'}
    - {match: java.lang.Object, for: [secret, device], text: '"***"'}
    - {match: java.lang.Object, for: [object, headers], text: '"<$type>"', note: ", and log the fields that you need by name"}
    - {match: java.lang.String, for: device, text: "Integer.toHexString(${java.util.Objects}.hashCode($value))"}
    - {match: java.util.Map, for: headers, text: '($value == null ? "null" : $value.keySet().toString())'}
    # It is no Map from Spring 7 on.
    - {match: org.springframework.http.HttpHeaders, for: headers, text: '($value == null ? "null" : $value.toSingleValueMap().keySet().toString())'}
    - {match: java.lang.Object, for: url, text: '${java.util.Objects}.toString($value).replaceFirst("\\?.*", "")'}
    - {match: java.lang.Object, for: body, text: '${java.util.Objects}.toString($value, "").length() + " chars"'}
    - {match: java.lang.CharSequence, for: body, text: '($value == null ? 0 : $value.length()) + " chars"'}
    - {match: [java.util.Map, java.util.Collection], for: body, text: '($value == null ? 0 : $value.size()) + " entries"'}
    - {match: org.springframework.http.ResponseEntity, for: [body, headers], text: '($value == null ? "null" : "status " + $value.getStatusCode())'}
    - {match: cn.hutool.http.HttpResponse, for: [body, headers], text: '($value == null ? "null" : "status " + $value.getStatus())'}
    - {match: [okhttp3.Response, retrofit2.Response], for: headers, text: '($value == null ? "null" : "status " + $value.code())'}
  takes-text:
    - "java.lang.String#{format,formatted}"
    - "java.text.MessageFormat#format"
    - "java.lang.{StringBuilder,StringBuffer}#append(*)"
    - "java.util.StringJoiner#add"
    - "java.io.{PrintStream,PrintWriter}#{print,println,printf,format}"
    - "java.util.logging.Logger#log"
    - "java.lang.System.Logger#log"
    - "{org.slf4j.Logger,org.apache.logging.log4j.Logger,org.apache.log4j.Logger,org.apache.commons.logging.Log,org.jboss.logging.Logger}#{trace,debug,info,warn,error,fatal}"
    - "org.slf4j.spi.LoggingEventBuilder#{addArgument,addKeyValue,log}"
    - "cn.hutool.core.text.CharSequenceUtil#format"
    - "org.apache.commons.{lang,lang3}.builder.ToStringBuilder#append(*, *)"
    - "com.google.common.base.MoreObjects.ToStringHelper#add"
  no-effect:
    - "java.lang.String#{valueOf,format,formatted,substring,trim,strip,replace,replaceAll,concat,toLowerCase,toUpperCase,length,isEmpty,indexOf,lastIndexOf}"
    - "java.lang.Object#toString()"
    - "java.util.{Arrays,Objects}#toString"
    - "java.lang.{Long,Integer}#{toString,toHexString}"
    - "java.util.Map#get"
    - "{javax,jakarta}.servlet.http.HttpServletRequest#{getHeader,getQueryString}"
  url-type:
    - "java.net.{URI,URL}"
    - okhttp3.HttpUrl
    - org.springframework.web.util.UriComponents
    - "org.apache.{http.client.utils,hc.core5.net}.URIBuilder"
  gives-url:
    - "java.net.{URI,URL}#{toString,toASCIIString,toExternalForm}"
    - "okhttp3.HttpUrl#toString"
    - "org.springframework.web.util.{UriComponents,UriComponentsBuilder}#toUriString"
    - "{feign.Request#url,feign.RequestTemplate#url,cn.hutool.http.HttpRequest#getUrl}"
  reads-query:
    - "{javax,jakarta}.servlet.http.HttpServletRequest#getQueryString"
    - "java.net.{URI,URL}#{getQuery,getRawQuery}"
    - "okhttp3.HttpUrl#{query,encodedQuery,queryParameter}"
    - "org.springframework.web.util.UriComponents#{getQuery,getQueryParams}"
  reads-log-context:
    - "{org.slf4j.MDC,org.apache.log4j.MDC,org.apache.logging.log4j.ThreadContext}#get"
  describes-object:
    - "org.apache.commons.{lang,lang3}.builder.ToStringBuilder#new"
    - "com.google.common.base.MoreObjects#toStringHelper"
    - "java.lang.Class#getSimpleName"
