# fastjson 1 and 2. Their objects and arrays are maps and lists, so the JDK's models apply to them too.
types:
  com.alibaba.fastjson.JSON:
    returns:
      parseObject: $class or com.alibaba.fastjson.JSONObject
      parseArray: com.alibaba.fastjson.JSONArray
      "{toJavaObject,getObject}": $class
      "{toJSONString,getString}": java.lang.String
      "{toJSONBytes,getBytes}": "byte[]"
      getJSONObject: com.alibaba.fastjson.JSONObject
      getJSONArray: com.alibaba.fastjson.JSONArray
      "{fluentPut,fluentPutAll,fluentAdd}": this
  com.alibaba.fastjson.JSONObject: {extends: [com.alibaba.fastjson.JSON, "java.util.Map<java.lang.String,java.lang.Object>"]}
  com.alibaba.fastjson.JSONArray: {extends: [com.alibaba.fastjson.JSON, "java.util.List<java.lang.Object>"]}
  com.alibaba.fastjson2.{JSON,JSONObject,JSONArray}:
    returns:
      parseObject: $class or com.alibaba.fastjson2.JSONObject
      getJSONObject: com.alibaba.fastjson2.JSONObject
      "{parseArray,getJSONArray}": com.alibaba.fastjson2.JSONArray
      "{to,toJavaObject,getObject}": $class
      "{toJSONString,getString}": java.lang.String
      "{toJSONBytes,getBytes}": "byte[]"
      "{fluentPut,fluentAdd}": this
  com.alibaba.fastjson2.JSONObject:
    extends: ["java.util.Map<java.lang.String,java.lang.Object>"]
    returns: {"{of,from}": com.alibaba.fastjson2.JSONObject}
  com.alibaba.fastjson2.JSONArray:
    extends: ["java.util.List<java.lang.Object>"]
    returns: {"{of,from}": com.alibaba.fastjson2.JSONArray}
  com.alibaba.{fastjson,fastjson2}.JSONException: {extends: [java.lang.RuntimeException]}

models:
  json-parse:
    - match: "com.alibaba.fastjson.JSON#{parse,parseObject,parseArray}"
      throws: com.alibaba.fastjson.JSONException
    - match: "com.alibaba.fastjson2.{JSON,JSONObject,JSONArray}#{parse,parseObject,parseArray}"
      throws: com.alibaba.fastjson2.JSONException
  json-write:
    - "com.alibaba.{fastjson,fastjson2}.{JSON,JSONObject,JSONArray}#{toJSONString,toJSONBytes,toJSON,from}(*, ..)"
  json-tree: ["com.alibaba.{fastjson,fastjson2}.{JSONObject,JSONArray}"]
  json-ignore:
    - {match: "@com.alibaba.{fastjson,fastjson2}.annotation.JSONField", when-false: serialize}
  json-name: ["@com.alibaba.{fastjson,fastjson2}.annotation.JSONField"]
  type-token: ["com.alibaba.{fastjson,fastjson2}.TypeReference"]
  same:
    - "com.alibaba.{fastjson,fastjson2}.{JSONObject,JSONArray}#{to,toJavaObject,toJavaList,toList}(*)"
    - {match: "com.alibaba.{fastjson,fastjson2}.JSON#toJavaObject(*, *)", from: 0}
  derives:
    - {match: "com.alibaba.{fastjson,fastjson2}.{JSON,JSONObject,JSONArray}#{toJSONString,toJSONBytes,toJSON,from}(*, ..)", from: 0}
    - {match: "com.alibaba.{fastjson,fastjson2}.{JSON,JSONObject,JSONArray}#{toJSONString,toJSONBytes}()", from: receiver}
    - "com.alibaba.fastjson2.JSONArray#of"
  pairs: ["com.alibaba.fastjson2.JSONObject#of"]
  loads:
    - "com.alibaba.{fastjson,fastjson2}.{JSONObject,JSONArray}#{getString,getInteger,getIntValue,getLong,getLongValue,getDouble,getDoubleValue,getBigDecimal,getBoolean,getBooleanValue,getBytes,getDate,getObject,getList,getJSONObject,getJSONArray}"
  stores:
    - {match: "com.alibaba.{fastjson,fastjson2}.JSONObject#fluentPut", key: 0, value: 1}
    - "com.alibaba.{fastjson,fastjson2}.{JSONObject,JSONArray}#{fluentPutAll,fluentAdd}"
