# What makes Spring hand a Kafka or RabbitMQ message to its listener again.
types:
  org.springframework.kafka.config.ConcurrentKafkaListenerContainerFactory: {extends: [org.springframework.kafka.config.AbstractKafkaListenerContainerFactory]}
  org.springframework.kafka.listener.DefaultErrorHandler: {extends: [org.springframework.kafka.listener.ExceptionClassifier]}
  org.springframework.kafka.support.ExponentialBackOffWithMaxRetries: {extends: [org.springframework.util.backoff.ExponentialBackOff]}
  org.springframework.kafka.retrytopic.RetryTopicConfigurationBuilder:
    returns: {newInstance: org.springframework.kafka.retrytopic.RetryTopicConfigurationBuilder, create: org.springframework.kafka.retrytopic.RetryTopicConfiguration, "*": this}
  org.springframework.amqp.rabbit.config.{Simple,Direct}RabbitListenerContainerFactory:
    extends: [org.springframework.amqp.rabbit.config.BaseRabbitListenerContainerFactory]
  org.springframework.amqp.rabbit.config.RetryInterceptorBuilder:
    returns: {"{stateless,stateful}": org.springframework.amqp.rabbit.config.RetryInterceptorBuilder, build: org.aopalliance.intercept.MethodInterceptor, "*": this}

models:
  same:
    - "org.springframework.{kafka.retrytopic.RetryTopicConfigurationBuilder#create,amqp.rabbit.config.RetryInterceptorBuilder#build}"
  retry-annotation:
    - match: "@org.springframework.kafka.annotation.RetryableTopic"
      fixed-calls: 3
      waits: true
      default-on: java.lang.Exception
      causes: true
      calls: attempts
      time-limit: timeout
      retry-on: include
      give-up-on: exclude
      opaque: [includeNames, excludeNames]
  redelivered-listener:
    - match: "@org.springframework.kafka.annotation.KafkaListener"
      broker: Kafka
      default-factory: kafkaListenerContainerFactory
      replaced-by: org.springframework.kafka.annotation.RetryableTopic
    - {match: "@org.springframework.amqp.rabbit.annotation.RabbitListener", broker: RabbitMQ, default-factory: rabbitListenerContainerFactory}
  redelivery:
    - {match: "org.springframework.kafka.listener.DefaultErrorHandler#new", broker: Kafka, as-bean: default-factory}
    - {match: "org.springframework.kafka.retrytopic.RetryTopicConfigurationBuilder#{new,newInstance}", broker: Kafka, as-bean: all}
    - {match: "org.springframework.amqp.rabbit.config.RetryInterceptorBuilder#{stateless,stateful}", broker: RabbitMQ}
  redelivery-install:
    - "org.springframework.kafka.config.AbstractKafkaListenerContainerFactory#setCommonErrorHandler"
    - "org.springframework.amqp.rabbit.config.BaseRabbitListenerContainerFactory#setAdviceChain"
  redelivery-topics:
    - {match: "org.springframework.kafka.retrytopic.RetryTopicConfigurationBuilder#includeTopic{,s}", includes: true}
    - "org.springframework.kafka.retrytopic.RetryTopicConfigurationBuilder#excludeTopic{,s}"
  redelivery-setting:
    - {match: spring.kafka.retry.topic, broker: Kafka, calls: attempts, default-calls: 3, all-factories: true}
    - {match: "spring.rabbitmq.listener.{simple,direct}.retry", broker: RabbitMQ, calls: max-attempts, retries: max-retries, default-calls: 3}
  retry-setting:
    - {match: "org.springframework.kafka.listener.DefaultErrorHandler#new", fixed-calls: 10, waits: false, default-on: java.lang.Exception, causes: true}
    - match: "org.springframework.kafka.listener.DefaultErrorHandler#new(BackOff)"
      fixed-calls: unknown
      waits: unknown
      default-on: java.lang.Exception
      causes: true
      nearest-class: true
      strategy: 0
    - match: "org.springframework.kafka.listener.DefaultErrorHandler#new(*, *, ..)"
      fixed-calls: unknown
      waits: unknown
      default-on: java.lang.Exception
      causes: true
      nearest-class: true
      strategy: 1
    - {match: "org.springframework.kafka.listener.ExceptionClassifier#addNotRetryableExceptions", give-up-on: arguments}
    - {match: "org.springframework.kafka.listener.ExceptionClassifier#addRetryableExceptions", also-retry-on: arguments}
    - {match: "org.springframework.kafka.listener.ExceptionClassifier#defaultFalse", only-listed: true}
    - {match: "org.springframework.kafka.listener.ExceptionClassifier#setClassifications", opaque: 0}
    - {match: "org.springframework.kafka.support.ExponentialBackOffWithMaxRetries#new", retries: 0, waits: true}
    - match: "org.springframework.kafka.retrytopic.RetryTopicConfigurationBuilder#{new,newInstance}"
      fixed-calls: 3
      waits: true
      default-on: java.lang.Exception
      causes: true
    - {match: "org.springframework.kafka.retrytopic.RetryTopicConfigurationBuilder#maxAttempts", calls: 0}
    - {match: "org.springframework.kafka.retrytopic.RetryTopicConfigurationBuilder#timeoutAfter", time-limit: 0}
    - {match: "org.springframework.kafka.retrytopic.RetryTopicConfigurationBuilder#noBackoff", waits: false}
    - {match: "org.springframework.kafka.retrytopic.RetryTopicConfigurationBuilder#retryOn", retry-on: 0}
    - {match: "org.springframework.kafka.retrytopic.RetryTopicConfigurationBuilder#notRetryOn", give-up-on: 0}
    - match: "org.springframework.amqp.rabbit.config.RetryInterceptorBuilder#{stateless,stateful}"
      fixed-calls: 3
      waits: false
      default-on: java.lang.Exception
    - {match: "org.springframework.amqp.rabbit.config.RetryInterceptorBuilder#maxAttempts", calls: 0}
    - {match: "org.springframework.amqp.rabbit.config.RetryInterceptorBuilder#backOffOptions", wait: 0}
    - {match: "org.springframework.amqp.rabbit.config.RetryInterceptorBuilder#backOffPolicy", waits: true, strategy: 0}
    - {match: "org.springframework.amqp.rabbit.config.RetryInterceptorBuilder#{retryPolicy,retryOperations}", policy: 0}
