# How the JDK reads, writes and encodes a body.
models:
  text-type: [java.lang.CharSequence, java.io.Reader, java.io.Writer, java.util.Scanner]
  raw-body: [java.io.InputStream, java.io.File, java.nio.file.Path, java.nio.ByteBuffer, java.lang.Void]
  body-carrier: [java.util.Optional, java.util.concurrent.Future, java.util.concurrent.CompletionStage]
  class-type: [java.lang.reflect.Type]
  json-has: ["java.util.Map#containsKey"]
  base64-encode: ["java.util.Base64.Encoder#{encode,encodeToString}", "sun.misc.BASE64Encoder#encode", "{javax,jakarta}.xml.bind.DatatypeConverter#printBase64Binary"]
  base64-decode: ["java.util.Base64.Decoder#decode", "sun.misc.BASE64Decoder#decodeBuffer", "{javax,jakarta}.xml.bind.DatatypeConverter#parseBase64Binary"]
  image-decode: ["javax.imageio.ImageIO#read"]
  unpacks: ["java.util.zip.InflaterInputStream#new"]
  digest-input: ["java.security.{MessageDigest,Signature}#update", "javax.crypto.Mac#update", "java.util.zip.Checksum#update"]
  drops-result:
    - "java.lang.Iterable#forEach"
    - "java.util.Map#forEach"
    - "java.util.stream.Stream#{forEach,forEachOrdered}"
    - "java.util.Optional#{ifPresent,ifPresentOrElse}"
    - "java.util.concurrent.Executor#execute"
    - "java.util.concurrent.ScheduledExecutorService#{scheduleAtFixedRate,scheduleWithFixedDelay}"
    - "java.util.concurrent.CompletableFuture#runAsync"
    - "java.util.concurrent.CompletionStage#{thenAccept*,thenRun*}"
    - "java.lang.Thread#{new,startVirtualThread}"
  stream-write:
    - "java.io.{OutputStream,Writer,RandomAccessFile}#{write,writeBytes}"
    - "java.io.{PrintWriter,PrintStream}#{print,println}"
    - "java.nio.channels.FileChannel#{write,transferFrom}"
  derives:
    - {match: ["java.nio.channels.Channels#newChannel", "java.io.PushbackInputStream#new", "java.util.zip.InflaterInputStream#new"], from: 0}
    - {match: "java.io.{InputStream,Reader}#read()", from: receiver}
  file-stream:
    - {match: "java.io.{FileOutputStream,FileWriter}#new", keeps-with: ["true"]}
    - "java.io.PrintWriter#new({File,String}, ..)"
    - {match: "java.io.RandomAccessFile#new", keeps-with: [rw, rws, rwd]}
    - {match: "java.nio.channels.FileChannel#open", keeps-with: [APPEND, CREATE_NEW]}
    - {match: "java.nio.file.Files#{newOutputStream,newBufferedWriter}", keeps-with: [APPEND, CREATE_NEW]}
  file-write:
    - {match: "java.nio.file.Files#{write,writeString}", keeps-with: [APPEND, CREATE_NEW]}
    - {match: "java.nio.file.Files#copy(InputStream, ..)", from: 0, to: 1, replaces-with: [REPLACE_EXISTING]}
  file-read:
    - "java.nio.file.Files#{readAllBytes,readString,readAllLines,lines,newInputStream,newBufferedReader}"
    - "java.io.{FileInputStream,FileReader}#new"
    - "java.util.zip.ZipFile#new"
    - "javax.imageio.ImageIO#read"
    - {match: "java.nio.file.Files#size", size: true}
    - {match: "java.io.File#length", size: true}
  file-alias:
    - "java.io.File#{new(*),toPath,getPath,getAbsolutePath,getAbsoluteFile}"
    - "java.nio.file.Path#{of(*),toFile,toAbsolutePath}"
    - "java.nio.file.Paths#get(*)"
  joins-path: ["java.io.File#new", "java.nio.file.Path#{of,resolve,resolveSibling}", "java.nio.file.Paths#get"]
  file-move: ["java.nio.file.Files#move"]
  file-handler:
    - {match: "java.net.http.HttpResponse.BodyHandlers#ofFile", keeps-with: [APPEND, CREATE_NEW]}
  cache-write:
    - {match: "java.util.Map#{put,replace}", in-field: true}
    - {match: ["java.util.Map#putAll", "java.util.concurrent.atomic.AtomicReference#{set,getAndSet}"], value: 0, in-field: true}
    - {match: "java.util.Collection#addAll(*)", value: 0, in-field: true, after: clear}
  unique-name:
    - "java.nio.file.Files#{createTempFile,createTempDirectory}"
    - "java.io.File#createTempFile"
    - "java.util.UUID#randomUUID"
    - "java.util.Random#next*"
    - "java.util.Date#new"
    - "java.lang.System#{currentTimeMillis,nanoTime}"
    - "java.time.*#now"
    - "java.util.concurrent.atomic.{AtomicInteger,AtomicLong}#{incrementAndGet,getAndIncrement}"
