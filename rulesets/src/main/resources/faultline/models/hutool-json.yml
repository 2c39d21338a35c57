# Its objects and arrays are maps and lists, so the JDK's models apply to them too.
types:
  cn.hutool.json.JSONUtil:
    returns:
      "{parseObj,createObj}": cn.hutool.json.JSONObject
      "{parseArray,createArray}": cn.hutool.json.JSONArray
      parse: cn.hutool.json.JSON
      toBean: $class
      toList: java.util.List<$class>
      "{toJsonStr,toJsonPrettyStr,formatJsonStr}": java.lang.String
  cn.hutool.json.JSON:
    returns:
      getJSONObject: cn.hutool.json.JSONObject
      getJSONArray: cn.hutool.json.JSONArray
      "{getStr,toStringPretty,toJSONString}": java.lang.String
      "{toBean,getBean}": $class
      "{toList,getBeanList}": java.util.List<$class>
      "{set,putOnce,putOpt,accumulate,append}": this
  cn.hutool.json.JSONObject:
    extends: [cn.hutool.json.JSON, "java.util.Map<java.lang.String,java.lang.Object>"]
    returns: {put: this}
  cn.hutool.json.JSONArray: {extends: [cn.hutool.json.JSON, "java.util.List<java.lang.Object>"]}
  cn.hutool.json.JSONException: {extends: [java.lang.RuntimeException]}

models:
  json-parse:
    - match: ["cn.hutool.json.JSONUtil#{parse,parseObj,parseArray,toBean,toList}", "cn.hutool.json.{JSONObject,JSONArray}#new(*, ..)"]
      throws: cn.hutool.json.JSONException
  json-write: ["cn.hutool.json.JSONUtil#{toJsonStr,toJsonPrettyStr,parseObj(Map),parse(Map)}"]
  json-tree: [cn.hutool.json.JSON]
  json-ignore: ["@cn.hutool.core.annotation.PropIgnore"]
  json-name: ["@cn.hutool.core.annotation.Alias"]
  same:
    - "cn.hutool.json.JSON#{toBean,toList}"
    - {match: "cn.hutool.json.JSONUtil#{toBean,toList}(cn.hutool.json.JSON, ..)", from: 0}
  derives:
    - {match: "cn.hutool.json.JSONUtil#{toJsonStr,toJsonPrettyStr,formatJsonStr,parseObj(Map),parse(Map)}", from: 0}
    - {match: "cn.hutool.json.JSON#{toStringPretty,toJSONString}", from: receiver}
  loads:
    - "cn.hutool.json.JSON#{getStr,getInt,getLong,getDouble,getBigDecimal,getBool,getBytes,getObj,getBean,getBeanList,getByPath,getJSONObject,getJSONArray}"
  stores:
    - {match: "cn.hutool.json.JSONObject#{set,putOnce,putOpt,accumulate,append}", key: 0, value: 1}
    - "cn.hutool.json.JSONArray#{set,put}(*)"
