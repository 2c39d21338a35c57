# jOOQ. Its many step types are folded into Query and ResultQuery, which they all extend.
types:
  org.jooq.Configuration: {returns: {dsl: org.jooq.DSLContext}}
  org.jooq.impl.DSL: {returns: {using: org.jooq.DSLContext}}
  org.jooq.DSLContext:
    returns:
      "{update,insertInto,deleteFrom,delete,query}": org.jooq.Query
      "{select,selectFrom,selectOne,selectCount,selectDistinct}": org.jooq.ResultQuery
      "{execute,fetchCount}": int
      fetchExists: boolean
    lambdas: {"{transaction,transactionResult}": [org.jooq.Configuration]}
  org.jooq.Query:
    returns:
      "{set,setNull,from,where,and,or,values,columns,join,leftJoin,on,orderBy,limit,forUpdate,returning}": this
      "{onConflict,doNothing,doUpdate,onConflictDoNothing,onDuplicateKeyIgnore,onDuplicateKeyUpdate}": this
      execute: int
  org.jooq.ResultQuery: {extends: [org.jooq.Query], returns: {"{fetchOptional,fetchOptionalInto}": java.util.Optional}}
  org.jooq.exception.DataAccessException: {extends: [java.lang.RuntimeException]}
  org.jooq.exception.IntegrityConstraintViolationException: {extends: [org.jooq.exception.DataAccessException]}

models:
  db-statement:
    - {match: "org.jooq.Query#execute", built: true}
    - {match: "org.jooq.*#{fetch,fetchOne,fetchAny,fetchSingle,fetchOptional,fetchInto,fetchOneInto,fetchOptionalInto}", built: true, does: read}
    - {match: "org.jooq.DSLContext#{fetch,fetchOne,fetchAny,fetchSingle,fetchOptional,fetchExists,fetchCount,fetchValue}", built: true, sql: 0, values: 1.., does: read}
    - {match: "org.jooq.DSLContext#execute", sql: 0, values: 1..}
  db-prepare: ["org.jooq.DSLContext#query"]
  db-step:
    - {match: "org.jooq.DSLContext#insertInto", as: insert, table: true}
    - {match: "org.jooq.DSLContext#update", as: update, table: true}
    - {match: "org.jooq.DSLContext#{delete,deleteFrom}", as: delete, table: true}
    - {match: ["org.jooq.*#from", "org.jooq.DSLContext#{selectFrom,fetchExists,fetchCount}", "org.jooq.DSLContext#{fetchOne,fetchAny,fetchSingle,fetchOptional}(*, *)"], table: true}
    - {match: "org.jooq.DSLContext#{select,selectDistinct}", as: select}
    - {match: "org.jooq.*#columns", as: columns}
    - {match: "org.jooq.*#values", as: values}
    - {match: "org.jooq.*#{doNothing,onConflictDoNothing,onDuplicateKeyIgnore}", as: skip-duplicates}
    - {match: "org.jooq.*#{doUpdate,onDuplicateKeyUpdate}", as: upsert}
    - {match: "org.jooq.*#forUpdate", as: lock}
  db-clause:
    - {match: "org.jooq.*#{where,and}", as: predicate}
    - {match: "org.jooq.*#set(*, *)", as: set}
  db-arithmetic: [plus, add, minus, sub, subtract]
  db-call:
    - {match: "org.jooq.UpdatableRecord#{store,merge}", does: save}
    - {match: "org.jooq.UpdatableRecord#update", does: update}
    - {match: "org.jooq.UpdatableRecord#delete", does: delete}
    - {match: "org.jooq.TableRecord#insert", does: insert}
  duplicate-key-error: [org.jooq.exception.IntegrityConstraintViolationException]
  transaction: ["org.jooq.DSLContext#{transaction,transactionResult}"]
  runs: ["org.jooq.DSLContext#{transaction,transactionResult}"]
  same: [{match: "org.jooq.DSLContext#transactionResult", from: lambda}]
