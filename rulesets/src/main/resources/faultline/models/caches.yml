# Collections and caches. Whether one lives in this process shows where it is made.
types:
  com.github.benmanes.caffeine.cache.Cache: &cache {returns: {asMap: "java.util.concurrent.ConcurrentMap<$0,$1>", getIfPresent: $1}}
  com.google.common.cache.Cache: *cache
  com.github.benmanes.caffeine.cache.LoadingCache: {extends: ["com.github.benmanes.caffeine.cache.Cache<$0,$1>"]}
  com.google.common.cache.LoadingCache: {extends: ["com.google.common.cache.Cache<$0,$1>"]}
  com.github.benmanes.caffeine.cache.Caffeine: {returns: {build: com.github.benmanes.caffeine.cache.Cache, "*": com.github.benmanes.caffeine.cache.Caffeine}}
  com.google.common.cache.CacheBuilder: {returns: {build: com.google.common.cache.Cache, "*": com.google.common.cache.CacheBuilder}}
  cn.hutool.cache.impl.{TimedCache,LRUCache,LFUCache,FIFOCache,WeakCache}: {extends: [cn.hutool.cache.Cache]}
  net.jodah.expiringmap.ExpiringMap: {extends: ["java.util.concurrent.ConcurrentMap<$0,$1>"]}
  org.springframework.cache.CacheManager: {returns: {getCache: org.springframework.cache.Cache}}
  org.springframework.cache.{concurrent.ConcurrentMapCacheManager,caffeine.CaffeineCacheManager}: {extends: [org.springframework.cache.CacheManager]}
  org.springframework.data.redis.cache.RedisCacheManager: {extends: [org.springframework.cache.CacheManager]}

models:
  memory-store:
    - com.github.benmanes.caffeine.cache.*
    - com.google.common.{cache,collect}.*
    - com.google.common.hash.BloomFilter
    - cn.hutool.{cache,core.collection}.**
    - net.jodah.expiringmap.ExpiringMap
    - org.springframework.cache.{concurrent,caffeine}.*
    - java.util.{AbstractCollection,AbstractMap,Hashtable,Collections}
    - java.util.concurrent.{CopyOnWriteArrayList,ConcurrentHashMap.KeySetView,locks.ReentrantLock,locks.ReentrantReadWriteLock}
  store-access:
    - match:
        - "java.util.{Collection#contains,Map#containsKey,Map#get,Map#getOrDefault}"
        - "{com.github.benmanes.caffeine.cache,com.google.common.cache}.Cache#getIfPresent"
        - "cn.hutool.cache.Cache#{get,containsKey}"
        - "com.google.common.hash.BloomFilter#mightContain"
        - "org.springframework.cache.Cache#get"
      does: read
    - match:
        - "{com.github.benmanes.caffeine.cache,com.google.common.cache,cn.hutool.cache,org.springframework.cache}.Cache#put"
        - "java.util.{Queue#offer,Deque#addFirst,Deque#addLast,Deque#offerFirst,Deque#offerLast,Deque#push}"
      does: set
    - match: ["java.util.{Collection#add,Map#put,Map#putIfAbsent}", "com.google.common.hash.BloomFilter#put", "org.springframework.cache.Cache#putIfAbsent"]
      does: claim
    - {match: "java.util.Map#merge", does: count}
    - {match: ["java.util.{Collection,Map}#remove", "org.springframework.cache.Cache#evict"], does: remove}
  store-once:
    - "java.util.Map#computeIfAbsent"
    - "{com.github.benmanes.caffeine.cache,com.google.common.cache,org.springframework.cache}.Cache#get(*, *)"
  store-view: ["java.util.Map#computeIfAbsent", "{com.github.benmanes.caffeine.cache,com.google.common.cache}.Cache#asMap", "org.springframework.cache.CacheManager#getCache"]
