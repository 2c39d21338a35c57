# How Lombok, the JSON libraries and the common helper libraries print, shorten and hide values.
types:
  org.apache.commons.{lang,lang3}.builder.ToStringBuilder: {returns: {"{append,appendSuper}": this, "{build,reflectionToString}": java.lang.String}}
  com.google.common.base.MoreObjects: {returns: {toStringHelper: com.google.common.base.MoreObjects.ToStringHelper}}
  com.google.common.base.MoreObjects.ToStringHelper: {returns: {"{add,addValue,omitNullValues}": this}}
  com.fasterxml.jackson.annotation.{JsonIgnoreProperties,JsonProperty,JsonValue}: {}

models:
  to-string: ["@lombok.{Data,Value,ToString}"]
  to-string-exclude: ["@lombok.ToString.Exclude"]
  to-string-include: ["@lombok.ToString.Include"]
  json-ignore-list: ["@com.fasterxml.jackson.annotation.JsonIgnoreProperties"]
  json-hides:
    - {match: "@com.fasterxml.jackson.annotation.JsonProperty", member: access, value: WRITE_ONLY}
    - {match: "@{com.fasterxml,tools}.jackson.databind.annotation.JsonSerialize", member: using}
  json-value: ["@com.fasterxml.jackson.annotation.JsonValue"]
  prints-fields:
    - "org.apache.commons.{lang,lang3}.builder.{ToStringBuilder#reflectionToString,ReflectionToStringBuilder#toString}"
    - "cn.hutool.core.bean.BeanUtil#beanToMap"
  copies-properties:
    - {match: "org.springframework.beans.BeanUtils#copyProperties(*, *)", from: 0, to: 1}
    - {match: "org.apache.commons.beanutils.{Bean,Property}Utils#copyProperties", from: 1, to: 0}
    - {match: "cn.hutool.core.bean.BeanUtil#{copyProperties,toBean}(*, *)", from: 0, to: [1, result]}
    - {match: "java.lang.Object#clone()", from: receiver, to: result}
  fills-bean: ["{org.springframework.beans.BeanUtils,org.apache.commons.beanutils.BeanUtils,cn.hutool.core.bean.BeanUtil}#{copyProperties,populate}"]
  setting-value: ["@org.springframework.beans.factory.annotation.Value", "@org.eclipse.microprofile.config.inject.ConfigProperty"]
  printed-text-type: ["org.apache.commons.{lang,lang3}.builder.ToStringBuilder", com.google.common.base.MoreObjects.ToStringHelper]
  same: ["org.apache.commons.lang3.builder.ToStringBuilder#build"]
  stores:
    - {match: ["org.apache.commons.{lang,lang3}.builder.ToStringBuilder#append(*, *)", "com.google.common.base.MoreObjects.ToStringHelper#add"], key: 0, value: 1}
    - "org.apache.commons.{lang,lang3}.builder.ToStringBuilder#append(*)"
    - "com.google.common.base.MoreObjects.ToStringHelper#addValue"
  derives:
    - {match: "org.apache.commons.{lang,lang3}.exception.ExceptionUtils#{getStackTrace,getMessage,getRootCauseMessage}", from: 0}
    - {match: ["com.google.common.base.{Throwables#getStackTraceAsString,Ascii#truncate}", "org.springframework.util.StringUtils#truncate"], from: 0}
    - {match: "org.apache.commons.{text,lang3,lang}.StringEscapeUtils#escape*", from: 0}
    - {match: "com.google.common.{base.Joiner#join,io.BaseEncoding#encode}", from: arguments}
  cuts:
    - {match: "org.apache.commons.{lang,lang3}.StringUtils#substring", begin: 1, end: 2}
    - {match: "org.apache.commons.{lang,lang3}.StringUtils#{left,right,abbreviate,truncate}", count: -1}
    - {match: "org.apache.commons.{lang,lang3}.StringUtils#substring{Before,BeforeLast,Between}", head: true}
    - "org.apache.commons.{lang,lang3}.StringUtils#substring{After,AfterLast}"
    - {match: "cn.hutool.core.text.CharSequenceUtil#{sub,subSuf}", begin: 1, end: 2}
    - {match: "cn.hutool.core.text.CharSequenceUtil#{subPre,subSufByLength,subWithLength,maxLength}", count: -1}
    - {match: "cn.hutool.core.text.CharSequenceUtil#{subBefore,subBetween}", head: true}
    - "cn.hutool.core.text.CharSequenceUtil#subAfter"
    - {match: ["com.google.common.base.Ascii#truncate", "org.springframework.util.StringUtils#truncate(*, *)"], count: 1}
  finds-text: ["{org.apache.commons.lang3.StringUtils,cn.hutool.core.text.CharSequenceUtil}#{indexOf,lastIndexOf}"]
  splits: ["org.apache.commons.{lang,lang3}.StringUtils#split"]
  substitutes:
    - {match: ["org.apache.commons.{lang,lang3}.StringUtils#replace*", "cn.hutool.core.text.CharSequenceUtil#replace*"], value: -1}
  erases:
    - {match: "{{com.fasterxml,tools}.jackson.databind.node.ObjectNode,com.google.gson.JsonObject,org.json.JSONObject}#{remove,without}", key: arguments}
    - "{com.fasterxml,tools}.jackson.databind.node.ObjectNode#retain"
  parses:
    - "{javax,jakarta}.xml.bind.Unmarshaller#unmarshal"
    - "{com.thoughtworks.xstream.XStream#fromXML,cn.hutool.core.util.XmlUtil#xmlToMap,com.github.wxpay.sdk.WXPayUtil#xmlToMap}"
  mask:
    - "cn.hutool.core.{util.DesensitizedUtil#*,text.CharSequenceUtil#hide}"
    - "org.apache.commons.{lang,lang3}.StringUtils#overlay"
  reflection-exclude: ["@org.apache.commons.lang3.builder.ToStringExclude"]
