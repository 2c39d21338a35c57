types:
  com.google.common.collect.Maps: {returns: {"*": java.util.Map}}
  com.google.common.collect.Lists: {returns: {"*": java.util.List}}
  com.google.common.collect.Sets: {returns: {"*": java.util.Set}}
  com.google.common.collect.ImmutableMap: {extends: ["java.util.Map<$0,$1>"], returns: {builder: com.google.common.collect.ImmutableMap.Builder}}
  com.google.common.collect.ImmutableMap.Builder: {returns: {"{put,putAll}": this, "{build,buildOrThrow}": "com.google.common.collect.ImmutableMap<$0,$1>"}}
  com.google.common.collect.ImmutableList:
    extends: ["java.util.List<$0>"]
    returns: {builder: com.google.common.collect.ImmutableList.Builder, "{of,copyOf}": com.google.common.collect.ImmutableList}
  com.google.common.collect.ImmutableList.Builder: {returns: {"{add,addAll}": this, build: com.google.common.collect.ImmutableList<$0>}}
  com.google.common.collect.ImmutableSet:
    extends: ["java.util.Set<$0>"]
    returns: {builder: com.google.common.collect.ImmutableSet.Builder, "{of,copyOf}": com.google.common.collect.ImmutableSet, asList: com.google.common.collect.ImmutableList<$0>}
  com.google.common.collect.ImmutableSet.Builder: {returns: {"{add,addAll}": this, build: com.google.common.collect.ImmutableSet<$0>}}
  com.google.common.base.Joiner:
    returns: {"{on,skipNulls,useForNull}": com.google.common.base.Joiner, withKeyValueSeparator: com.google.common.base.Joiner.MapJoiner, join: java.lang.String}
  com.google.common.base.Joiner.MapJoiner: {returns: {useForNull: com.google.common.base.Joiner.MapJoiner, join: java.lang.String}}
  com.google.common.base.VerifyException: {extends: [java.lang.RuntimeException]}

models:
  same:
    - {match: ["com.google.common.base.Preconditions#checkNotNull", "com.google.common.base.Verify#verifyNotNull", "com.google.common.util.concurrent.Futures#{getUnchecked,getDone,immediateFuture}"], from: 0}
    - {match: "com.google.common.base.MoreObjects#firstNonNull", from: arguments}
    - "com.google.common.collect.Immutable{List,Set,Map}.Builder#{build,buildOrThrow}"
  derives:
    - {match: "com.google.common.collect.Immutable{List,Set}#of", keeps: operands}
    - {match: "com.google.common.collect.Immutable{List,Set,Map}#copyOf", keeps: elements}
    - {match: ["com.google.common.collect.ImmutableSet#asList", "com.google.common.collect.Lists#reverse"], keeps: elements}
    - {match: "com.google.common.base.Joiner{,.MapJoiner}#join", from: arguments}
    - {match: "com.google.common.collect.{Lists,Sets}#{newArrayList,newHashSet}", keeps: operands}
    - {match: "com.google.common.collect.{Lists,Sets}#{newArrayList,newHashSet}(Iterable)", keeps: elements}
    - {match: ["com.google.common.io.{ByteStreams,CharStreams}#{toByteArray,toString}", "com.google.common.base.Strings#{nullToEmpty,emptyToNull}"], from: 0}
  pairs: ["com.google.common.collect.ImmutableMap#of"]
  stores:
    - {match: "com.google.common.collect.Immutable{List,Set}.Builder#add", value: arguments}
    - {match: "com.google.common.collect.ImmutableMap.Builder#put(*, *)", key: 0, value: 1}
    - {match: "com.google.common.collect.Immutable{List,Set,Map}.Builder#{addAll,putAll}", all: true}
    - {match: "com.google.common.cache.Cache#put", key: 0, value: 1, replaces: true}
  loads:
    - "com.google.common.cache.Cache#getIfPresent"
    - {match: "com.google.common.collect.Iterables#get", from: 0}
    - {match: "com.google.common.collect.Iterables#{getOnlyElement,getFirst,getLast}", from: 0, key: 2, otherwise: 1}
  copies:
    - {match: "com.google.common.io.{ByteStreams,CharStreams}#copy", from: 0, to: 1}
    - {match: "com.google.common.base.Joiner{,.MapJoiner}#appendTo", from: 1.., to: 0}
  requires:
    - {match: "com.google.common.base.Preconditions#{checkArgument,checkState,checkNotNull}", value: 0}
    - {match: "com.google.common.base.Verify#{verify,verifyNotNull}", value: 0, throws: com.google.common.base.VerifyException}
  computes:
    - {match: "com.google.common.base.Strings#isNullOrEmpty", as: filled, negated: true}
  type-token: [com.google.common.reflect.TypeToken]
