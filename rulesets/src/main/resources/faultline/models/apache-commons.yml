# Commons Lang, IO and Codec.
types:
  org.apache.commons.io.IOUtils: {returns: {toString: java.lang.String, toByteArray: "byte[]"}}
  org.apache.commons.lang3.tuple.Pair: {extends: ["java.util.Map.Entry<$0,$1>"], returns: {of: org.apache.commons.lang3.tuple.Pair, getLeft: $0, getRight: $1}}
  org.apache.commons.lang3.tuple.ImmutablePair: {extends: ["org.apache.commons.lang3.tuple.Pair<$0,$1>"]}
  org.apache.commons.lang3.tuple.Triple: {returns: {of: org.apache.commons.lang3.tuple.Triple, getLeft: $0, getMiddle: $1, getRight: $2}}

models:
  same:
    - {match: ["org.apache.commons.lang3.Validate#{notNull,notBlank,notEmpty}", "org.apache.commons.lang3.ObjectUtils#requireNonEmpty"], from: 0}
    - {match: "org.apache.commons.lang3.ObjectUtils#{defaultIfNull,firstNonNull}", from: arguments}
  pairs: ["org.apache.commons.lang3.tuple.Pair#of(*, *)", "org.apache.commons.lang3.tuple.ImmutablePair#new"]
  loads:
    - "org.apache.commons.lang3.tuple.Pair#getRight"
    - {match: "org.apache.commons.lang3.tuple.Pair#getLeft", place: key}
    - {match: "org.apache.commons.lang3.tuple.Triple#getLeft", place: first}
    - {match: "org.apache.commons.lang3.tuple.Triple#getMiddle", place: second}
    - {match: "org.apache.commons.lang3.tuple.Triple#getRight", place: third}
    - {match: "org.apache.commons.{collections,collections4}.MapUtils#{getString,getObject}", from: 0, otherwise: 2}
  derives:
    - {match: "org.apache.commons.lang3.tuple.Triple#of", keeps: operands}
    - match:
        - "org.apache.commons.{lang,lang3}.StringUtils#{trim*,strip*,defaultString,defaultIfBlank,defaultIfEmpty,abbreviate,truncate,left,right,substring*,remove*,replace*,lowerCase,upperCase,join,split}"
        - "org.apache.commons.io.IOUtils#{toString,toByteArray,toInputStream,readLines}"
        - "org.apache.commons.codec.binary.{Base64,Hex}#{encode*,decode*}"
      from: 0
    - {match: "org.apache.commons.lang3.ObjectUtils#{toString,getIfNull,getFirstNonNull,clone*,min,max}", from: [arguments, lambda]}
  copies:
    - {match: "org.apache.commons.io.IOUtils#{copy,copyLarge,write}", from: 0, to: 1}
  requires:
    - {match: "org.apache.commons.{lang,lang3}.Validate#{isTrue,validState,notNull,notBlank,notEmpty}", value: 0}
  computes:
    - {match: "org.apache.commons.{lang,lang3}.exception.ExceptionUtils#getRootCause", as: root-cause}
    - {match: "org.apache.commons.{lang,lang3}.StringUtils#equals", as: equal}
    - {match: "org.apache.commons.{lang,lang3}.StringUtils#equalsIgnoreCase", as: equal-ignoring-case}
    - {match: "org.apache.commons.{lang,lang3}.StringUtils#{isNotEmpty,isNotBlank}", as: filled}
    - {match: "org.apache.commons.{lang,lang3}.StringUtils#{isEmpty,isBlank}", as: filled, negated: true}
    - {match: "org.apache.commons.{lang,lang3}.BooleanUtils#isTrue", as: present}
    - {match: "org.apache.commons.{lang,lang3}.BooleanUtils#isNotTrue", as: present, negated: true}
