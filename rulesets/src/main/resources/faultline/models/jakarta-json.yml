# JSON-P and JSON-B, under their jakarta and javax names.
types:
  jakarta.json.Json:
    returns:
      createReader: jakarta.json.JsonReader
      createObjectBuilder: jakarta.json.JsonObjectBuilder
      createArrayBuilder: jakarta.json.JsonArrayBuilder
  jakarta.json.JsonReader:
    returns: {readObject: jakarta.json.JsonObject, readArray: jakarta.json.JsonArray, "{read,readValue}": jakarta.json.JsonValue}
  jakarta.json.JsonObjectBuilder: {returns: {build: jakarta.json.JsonObject, "*": this}}
  jakarta.json.JsonArrayBuilder: {returns: {build: jakarta.json.JsonArray, "*": this}}
  jakarta.json.JsonValue:
    returns:
      "{getJsonObject,asJsonObject}": jakarta.json.JsonObject
      "{getJsonArray,asJsonArray}": jakarta.json.JsonArray
      getString: java.lang.String
  jakarta.json.JsonObject: {extends: [jakarta.json.JsonValue, "java.util.Map<java.lang.String,jakarta.json.JsonValue>"]}
  jakarta.json.JsonArray: {extends: [jakarta.json.JsonValue, "java.util.List<jakarta.json.JsonValue>"]}
  jakarta.json.stream.JsonParsingException: {extends: [jakarta.json.JsonException]}
  jakarta.json.bind.JsonbBuilder: {returns: {create: jakarta.json.bind.Jsonb}}
  javax.json.Json:
    returns:
      createReader: javax.json.JsonReader
      createObjectBuilder: javax.json.JsonObjectBuilder
      createArrayBuilder: javax.json.JsonArrayBuilder
  javax.json.JsonReader:
    returns: {readObject: javax.json.JsonObject, readArray: javax.json.JsonArray, "{read,readValue}": javax.json.JsonValue}
  javax.json.JsonObjectBuilder: {returns: {build: javax.json.JsonObject, "*": this}}
  javax.json.JsonArrayBuilder: {returns: {build: javax.json.JsonArray, "*": this}}
  javax.json.JsonValue:
    returns:
      "{getJsonObject,asJsonObject}": javax.json.JsonObject
      "{getJsonArray,asJsonArray}": javax.json.JsonArray
      getString: java.lang.String
  javax.json.JsonObject: {extends: [javax.json.JsonValue, "java.util.Map<java.lang.String,javax.json.JsonValue>"]}
  javax.json.JsonArray: {extends: [javax.json.JsonValue, "java.util.List<javax.json.JsonValue>"]}
  javax.json.stream.JsonParsingException: {extends: [javax.json.JsonException]}
  javax.json.bind.JsonbBuilder: {returns: {create: javax.json.bind.Jsonb}}
  "{jakarta,javax}.json.bind.Jsonb": {returns: {fromJson: $class, toJson: java.lang.String}}
  "{jakarta,javax}.json.{JsonException,bind.JsonbException}": {extends: [java.lang.RuntimeException]}

models:
  json-parse:
    - {match: "jakarta.json.JsonReader#{read,readObject,readArray,readValue}", from: receiver, throws: jakarta.json.stream.JsonParsingException}
    - {match: "javax.json.JsonReader#{read,readObject,readArray,readValue}", from: receiver, throws: javax.json.stream.JsonParsingException}
    - {match: "jakarta.json.bind.Jsonb#fromJson", throws: jakarta.json.bind.JsonbException}
    - {match: "javax.json.bind.Jsonb#fromJson", throws: javax.json.bind.JsonbException}
  json-write: ["{jakarta,javax}.json.bind.Jsonb#toJson"]
  json-tree: ["{jakarta,javax}.json.JsonValue"]
  json-ignore: ["@{jakarta,javax}.json.bind.annotation.JsonbTransient"]
  json-name: ["@{jakarta,javax}.json.bind.annotation.JsonbProperty"]
  same:
    - "{jakarta,javax}.json.{JsonObjectBuilder,JsonArrayBuilder}#build"
    - "{jakarta,javax}.json.JsonValue#{asJsonObject,asJsonArray}"
  derives:
    - {match: ["{jakarta,javax}.json.Json#createReader", "{jakarta,javax}.json.bind.Jsonb#toJson"], from: 0}
  loads:
    - "{jakarta,javax}.json.{JsonObject,JsonArray}#{getString,getInt,getBoolean,getJsonObject,getJsonArray,getJsonString,getJsonNumber}"
  stores:
    - {match: "{jakarta,javax}.json.JsonObjectBuilder#add", key: 0, value: 1}
    - "{jakarta,javax}.json.JsonArrayBuilder#add"
