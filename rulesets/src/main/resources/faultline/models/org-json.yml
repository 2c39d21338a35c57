types:
  org.json.{JSONObject,JSONArray}:
    returns:
      "{getJSONObject,optJSONObject}": org.json.JSONObject
      "{getJSONArray,optJSONArray}": org.json.JSONArray
      "{getString,optString}": java.lang.String
      "{getInt,optInt,length}": int
      "{getLong,optLong}": long
      "{getBoolean,optBoolean,has,isNull,isEmpty}": boolean
      "{get,opt}": java.lang.Object
      "{put,putOpt,putOnce,accumulate,append}": this
      toMap: java.util.Map<java.lang.String,java.lang.Object>
      toList: java.util.List<java.lang.Object>
  org.json.JSONException: {extends: [java.lang.RuntimeException]}

models:
  json-parse:
    - {match: "org.json.{JSONObject,JSONArray}#new(*)", throws: org.json.JSONException}
  json-write: ["org.json.JSONObject#{new(Map),valueToString,wrap}"]
  json-tree: ["org.json.{JSONObject,JSONArray}"]
  json-ignore: ["@org.json.JSONPropertyIgnore"]
  json-has: ["org.json.JSONObject#{has,isNull}"]
  same: ["org.json.{JSONObject,JSONArray}#{toMap,toList}"]
  derives:
    - {match: ["org.json.JSONTokener#new", "org.json.JSONObject#{new(Map),valueToString,wrap}", "org.json.JSONArray#new(Collection)"], from: 0}
    - {match: "org.json.{JSONObject,JSONArray}#toString(*)", from: receiver}
  loads:
    - "org.json.{JSONObject,JSONArray}#{get,opt}{,String,Int,Long,Double,BigDecimal,Boolean,JSONObject,JSONArray}"
  stores:
    - {match: "org.json.JSONObject#{put,putOpt,putOnce,accumulate,append}", key: 0, value: 1}
    - "org.json.JSONArray#put(*)"
