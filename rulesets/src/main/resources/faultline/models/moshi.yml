types:
  com.squareup.moshi.Moshi: {returns: {adapter: com.squareup.moshi.JsonAdapter<$class>, newBuilder: com.squareup.moshi.Moshi.Builder}}
  com.squareup.moshi.Moshi.Builder: {returns: {build: com.squareup.moshi.Moshi, "*": this}}
  com.squareup.moshi.JsonAdapter:
    returns: {fromJson: $0, toJson: java.lang.String, "{lenient,nullSafe,nonNull,failOnUnknown,serializeNulls,indent}": this}
  com.squareup.moshi.JsonEncodingException: {extends: [java.io.IOException]}

models:
  json-parse:
    - {match: "com.squareup.moshi.JsonAdapter#fromJson", throws: com.squareup.moshi.JsonEncodingException}
  derives:
    - {match: "com.squareup.moshi.JsonReader#of", from: 0}
  json-name: ["@com.squareup.moshi.Json"]
