types:
  cn.hutool.core.bean.BeanUtil: {returns: {"{copyProperties,toBean}": $class}}
  cn.hutool.core.map.MapUtil: {returns: {"{newHashMap,newTreeMap,newConcurrentHashMap}": java.util.Map}}
  cn.hutool.core.util.StrUtil: {extends: [cn.hutool.core.text.CharSequenceUtil], returns: {"{format,str,utf8Str}": java.lang.String}}
  cn.hutool.extra.spring.SpringUtil: {returns: {getBean: $class}}

models:
  derives:
    - match:
        - "cn.hutool.core.text.CharSequenceUtil#{str,utf8Str,bytes,utf8Bytes,toString,trim*,nullToEmpty,blankToDefault,maxLength,sub*,remove*,replace*}"
        - "cn.hutool.core.io.IoUtil#{read,readBytes,readUtf8,toStream}"
        - "cn.hutool.core.codec.Base64#{encode*,decode*}"
        - "cn.hutool.core.util.URLUtil#{encode*,decode}"
        - "cn.hutool.core.convert.Convert#toStr"
      from: 0
  formats: ["cn.hutool.core.text.CharSequenceUtil#format"]
  copies:
    - {match: "cn.hutool.core.io.IoUtil#copy", from: 0, to: 1}
  requires:
    - {match: "cn.hutool.core.lang.Assert#{isTrue,state,notNull,notBlank,notEmpty}", value: 0}
    - {match: "cn.hutool.core.lang.Assert#{isFalse,isNull}", value: 0, negated: true}
  computes:
    - {match: ["cn.hutool.core.util.{ObjectUtil,ObjUtil}#{equal,equals}", "cn.hutool.core.text.CharSequenceUtil#equals(*, *)"], as: equal}
    - {match: "cn.hutool.core.util.{ObjectUtil,ObjUtil}#notEqual", as: equal, negated: true}
    - {match: "cn.hutool.core.util.{ObjectUtil,ObjUtil}#isNotNull", as: present}
    - {match: "cn.hutool.core.util.{ObjectUtil,ObjUtil}#isNull", as: present, negated: true}
    - {match: ["cn.hutool.core.text.CharSequenceUtil#{isNotBlank,isNotEmpty}", "cn.hutool.core.util.{ObjectUtil,ObjUtil}#isNotEmpty"], as: filled}
    - {match: ["cn.hutool.core.text.CharSequenceUtil#{isBlank,isEmpty}", "cn.hutool.core.util.{ObjectUtil,ObjUtil}#isEmpty"], as: filled, negated: true}
  type-token: [cn.hutool.core.lang.TypeReference]
  event-publish: ["cn.hutool.extra.spring.SpringUtil#publishEvent"]
