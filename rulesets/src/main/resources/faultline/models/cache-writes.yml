# The calls that replace a cached value. The types are in caches.yml and redis.yml.
models:
  cache-write:
    - "{com.github.benmanes.caffeine.cache,com.google.common.cache,cn.hutool.cache,org.springframework.cache,javax.cache,org.ehcache}.Cache#put"
    - "org.springframework.data.redis.core.{ValueOperations,ReactiveValueOperations}#{set,getAndSet}"
    - "org.springframework.data.redis.core.HashOperations#putAll"
    - "redis.clients.jedis.{Jedis,JedisPooled,JedisCluster}#{set,hmset}"
    - "{org.redisson.api.RMap,com.hazelcast.map.IMap}#{put,fastPut,set}"
    - match:
        - "org.springframework.data.redis.core.BoundValueOperations#set"
        - "org.redisson.api.RBucket#set"
        - "{com.github.benmanes.caffeine.cache,com.google.common.cache,javax.cache}.Cache#putAll"
      value: 0
    - match:
        - "org.springframework.data.redis.core.HashOperations#put"
        - "redis.clients.jedis.{Jedis,JedisPooled,JedisCluster}#{setex,psetex,hset}"
      value: -1
  cache-result: ["@org.springframework.cache.annotation.CachePut"]
