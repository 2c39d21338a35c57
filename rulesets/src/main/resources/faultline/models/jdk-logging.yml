# The JDK's loggers and console, and how its classes print.
types:
  java.lang.System: {returns: {"{out,err}": java.io.PrintStream, getLogger: java.lang.System.Logger}}
  java.lang.IO: {}

models:
  log:
    - "java.util.logging.Logger#{finest,finer,fine,config,info,warning,severe,log,logp,entering,exiting,throwing}"
    - "java.lang.System.Logger#log"
    - "java.lang.IO#{print,println}"
    - {match: "java.io.PrintStream#{print,println,printf,format}", console: true}
    - {match: "java.lang.Throwable#printStackTrace()", value: receiver}
    - {match: ["java.lang.Throwable#printStackTrace(*)", "java.io.InputStream#transferTo"], value: receiver, console: true}
  # A Path is an Iterable, but it names a file and does not show what is in it.
  scalar-type: ["java.lang.{Number,Boolean,Character,Enum,Class,Void}", java.nio.file.Path]
  printed-text-type:
    - java.lang.CharSequence
    - "java.net.{URI,URL}"
    - "java.util.{UUID,StringJoiner}"
    - "java.io.{StringWriter,CharArrayWriter,ByteArrayOutputStream}"
  container-type:
    - "java.lang.Iterable"
    - "java.util.{Map,Map.Entry,Optional,concurrent.atomic.AtomicReference}"
  builder-type: [java.nio.ByteBuffer]
  exception-message: ["java.lang.Throwable#{getMessage,getLocalizedMessage}"]
  entry-key: ["java.util.Map.Entry#getKey"]
  entry-value: ["java.util.Map.Entry#getValue"]
  derives:
    - {match: ["java.lang.String#{repeat,indent,translateEscapes}", "java.util.stream.Stream#reduce"], from: receiver}
  same:
    - {match: "java.lang.String#transform", from: lambda}
  feeds: ["java.lang.String#transform"]
  cuts:
    - {match: "java.lang.CharSequence#{substring,subSequence}", begin: 0, end: 1}
    - {match: "java.lang.{StringBuilder,StringBuffer}#append(CharSequence, *, *)", begin: 1, end: 2}
    - {match: "java.lang.{StringBuilder,StringBuffer}#setLength", end: 0}
    - {match: "java.util.Arrays#copyOfRange", begin: 1, end: 2}
    - {match: "java.util.Arrays#copyOf", count: 1}
  character-at: ["java.lang.CharSequence#charAt"]
  finds-text: ["java.lang.CharSequence#{indexOf,lastIndexOf}", "java.util.regex.Matcher#{start,end}"]
  splits: ["java.lang.String#split", "java.util.Scanner#next", "java.util.regex.Matcher#group", "java.util.StringTokenizer#next*"]
  substitutes:
    - {match: ["java.lang.String#{replace,replaceAll,replaceFirst}", "java.util.regex.Matcher#{replaceAll,replaceFirst}"], value: -1}
  drops-elements: ["java.util.stream.Stream#filter"]
  collection-view: ["java.util.Map#{keySet,entrySet}"]
  erases:
    - {match: "java.util.Map#remove", key: 0}
    - "java.util.Map#{replaceAll,computeIfPresent}"
    - "java.util.Collection#{removeIf,removeAll,retainAll}"
    - "java.util.Iterator#remove"
    - "java.lang.{StringBuilder,StringBuffer}#{replace,setCharAt,delete}"
    - "java.util.Arrays#fill"
  digests: ["java.security.MessageDigest#digest", "javax.crypto.{Mac,Cipher}#doFinal", "java.util.UUID#nameUUIDFromBytes"]
  takes-key: ["javax.crypto.spec.SecretKeySpec#new"]
  gives:
    - {match: "java.net.{URI,URL}#{getQuery,getRawQuery}", part: query}
    - {match: "{java.security.PrivateKey,javax.crypto.SecretKey}#getEncoded", part: key}
  prints:
    - {match: ["java.net.http.{HttpRequest,HttpResponse}", java.net.URLConnection], parts: url}
    - {match: java.net.http.HttpHeaders, parts: headers}
    - {match: java.net.HttpCookie, parts: cookie}
  request-part:
    - {match: ["java.net.http.{HttpRequest,HttpResponse}#uri", "java.net.URLConnection#getURL"], parts: url}
    - {match: ["java.net.http.HttpRequest#headers", "java.net.http.HttpHeaders#map", "java.net.URLConnection#getRequestProperties"], parts: headers}
  wire-log-setting:
    - {match: jdk.httpclient.HttpClient.log, values: [all, headers], library: the JDK's HttpClient, prints: [url, headers]}
    - {match: jdk.httpclient.HttpClient.log, values: requests, library: the JDK's HttpClient, prints: url}
  sets-property: ["java.lang.System#setProperty"]
