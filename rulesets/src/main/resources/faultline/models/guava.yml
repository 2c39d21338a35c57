types:
  com.google.common.collect.Maps: {returns: {"*": java.util.Map}}
  com.google.common.collect.Lists: {returns: {"*": java.util.List}}
  com.google.common.collect.Sets: {returns: {"*": java.util.Set}}
  com.google.common.collect.ImmutableMap: {extends: ["java.util.Map<$0,$1>"]}
  com.google.common.collect.{ImmutableList,ImmutableSet}: {extends: ["java.util.Collection<$0>"]}

models:
  same:
    - {match: "com.google.common.base.Preconditions#checkNotNull", from: 0}
  derives:
    - {match: "com.google.common.collect.Immutable{List,Set}#of", keeps: operands}
    - {match: "com.google.common.collect.Immutable{List,Set,Map}#copyOf", keeps: elements}
    - {match: "com.google.common.collect.{Lists,Sets}#{newArrayList,newHashSet}", keeps: operands}
    - {match: "com.google.common.collect.{Lists,Sets}#{newArrayList,newHashSet}(Iterable)", keeps: elements}
    - {match: ["com.google.common.io.{ByteStreams,CharStreams}#{toByteArray,toString}", "com.google.common.base.Strings#nullToEmpty"], from: 0}
  pairs: ["com.google.common.collect.ImmutableMap#of"]
  copies:
    - {match: "com.google.common.io.{ByteStreams,CharStreams}#copy", from: 0, to: 1}
  requires:
    - {match: "com.google.common.base.Preconditions#{checkArgument,checkState,checkNotNull}", value: 0}
  computes:
    - {match: "com.google.common.base.Strings#isNullOrEmpty", as: filled, negated: true}
  type-token: [com.google.common.reflect.TypeToken]
