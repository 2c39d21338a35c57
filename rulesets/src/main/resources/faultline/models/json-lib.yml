# json-lib (net.sf.json). Its objects and arrays are maps and lists, so the JDK's models apply to them too.
types:
  net.sf.json.JSON:
    returns:
      "{getJSONObject,optJSONObject}": net.sf.json.JSONObject
      "{getJSONArray,optJSONArray}": net.sf.json.JSONArray
      "{getString,optString}": java.lang.String
      toBean: $class
      "{element,accumulate}": this
  net.sf.json.JSONObject:
    extends: [net.sf.json.JSON, "java.util.Map<java.lang.String,java.lang.Object>"]
    returns: {fromObject: net.sf.json.JSONObject}
  net.sf.json.JSONArray:
    extends: [net.sf.json.JSON, "java.util.List<java.lang.Object>"]
    returns: {fromObject: net.sf.json.JSONArray}
  net.sf.json.JSONException: {extends: [java.lang.RuntimeException]}

models:
  json-parse:
    - {match: "net.sf.json.{JSONObject,JSONArray}#fromObject", throws: net.sf.json.JSONException}
  json-tree: [net.sf.json.JSON]
  json-has: ["net.sf.json.JSONObject#has"]
  same:
    - {match: "net.sf.json.JSONObject#toBean", from: 0}
  loads: ["net.sf.json.JSON#{get,opt}{String,Int,Long,Double,Boolean,JSONObject,JSONArray}", "net.sf.json.JSON#opt"]
  stores:
    - {match: "net.sf.json.JSONObject#{element,accumulate}", key: 0, value: 1}
