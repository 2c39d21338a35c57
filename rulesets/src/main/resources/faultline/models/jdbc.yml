# JDBC, Spring's templates and clients over it, R2DBC and Jdbi.
types:
  org.springframework.jdbc.core.JdbcTemplate: {extends: [org.springframework.jdbc.core.JdbcOperations]}
  org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate: {extends: [org.springframework.jdbc.core.namedparam.NamedParameterJdbcOperations]}
  org.springframework.jdbc.core.{JdbcOperations,namedparam.NamedParameterJdbcOperations}:
    returns:
      update: int
      queryForObject: $class
      queryForMap: java.util.Map<java.lang.String,java.lang.Object>
      queryForList: java.util.List
      query: java.util.List
    lambdas: {"{query,queryForObject}": [java.sql.ResultSet], update: [java.sql.Connection]}
  org.springframework.jdbc.core.namedparam.MapSqlParameterSource: {returns: {addValue: this}}
  org.springframework.jdbc.core.simple.JdbcClient: {returns: {sql: org.springframework.jdbc.core.simple.JdbcClient.StatementSpec}}
  org.springframework.jdbc.core.simple.JdbcClient.StatementSpec:
    returns: {"{param,params,paramSource}": this, update: int, query: org.springframework.jdbc.core.simple.JdbcClient.MappedQuerySpec<$class>}
  org.springframework.jdbc.core.simple.JdbcClient.MappedQuerySpec: {returns: {single: $0, optional: java.util.Optional<$0>, list: java.util.List<$0>}}
  org.springframework.r2dbc.core.DatabaseClient: {returns: {sql: org.springframework.r2dbc.core.DatabaseClient.GenericExecuteSpec}}
  org.springframework.r2dbc.core.DatabaseClient.GenericExecuteSpec:
    returns: {"{bind,bindNull}": this, then: reactor.core.publisher.Mono, "{fetch,map}": org.springframework.r2dbc.core.FetchSpec}
  org.springframework.r2dbc.core.FetchSpec: {returns: {"{rowsUpdated,one,first}": reactor.core.publisher.Mono, all: reactor.core.publisher.Flux}}
  org.jdbi.v3.core.Jdbi:
    returns: {open: org.jdbi.v3.core.Handle, onDemand: $class}
    lambdas: {"{useHandle,withHandle,useTransaction,inTransaction}": [org.jdbi.v3.core.Handle]}
  org.jdbi.v3.core.Handle:
    returns: {createUpdate: org.jdbi.v3.core.statement.Update, createQuery: org.jdbi.v3.core.statement.Query, execute: int, attach: $class}
    lambdas: {"{useTransaction,inTransaction}": [org.jdbi.v3.core.Handle]}
  org.jdbi.v3.core.statement.Update: {returns: {"{bind,bindBean,bindMap,bindList}": this, execute: int}}
  org.jdbi.v3.core.statement.Query: {returns: {"{bind,bindBean,bindMap,bindList}": this, "{mapTo,mapToBean}": org.jdbi.v3.core.result.ResultIterable<$class>}}
  org.jdbi.v3.core.result.ResultIterable: {returns: {"{one,first}": $0, "{findOne,findFirst}": java.util.Optional<$0>, list: java.util.List<$0>}}
  org.springframework.dao.DataAccessException: {extends: [java.lang.RuntimeException]}
  org.springframework.dao.{NonTransientDataAccessException,TransientDataAccessException}: {extends: [org.springframework.dao.DataAccessException]}
  org.springframework.dao.{DataIntegrityViolationException,DataAccessResourceFailureException,IncorrectResultSizeDataAccessException}:
    extends: [org.springframework.dao.NonTransientDataAccessException]
  org.springframework.dao.DuplicateKeyException: {extends: [org.springframework.dao.DataIntegrityViolationException]}
  org.springframework.dao.EmptyResultDataAccessException: {extends: [org.springframework.dao.IncorrectResultSizeDataAccessException]}

models:
  db-statement:
    - {match: "java.sql.Statement#{executeUpdate,executeLargeUpdate,execute,executeBatch}", sql: 0}
    - {match: "java.sql.Statement#executeQuery", sql: 0, does: read}
    - {match: "org.springframework.jdbc.core.{JdbcOperations,namedparam.NamedParameterJdbcOperations}#{update,batchUpdate,execute}", sql: 0, values: 1..}
    - {match: "org.springframework.jdbc.core.{JdbcOperations,namedparam.NamedParameterJdbcOperations}#query*", sql: 0, values: 1.., does: read}
    - "org.springframework.jdbc.core.simple.JdbcClient.StatementSpec#update"
    - {match: "org.springframework.jdbc.core.simple.JdbcClient.StatementSpec#query", does: read}
    - "org.springframework.r2dbc.core.DatabaseClient.GenericExecuteSpec#{fetch,then}"
    - {match: "org.springframework.r2dbc.core.DatabaseClient.GenericExecuteSpec#map", does: read}
    - {match: "org.jdbi.v3.core.Handle#execute", sql: 0, values: 1..}
    - "org.jdbi.v3.core.statement.Update#{execute,executeAndReturnGeneratedKeys}"
    - {match: "org.jdbi.v3.core.statement.Query#map*", does: read}
  db-prepare:
    - "java.sql.Connection#{prepareStatement,prepareCall}"
    - "org.springframework.jdbc.core.simple.JdbcClient#sql"
    - "org.springframework.r2dbc.core.DatabaseClient#sql"
    - "org.jdbi.v3.core.Handle#{createUpdate,createQuery}"
  db-parameter:
    - {match: "org.jdbi.v3.core.statement.{Update,Query}#{bind,bindBean}", first: 0}
    - "java.sql.PreparedStatement#set*"
    - "org.springframework.jdbc.core.simple.JdbcClient.StatementSpec#param"
    - {match: "org.springframework.jdbc.core.simple.JdbcClient.StatementSpec#{params,paramSource}", positional: true}
    - {match: "org.springframework.r2dbc.core.DatabaseClient.GenericExecuteSpec#bind", first: 0}
  db-query:
    - "@org.jdbi.v3.sqlobject.statement.{SqlUpdate,SqlBatch}"
    - {match: ["@org.jdbi.v3.sqlobject.statement.SqlQuery", "@ch.digitalfondue.npjt.Query"], does: read}
  duplicate-key-error:
    - org.springframework.dao.{DuplicateKeyException,DataIntegrityViolationException}
    - java.sql.SQLIntegrityConstraintViolationException
    - "{software.amazon.awssdk.services.dynamodb,com.amazonaws.services.dynamodbv2}.model.ConditionalCheckFailedException"
  database-error:
    - org.springframework.dao.DataAccessResourceFailureException
    - java.sql.SQLTransientConnectionException
  stores:
    - {match: "org.springframework.jdbc.core.namedparam.MapSqlParameterSource#addValue", key: 0, value: 1}
  loads: ["java.sql.ResultSet#{getString,getInt,getLong,getBoolean,getObject,getTimestamp,getBigDecimal}"]
  transaction-begin: [{match: "java.sql.Connection#setAutoCommit", when: "false"}]
  transaction-commit: ["java.sql.Connection#commit"]
  adds-up:
    - "java.math.{BigDecimal,BigInteger}#{add,subtract}"
    - "java.lang.Math#{addExact,subtractExact,incrementExact,decrementExact}"
    - "java.time.*#{plus*,minus*}"
  unrepeatable:
    - "java.util.UUID#randomUUID"
    - "java.lang.System#{currentTimeMillis,nanoTime}"
    - "java.time.*#now"
    - "java.util.Date#new()"
    - "java.util.Random#next*"
    - "cn.hutool.core.util.{IdUtil,RandomUtil}#*"
    - "com.baomidou.mybatisplus.core.toolkit.IdWorker#*"
  duplicate-key-code: ["23505", "23000", "1062", "2627", Duplicate entry]
