# json-simple. Its objects and arrays are maps and lists, so the JDK's models apply to them too.
types:
  org.json.simple.JSONObject: {extends: ["java.util.Map<java.lang.Object,java.lang.Object>"]}
  org.json.simple.JSONArray: {extends: ["java.util.List<java.lang.Object>"]}
  org.json.simple.parser.JSONParser: {returns: {parse: java.lang.Object}}
  org.json.simple.parser.ParseException: {extends: [java.lang.Exception]}

models:
  json-parse:
    - match: ["org.json.simple.parser.JSONParser#parse", "org.json.simple.JSONValue#parseWithException"]
      throws: org.json.simple.parser.ParseException
    - "org.json.simple.JSONValue#parse"    # gives null for what is not JSON
  json-tree: ["org.json.simple.{JSONObject,JSONArray}"]
  derives:
    - {match: "org.json.simple.{JSONObject,JSONArray}#toJSONString()", from: receiver}
