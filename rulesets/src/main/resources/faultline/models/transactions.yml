# The transactions of Spring, Jakarta and other frameworks.
types:
  org.springframework.transaction.support.TransactionTemplate: {extends: [org.springframework.transaction.support.TransactionOperations]}
  org.springframework.jdbc.datasource.DataSourceTransactionManager: {extends: [org.springframework.transaction.PlatformTransactionManager]}
  org.springframework.transaction.support.TransactionSynchronizationAdapter: {extends: [org.springframework.transaction.support.TransactionSynchronization]}
  io.quarkus.narayana.jta.QuarkusTransaction:
    returns: {"{joiningExisting,requiringNew,disallowingExisting,suspendingExisting,runner}": io.quarkus.narayana.jta.TransactionRunnerOptions}
  io.quarkus.narayana.jta.TransactionRunnerOptions: {extends: [io.quarkus.narayana.jta.TransactionRunner], returns: {"{timeout,exceptionHandler}": this}}

models:
  transaction:
    - "@org.springframework.transaction.annotation.Transactional"
    - "@{javax,jakarta}.transaction.Transactional"
    - "@{javax,jakarta}.ejb.{Stateless,Stateful,TransactionAttribute}"
    - "@com.baomidou.dynamic.datasource.annotation.DSTransactional"
    - "@{io.seata,org.apache.seata}.spring.annotation.GlobalTransactional"
    - "@io.micronaut.transaction.annotation.Transactional"
    - "@io.dropwizard.hibernate.UnitOfWork"
    - "org.springframework.transaction.support.TransactionOperations#{execute,executeWithoutResult}"
    - "org.springframework.transaction.reactive.TransactionalOperator#{execute,transactional}"
    - "@com.google.inject.persist.Transactional"
    - "io.micronaut.transaction.TransactionOperations#{execute,executeWrite}"
    - "io.quarkus.narayana.jta.{TransactionRunner,QuarkusTransaction}#{run,call}"
    - "org.jdbi.v3.core.{Jdbi,Handle}#{useTransaction,inTransaction}"
    - "@org.jdbi.v3.sqlobject.transaction.Transaction"
  transaction-begin:
    - "org.springframework.transaction.PlatformTransactionManager#getTransaction"
    - "{javax,jakarta}.transaction.UserTransaction#begin"
    - "io.quarkus.narayana.jta.QuarkusTransaction#begin"
  transaction-commit:
    - "org.springframework.transaction.PlatformTransactionManager#commit"
    - "{javax,jakarta}.transaction.UserTransaction#commit"
    - "io.quarkus.narayana.jta.QuarkusTransaction#commit"
  new-transaction-word: [requiresNew, requiringNew, requireNew]
  no-transaction-word: [notSupported, suspendingExisting, suspendExisting]
  transaction-active:
    - "org.springframework.transaction.support.TransactionSynchronizationManager#{isSynchronizationActive,isActualTransactionActive}"
  transaction-runner: ["org.springframework.transaction.{PlatformTransactionManager,support.TransactionOperations,reactive.TransactionalOperator}"]
  transaction-weaver: [org.springframework.transaction.interceptor.TransactionInterceptor]
  after-commit:
    - "@org.springframework.transaction.event.TransactionalEventListener"
    - "org.springframework.transaction.support.TransactionSynchronization#{afterCommit,afterCompletion}"
  runs:
    - "io.micronaut.transaction.TransactionOperations#{execute,executeRead,executeWrite}"
    - "io.quarkus.narayana.jta.{TransactionRunner,QuarkusTransaction}#{run,call}"
    - "org.springframework.transaction.support.TransactionOperations#{execute,executeWithoutResult}"
    - "org.jdbi.v3.core.{Jdbi,Handle}#{useHandle,withHandle,useTransaction,inTransaction}"
  same:
    - {match: "org.jdbi.v3.core.{Jdbi,Handle}#{withHandle,inTransaction}", from: lambda}
    - {match: "org.springframework.transaction.support.TransactionOperations#execute", from: lambda}
    - {match: "io.quarkus.narayana.jta.{TransactionRunner,QuarkusTransaction}#call", from: lambda}
