# Files and Base64 in Commons IO and Codec, Guava, Hutool, Okio and Spring.
types:
  com.google.common.io.Files: {returns: {asByteSink: com.google.common.io.ByteSink, asCharSink: com.google.common.io.CharSink}}
  com.google.common.io.Resources: {returns: {toString: java.lang.String, toByteArray: "byte[]"}}
  okio.Okio: {returns: {buffer: okio.BufferedSink, sink: okio.Sink}}

models:
  file-write:
    - {match: "org.apache.commons.io.FileUtils#{write,writeByteArrayToFile,writeStringToFile}", keeps-with: ["true"]}
    - match:
        - "org.apache.commons.io.FileUtils#{copyInputStreamToFile,copyToFile}"
        - "com.google.common.io.Files#write"
        - "cn.hutool.core.io.FileUtil#{writeBytes,writeFromStream,writeString,writeUtf8String}"
        - "org.springframework.util.FileCopyUtils#copy(*, File)"
        - "org.springframework.core.io.buffer.DataBufferUtils#write"
      from: 0
      to: 1
    - {match: "cn.hutool.http.HttpResponse#{writeBody,writeBodyForFile}", from: receiver, to: 0}
    - {match: "com.fasterxml.jackson.databind.{ObjectMapper,ObjectWriter}#writeValue(File, *)"}
  file-stream:
    - {match: ["org.apache.commons.io.FileUtils#openOutputStream", "okio.Okio#sink(File, ..)"], keeps-with: ["true"]}
    - "cn.hutool.core.io.FileUtil#getOutputStream"
    - "okio.Okio#sink(Path, ..)"
    - {match: "com.google.common.io.Files#{asByteSink,asCharSink}", keeps-with: [APPEND]}
  file-read:
    - "org.apache.commons.io.FileUtils#{readFileToByteArray,readFileToString,readLines,openInputStream,checksum,checksumCRC32}"
    - "com.google.common.io.Files#{asByteSource,toByteArray,hash}"
    - "cn.hutool.core.io.FileUtil#{readBytes,readString,readUtf8String,getInputStream,getType,checksumCRC32}"
    - "cn.hutool.core.io.FileTypeUtil#getType"
    - "cn.hutool.crypto.SecureUtil#{md5,sha1,sha256}(File)"
    - "cn.hutool.crypto.digest.DigestUtil#*(File)"
    - {match: ["org.apache.commons.io.FileUtils#sizeOf", "cn.hutool.core.io.FileUtil#size"], size: true}
  file-handler:
    - {match: "cn.hutool.http.HttpUtil#{downloadFile,downloadFileFromUrl}", to: 1}
    - {match: ["org.apache.commons.io.FileUtils#copyURLToFile", "org.apache.commons.io.IOUtils#copy(URL, File)"], to: 1}
  # These open the URL that they are given with the JDK's HttpURLConnection.
  http-request:
    - match: ["org.apache.commons.io.FileUtils#copyURLToFile", "org.apache.commons.io.IOUtils#copy(URL, {File,OutputStream})"]
      library: HttpURLConnection
      url: 0
      client: result
      result: other
      status-error: java.io.IOException
    - match: ["org.apache.commons.io.IOUtils#{toByteArray,toString}({URL,URI}, ..)", "com.google.common.io.Resources#{toByteArray,toString}"]
      library: HttpURLConnection
      url: 0
      client: result
      result: body
      status-error: java.io.IOException
  client-factory:
    - match:
        - "org.apache.commons.io.FileUtils#copyURLToFile"
        - "org.apache.commons.io.IOUtils#copy(URL, {File,OutputStream})"
        - "org.apache.commons.io.IOUtils#{toByteArray,toString}({URL,URI}, ..)"
        - "com.google.common.io.Resources#{toByteArray,toString}"
      library: HttpURLConnection
  client-setting:
    - {match: "org.apache.commons.io.FileUtils#copyURLToFile(*, *, *, *)", sets: timeout, value: 3}
  stream-write:
    - "com.google.common.io.{ByteSink,CharSink}#{write,writeFrom}"
    - "okio.BufferedSink#{write,writeAll}"
    - {match: "cn.hutool.core.io.IoUtil#write", from: -1, to: 0}
    - {match: ["cn.hutool.http.HttpUtil#download", "org.apache.commons.io.IOUtils#copy(URL, OutputStream)"], to: 1}
  base64-encode:
    - "org.apache.commons.codec.binary.Base64#encode*"
    - "cn.hutool.core.codec.Base64#encode*"
    - "org.springframework.util.Base64Utils#encode*"
  base64-decode:
    - "org.apache.commons.codec.binary.Base64#decode*"
    - "cn.hutool.core.codec.Base64#decode*"
    - "org.springframework.util.Base64Utils#decode*"
  image-decode: ["cn.hutool.core.img.ImgUtil#{read,toImage}"]
  unique-name:
    - "cn.hutool.core.util.{IdUtil,RandomUtil}#*"
    - "cn.hutool.core.io.FileUtil#createTempFile"
    - "cn.hutool.core.date.DateUtil#{now,today,date,current}"
    - "org.apache.commons.{lang,lang3}.RandomStringUtils#*"
