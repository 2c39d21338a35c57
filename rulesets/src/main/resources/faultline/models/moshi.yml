types:
  com.squareup.moshi.Moshi: {returns: {adapter: com.squareup.moshi.JsonAdapter<$class>}}
  com.squareup.moshi.Moshi.Builder: {returns: {build: com.squareup.moshi.Moshi, "*": this}}
  com.squareup.moshi.JsonAdapter:
    returns: {fromJson: $0, toJson: java.lang.String, "{lenient,nullSafe,nonNull,failOnUnknown,serializeNulls,indent}": this}
  com.squareup.moshi.JsonEncodingException: {extends: [java.io.IOException]}

models:
  json-parse:
    - {match: "com.squareup.moshi.JsonAdapter#fromJson", throws: com.squareup.moshi.JsonEncodingException}
  json-name: ["@com.squareup.moshi.Json"]
