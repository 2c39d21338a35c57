# The JDK's text, collection, stream and concurrency classes. Their types come from its class files.
types:
  java.lang.{StringBuilder,StringBuffer,Appendable}: {returns: {"{append,insert}": this}}
  java.util.{StringJoiner,stream.Stream.Builder}: {returns: {add: this}}

models:
  same:
    - match: "java.util.Objects#requireNonNull"
      from: 0
    - match: ["java.util.Objects#requireNonNullElse"]
      from: arguments
    - match:
        - "java.util.Optional#{of,ofNullable}"
        - "java.util.concurrent.CompletableFuture#completedFuture"
        - "java.util.Collections#{unmodifiable*,synchronized*}"
        - "java.util.{List,Set,Map}#copyOf"
      from: 0
    - "java.util.Optional{,Int,Long}#{get,getAsInt,getAsLong,orElseThrow,filter}"
    - {match: "java.util.function.Consumer#andThen", from: [receiver, 0]}
    - {match: ["java.lang.Boolean#valueOf(boolean)", "java.lang.Integer#valueOf(int)", "java.lang.Long#valueOf(long)"], from: 0}
    - {match: "java.lang.Class#cast", from: 0}
    - "java.util.concurrent.Future#{get,join,getNow,resultNow}"
    - "java.util.concurrent.CompletionStage#{toCompletableFuture,whenComplete,whenCompleteAsync,orTimeout}"
    - "java.lang.Number#{byteValue,shortValue,intValue,longValue}"
    - "java.lang.Boolean#booleanValue"
    - "java.lang.String#{intern,toString}"
    - {match: ["java.util.Optional#orElse", "java.util.concurrent.CompletableFuture#completeOnTimeout"], from: [receiver, 0]}
    - {match: ["java.util.Optional#{orElseGet,or}", "java.util.concurrent.CompletionStage#exceptionally*"], from: [receiver, lambda]}
    - {match: "java.util.Objects#requireNonNullElseGet", from: [0, lambda]}
    - "java.util.stream.Stream.Builder#build"
    - match:
        - "java.util.Optional#{map,flatMap}"
        - "java.util.concurrent.CompletionStage#{thenApply,thenApplyAsync,thenCompose,thenComposeAsync,handle,handleAsync,thenCombine*,applyToEither*}"
        - "java.util.concurrent.FutureTask#new(*)"
        - "java.util.concurrent.CompletableFuture#supplyAsync"
        - "java.util.concurrent.ExecutorService#submit"
        - "java.util.Map#computeIfAbsent"
      from: lambda
  derives:
    - match:
        - "java.lang.Object#toString()"
        - "java.lang.String#{trim,strip*,toLowerCase,toUpperCase,getBytes,toCharArray,substring,subSequence,split,lines,replace,replaceAll,replaceFirst}"
        - "java.lang.{StringBuilder,StringBuffer}#substring"
        - "java.io.ByteArrayOutputStream#{toByteArray,toString}"
        - "java.io.InputStream#{readAllBytes,readNBytes}"
        - "java.io.BufferedReader#{readLine,lines}"
        - "java.util.Scanner#{next,nextLine,useDelimiter}"
        - "java.net.{URI,URL}#{toURL,toURI,toASCIIString,toExternalForm,normalize}"
        - "java.nio.ByteBuffer#array"
        - "java.util.regex.Matcher#{replaceAll,replaceFirst}"
        - "java.lang.{StringBuilder,StringBuffer}#reverse"
      from: receiver
    - match:
        - "java.lang.String#{valueOf,copyValueOf,new}"
        - "java.lang.{Integer,Long}#{valueOf,parseInt,parseLong}"
        - "java.lang.{StringBuilder,StringBuffer}#new(CharSequence)"
        - "java.util.{Objects,Arrays}#{toString(*),deepToString}"
        - "java.util.Objects#toString(*, *)"
        - "java.util.Base64.{Encoder,Decoder}#{encode,encodeToString,decode}"
        - "java.util.HexFormat#formatHex"
        - "java.util.regex.Pattern#matcher"
        - "java.net.{URLEncoder,URLDecoder}#{encode,decode}"
        - "java.net.URI#create"
        - "java.nio.ByteBuffer#wrap"
        - "java.nio.charset.Charset#{decode,encode}"
        - "java.io.{InputStreamReader,BufferedReader,BufferedInputStream,ByteArrayInputStream,DataInputStream,StringReader}#new"
        - "java.util.{Scanner,zip.GZIPInputStream}#new"
      from: 0
    - "java.lang.String#concat"
    - "java.net.{URI,URL}#new"
    - "java.net.URI#resolve"
    - {match: "java.lang.String#join", from: 1..}
    - match:
        - "java.util.{List,Set,EnumSet}#of"
        - "java.util.stream.{Stream,IntStream,LongStream}#{of,ofNullable}"
        - "java.util.Arrays#asList"
        - "java.util.Collections#{singleton,singletonList,emptyList,emptySet}"
        - "java.util.concurrent.atomic.Atomic{Reference,Boolean,Integer,Long}#new(*)"
        - "java.util.concurrent.atomic.Atomic{Boolean,Integer,Long}#new()"
      from: arguments
      keeps: operands
    - {match: "java.util.Collections#nCopies", from: 1, keeps: operands}
    - {match: "java.lang.ref.Reference#new", from: 0, keeps: operands}
    - {match: "java.util.Optional#stream", from: receiver, keeps: operands}
    - match:
        - "java.util.stream.{Stream,IntStream,LongStream}#{map,mapToObj,mapToInt,mapToLong,generate}"
        - "java.lang.ThreadLocal#withInitial"
      from: lambda
      keeps: operands
    - match:
        - "java.lang.Iterable#{iterator,spliterator}"
        - "java.util.Collection#{stream,parallelStream,toArray,listIterator,descendingIterator,subList,reversed}"
        - "java.util.Map#values"
        - "java.util.SortedMap#{headMap,tailMap,subMap,descendingMap,*Entry}"
        - "java.util.stream.{Stream,IntStream,LongStream}#{filter,sorted,distinct,limit,skip,peek,takeWhile,dropWhile,boxed,parallel,sequential,collect,toList,toArray,iterator}"
      from: receiver
      keeps: elements
    - match:
        - "java.util.Arrays#{copyOf,copyOfRange,stream}"
        - "java.util.Collections#{list,enumeration}"
        - "java.util.stream.StreamSupport#stream(Spliterator, *)"
        - "java.util.Map#new(Map)"
        - "java.util.Collection#new(Collection)"
      from: 0
      keeps: elements
    - {match: ["java.util.Map#ofEntries", "java.util.stream.Stream#concat"], from: arguments, keeps: elements}
    - {match: "java.util.stream.Stream#flatMap", from: lambda, keeps: elements}
    - {match: "java.util.Map#entrySet", from: receiver, keeps: entries}
  lists-keys: ["java.util.Map#keySet"]
  identity: ["java.util.function.{Function,UnaryOperator}#identity"]
  formats:
    - "java.lang.String#{format,formatted}"
    - {match: "java.lang.String#format(Locale, ..)", from: 1..}
    - "java.text.MessageFormat#format"
  pairs: ["java.util.Map#{of,entry}", "java.util.Collections#singletonMap", "java.util.AbstractMap.Simple{,Immutable}Entry#new"]
  stores:
    - {match: ["java.util.Map#put", "java.util.Properties#setProperty"], key: 0, value: 1, replaces: true}
    - {match: "java.util.Map#{putIfAbsent,replace,merge}", key: 0, value: 1}
    - {match: "java.util.Map#{compute,computeIfAbsent,computeIfPresent}", key: 0, value: lambda}
    - {match: ["java.util.Map#putAll", "java.util.Collection#addAll"], value: -1, all: true}
    - "java.util.Collection#{add,addFirst,addLast,addElement,offer,offerFirst,offerLast,push,put}"
    - {match: "java.util.List#{add,set}(int, *)", value: 1}
    - "java.lang.{StringBuilder,StringBuffer,Appendable}#append"
    - {match: "java.lang.{StringBuilder,StringBuffer}#insert", value: 1}
    - "java.util.{StringJoiner,stream.Stream.Builder}#{add,accept}"
    - {match: "java.util.List#replaceAll", value: lambda}
    - "java.io.{ByteArrayOutputStream,StringWriter}#{write,writeBytes}"
    - match:
        - "java.util.concurrent.atomic.Atomic{Reference,Boolean,Integer,Long}#{set,lazySet,getAndSet}"
        - "java.lang.ThreadLocal#set"
      replaces: true
    - {match: "java.util.concurrent.atomic.Atomic{Reference,Boolean,Integer,Long}#compareAndSet", value: 1}
    - {match: "java.util.concurrent.atomic.Atomic{Reference,Integer,Long}#{updateAndGet,getAndUpdate}", value: lambda}
    # What a counter holds after a step is the call's own doing.
    - {match: "java.util.concurrent.atomic.Atomic{Integer,Long}#{*crement*,addAndGet,getAndAdd}", value: result, replaces: true}
  steps-counter:
    - {match: "java.util.concurrent.atomic.Atomic{Integer,Long}#incrementAndGet", by: 1}
    - {match: "java.util.concurrent.atomic.Atomic{Integer,Long}#getAndIncrement", by: 1, before: true}
    - {match: "java.util.concurrent.atomic.Atomic{Integer,Long}#decrementAndGet", by: -1}
    - {match: "java.util.concurrent.atomic.Atomic{Integer,Long}#getAndDecrement", by: -1, before: true}
  shrinks: ["java.util.Collection#{remove*,retainAll,clear,poll*,pop,drainTo,iterator,listIterator}", "java.util.Map#{remove,clear,compute*,merge,keySet,values,entrySet,poll*}"]
  loads:
    - "java.util.Map#{get,remove}"
    - {match: "java.util.Map#getOrDefault", otherwise: 1}
    - "java.util.Map.Entry#getValue"
    - {match: "java.util.Map.Entry#getKey", place: key}
    - "java.util.Properties#getProperty"
    - "java.util.List#{get,getFirst,getLast}"
    - "java.util.List#{remove(int),removeFirst,removeLast}"
    - "java.util.{Queue,Stack}#{poll*,peek*,take*,pop,element,remove(),removeFirst,removeLast,getFirst,getLast}"
    - "java.util.Iterator#next"
    - "java.util.Enumeration#nextElement"
    - "java.util.stream.{Stream,IntStream,LongStream}#{findFirst,findAny,min,max}"
    - "java.util.concurrent.atomic.Atomic{Reference,Boolean,Integer,Long}#get"
    - {match: "java.util.concurrent.atomic.Atomic{Reference,Boolean,Integer,Long}#getAndSet", key: 1}
    - {match: "java.util.stream.Stream#reduce", otherwise: lambda}
    - "java.lang.ref.Reference#get"
    - "java.lang.ThreadLocal#get"
  copies:
    - {match: "java.io.{InputStream,Reader}#{read,transferTo}", from: receiver, to: 0}
    - {match: "java.lang.System#arraycopy", from: 0, to: 2}
    - {match: "java.util.{Collections,Arrays}#{addAll,fill}", from: 1.., to: 0, each: true}
    - {match: "java.util.concurrent.BlockingQueue#drainTo", from: receiver, to: 0}
  feeds:
    - "java.util.Optional#{map,flatMap,filter,ifPresent,ifPresentOrElse}"
    - "java.util.concurrent.CompletionStage#{thenApply*,thenAccept,thenAcceptAsync,thenCompose*,whenComplete*,handle*}"
    - {match: "java.util.concurrent.CompletionStage#{thenCombine*,thenAcceptBoth*}", second: 0}
    - {match: "java.util.concurrent.CompletionStage#{applyToEither*,acceptEither*}", first: [receiver, 0]}
  feeds-elements:
    - "java.lang.Iterable#forEach"
    - "java.util.Map#forEach"
    - "java.util.stream.{Stream,IntStream,LongStream}#{map,mapTo*,flatMap,reduce,filter,peek,takeWhile,dropWhile,forEach,forEachOrdered,anyMatch,allMatch,noneMatch}"
    - "java.util.Iterator#forEachRemaining"
    - "java.util.Collection#{removeIf,replaceAll}"
  iterates:
    - "java.lang.Iterable#forEach"
    - "java.util.stream.{Stream,IntStream,LongStream}#{forEach,forEachOrdered,count}"
    - {match: "java.util.stream.{Stream,IntStream,LongStream}#anyMatch", until: "true"}
    - {match: "java.util.stream.{Stream,IntStream,LongStream}#noneMatch", until: "true", negated: true}
    - {match: "java.util.stream.{Stream,IntStream,LongStream}#allMatch", until: "false"}
    - {match: "java.util.stream.{Stream,IntStream,LongStream}#{findFirst,findAny}", until: first}
  counts-up:
    - "java.util.stream.{Int,Long}Stream#range"
    - {match: "java.util.stream.{Int,Long}Stream#rangeClosed", inclusive: true}
  filters: ["java.util.Optional#filter", "java.util.stream.{Stream,IntStream,LongStream}#{filter,takeWhile}"]
  future-stage:
    - {match: ["java.util.concurrent.CompletableFuture#{runAsync,supplyAsync}", "java.util.concurrent.ExecutorService#submit"], as: start}
    - {match: "java.util.concurrent.CompletableFuture#completed{Future,Stage}", as: value}
    - {match: "java.util.concurrent.CompletableFuture#failed{Future,Stage}", as: failure}
    - {match: "java.util.concurrent.CompletionStage#then{Apply,Accept,Run,Compose}{,Async}", as: then}
    - {match: "java.util.concurrent.CompletionStage#exceptionally*", as: recover}
    - {match: "java.util.concurrent.CompletionStage#handle{,Async}", as: handle}
    - {match: "java.util.concurrent.CompletionStage#whenComplete{,Async}", as: observe}
    - {match: "java.util.concurrent.Future#get", as: await, throws: java.util.concurrent.ExecutionException}
    - {match: "java.util.concurrent.CompletableFuture#join", as: await, throws: java.util.concurrent.CompletionException}
  stream-collector:
    - {match: "java.util.stream.Collectors#to{,Unmodifiable,Concurrent}Map", from: lambda, functions: [0, 1], keys: 0}
    - {match: "java.util.stream.Collectors#{mapping,flatMapping}", from: lambda, functions: 0}
    - {match: "java.util.stream.Collectors#{groupingBy*,partitioningBy}", from: lambda, functions: 0, keys: 0, downstream: 1, groups: true}
    - {match: "java.util.stream.Collectors#groupingBy*(*, *, *)", from: lambda, functions: 0, keys: 0, downstream: 2, groups: true}
    - {match: "java.util.stream.Collectors#{counting,summing*,averaging*,summarizing*}", from: result}
  starts-tasks:
    - {match: ["java.lang.Thread#start", "java.util.concurrent.FutureTask#run"], from: receiver}
    - {match: "java.util.concurrent.ExecutorService#{invokeAll,invokeAny}", from: 0, all: true}
  async:
    - "java.util.concurrent.Executor#{execute,submit,schedule*}"
    - "java.util.concurrent.CompletableFuture#{runAsync,supplyAsync}"
    - "java.util.concurrent.CompletionStage#*Async"
    - "java.lang.Thread#{new,startVirtualThread}"
    - "java.util.Timer#schedule*"
  when-present: ["java.util.Optional#{map,flatMap,filter,ifPresent,ifPresentOrElse}"]
  when-absent: ["java.util.Optional#{orElse,orElseGet,or}"]
  requires:
    - {match: "java.util.Objects#requireNonNull", value: 0, throws: java.lang.NullPointerException}
    - {match: "java.util.Optional#orElseThrow", value: receiver, throws: java.util.NoSuchElementException}
  computes:
    - {match: ["java.lang.Object#equals(*)", "java.util.Objects#equals"], as: equal}
    - {match: "java.lang.String#equalsIgnoreCase", as: equal-ignoring-case}
    - {match: ["java.util.Objects#nonNull", "java.util.Optional#isPresent"], as: present}
    - {match: ["java.util.Objects#isNull", "java.util.Optional#isEmpty"], as: present, negated: true}
    - {match: "java.lang.String#{isEmpty,isBlank}", as: filled, negated: true}
    - {match: "java.util.{Collection,Map}#isEmpty", as: has-elements, negated: true}
    - {match: "java.util.{Collection,Map}#size", as: size}
    - {match: "java.lang.Math#floor", as: floor}
    - {match: "java.util.Optional#empty", as: "null"}
    - {match: "java.lang.Throwable#getCause", as: cause}
    - {match: "java.lang.Enum#{name,toString}", as: name}
    - {match: "java.lang.Class#isInstance", as: instance}
    - {match: "java.util.Collection#contains", as: member}
  composes:
    - {match: "java.util.function.{Function,BiFunction}#andThen", as: sequence, parts: [receiver, 0]}
    - {match: "java.util.function.Function#compose", as: sequence, parts: [0, receiver]}
    - {match: "java.util.function.{,Bi}Predicate#negate", as: "not", parts: receiver}
    - {match: "java.util.function.{,Bi}Predicate#and", as: "and", parts: [receiver, 0]}
    - {match: "java.util.function.{,Bi}Predicate#or", as: "or", parts: [receiver, 0]}
  function-type: [java.lang.Runnable, java.util.concurrent.Callable, "java.util.function.*"]
  function:
    - "java.lang.Runnable#run"
    - "java.util.concurrent.Callable#call"
    - "java.util.function.*#{apply*,accept,get*,test}"
  bean: ["@{javax,jakarta}.enterprise.inject.Produces"]
  bean-qualifier: ["@{javax,jakarta}.inject.Named", "@{javax,jakarta}.annotation.Resource"]
