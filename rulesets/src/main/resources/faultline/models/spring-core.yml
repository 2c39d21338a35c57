types:
  org.springframework.util.MultiValueMap: {extends: ["java.util.Map<$0,java.util.List<$1>>"]}
  org.springframework.util.LinkedMultiValueMap: {extends: ["org.springframework.util.MultiValueMap<$0,$1>"]}
  org.springframework.core.task.{TaskExecutor,AsyncTaskExecutor}: {extends: [java.util.concurrent.Executor]}
  org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor: {extends: [java.util.concurrent.Executor]}
  org.springframework.context.{ApplicationContext,ConfigurableApplicationContext}:
    extends: [org.springframework.context.ApplicationEventPublisher, org.springframework.beans.factory.ListableBeanFactory]
  org.springframework.beans.factory.BeanFactory: {returns: {getBean: $class}}
  org.springframework.beans.factory.ListableBeanFactory:
    extends: [org.springframework.beans.factory.BeanFactory]
    returns: {getBeansOfType: "java.util.Map<java.lang.String,$class>"}
  org.springframework.beans.factory.ObjectProvider:
    extends: [java.lang.Iterable<$0>]
    returns: {"{getObject,getIfAvailable,getIfUnique}": $0, "{stream,orderedStream}": java.util.stream.Stream<$0>}
    lambdas: {"{ifAvailable,ifUnique}": [$0]}
  org.springframework.util.{StreamUtils,FileCopyUtils}: {returns: {copyToString: java.lang.String, copyToByteArray: "byte[]"}}

models:
  derives:
    - {match: "org.springframework.util.{StreamUtils,FileCopyUtils}#{copyToString,copyToByteArray}", from: 0}
  stores:
    - {match: "org.springframework.util.MultiValueMap#{add,set}", key: 0, value: 1}
    - {match: "org.springframework.util.MultiValueMap#{addAll,setAll}(*)", all: true}
  loads: ["org.springframework.util.MultiValueMap#getFirst"]
  copies:
    - {match: "org.springframework.util.{StreamUtils,FileCopyUtils}#copy", from: 0, to: -1}
  requires:
    - {match: "org.springframework.util.Assert#{isTrue,state,notNull,hasText,hasLength,notEmpty}", value: 0}
    - {match: "org.springframework.util.Assert#isNull", value: 0, negated: true}
  computes:
    - {match: "org.springframework.util.StringUtils#{hasText,hasLength}", as: filled}
    - {match: "org.springframework.util.{StringUtils,ObjectUtils,CollectionUtils}#isEmpty", as: filled, negated: true}
    - {match: "org.springframework.util.ObjectUtils#nullSafeEquals", as: equal}
  async: ["@org.springframework.scheduling.annotation.Async", "org.springframework.scheduling.TaskScheduler#schedule*"]
  type-token: [org.springframework.core.ParameterizedTypeReference]
  bean: ["@org.springframework.context.annotation.Bean"]
  bean-qualifier: ["@org.springframework.beans.factory.annotation.Qualifier"]
  bean-primary: ["@org.springframework.context.annotation.Primary"]
  event-publish: ["org.springframework.context.ApplicationEventPublisher#publishEvent"]
  event-listener:
    - "@org.springframework.context.event.EventListener"
    - "@org.springframework.transaction.event.TransactionalEventListener"
    - "org.springframework.context.ApplicationListener#onApplicationEvent"
