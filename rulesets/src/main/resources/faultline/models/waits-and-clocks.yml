# Time, chance and interrupts, in the JDK and the common utility libraries.
types:
  cn.hutool.core.util.IdUtil: {returns: {"{getSnowflake,createSnowflake}": cn.hutool.core.lang.Snowflake}}
  com.google.common.base.Stopwatch: {returns: {"{createStarted,createUnstarted,start}": com.google.common.base.Stopwatch}}

models:
  wait:
    - {match: "java.lang.Thread#sleep", duration: 0, interruptible: true}
    - {match: "java.util.concurrent.TimeUnit#sleep", duration: 0, interruptible: true}
    - match:
        - "java.lang.Object#wait"
        - "java.util.concurrent.{CountDownLatch,locks.Condition}#await*"
        - "java.util.concurrent.BlockingQueue#poll(*, *)"
      interruptible: true
    - "java.util.concurrent.locks.LockSupport#{parkNanos,parkUntil}"
    - {match: ["java.util.concurrent.ScheduledExecutorService#schedule", "java.util.Timer#schedule"], duration: 1}
    - "java.util.concurrent.CompletableFuture#delayedExecutor"
    - "org.springframework.scheduling.TaskScheduler#schedule"
    - {match: "cn.hutool.core.thread.ThreadUtil#{sleep,safeSleep}", duration: 0}
    - {match: "com.google.common.util.concurrent.Uninterruptibles#sleepUninterruptibly", duration: 0}
    - "com.google.common.util.concurrent.RateLimiter#acquire"
    - {match: "org.apache.commons.lang3.ThreadUtils#sleep", duration: 0, interruptible: true}
  duration: ["java.time.Duration#of*"]
  clock:
    - "java.lang.System#{currentTimeMillis,nanoTime}"
    - "java.time.*#now"
    - "java.time.{Clock,InstantSource}#{millis,instant}"
    - "java.util.Date#new()"
    - "java.util.Calendar#getInstance"
    - "com.google.common.base.Stopwatch#elapsed"
    - "{org.springframework.util,org.apache.commons.lang3.time}.StopWatch#get*"
    - "cn.hutool.core.date.{DateUtil,SystemClock}#{now,current,currentSeconds,date()}"
  fresh-value:
    - "java.util.UUID#randomUUID"
    - "java.lang.Math#random"
    - "java.util.{Random,SplittableRandom,random.RandomGenerator}#next*"
    - "java.util.concurrent.atomic.{AtomicInteger,AtomicLong}#{incrementAndGet,getAndIncrement,addAndGet,getAndAdd}"
    - "org.apache.commons.{lang,lang3}.RandomStringUtils#{random*,next*}"
    - "org.apache.commons.{lang.math,lang3}.RandomUtils#next*"
    - "cn.hutool.core.util.RandomUtil#random*"
    - "cn.hutool.core.util.IdUtil#{*UUID,objectId,nanoId,getSnowflakeNextId*}"
    - "cn.hutool.core.lang.{UUID,Snowflake}#{randomUUID,fastUUID,nextId*}"
    - "com.baomidou.mybatisplus.core.toolkit.IdWorker#get*"
    - "org.springframework.util.IdGenerator#generateId"
    - "com.github.f4b6a3.{ulid.UlidCreator,uuid.UuidCreator}#get{Ulid,MonotonicUlid,TimeOrdered*,TimeBased,RandomBased}"
    - "com.aventrix.jnanoid.jnanoid.NanoIdUtils#randomNanoId"
  memoises: ["java.util.Map#{computeIfAbsent,putIfAbsent}", "java.util.concurrent.atomic.AtomicReference#compareAndSet"]
  takes-next:
    - "java.util.Iterator#next"
    - "java.util.Enumeration#nextElement"
    - "java.util.Queue#{poll,take,remove()}"
    - "java.util.Deque#{pop,pollFirst,pollLast,removeFirst,removeLast}"
    - "java.util.List#{remove,removeFirst,removeLast}"
  takes-out:
    - "java.util.Collection#{remove*,retainAll,clear,poll*,pop,take*,drainTo}"
    - "java.util.Map#{remove,clear}"
    - "java.util.Iterator#remove"
  tests-empty: ["java.util.{Collection,Map}#isEmpty"]
  reads-size: ["java.util.{Collection,Map}#size", "java.lang.String#length"]
  interrupts: ["java.lang.Thread#interrupt"]
  interrupt-test: ["java.lang.Thread#{isInterrupted,interrupted}"]
  flag-read:
    - "java.util.concurrent.atomic.AtomicBoolean#get"
    - "java.util.concurrent.ExecutorService#{isShutdown,isTerminated}"
  flag-write: ["java.util.concurrent.atomic.{AtomicBoolean,AtomicReference}#{set,getAndSet,compareAndSet}"]
