# JPA, Hibernate, Spring Data and Panache.
types:
  javax.persistence.EntityManager:
    returns:
      "{find,getReference}": $class
      "{createQuery,createNativeQuery,createNamedQuery}": javax.persistence.Query<$class>
      getCriteriaBuilder: javax.persistence.criteria.CriteriaBuilder
      getTransaction: javax.persistence.EntityTransaction
  jakarta.persistence.EntityManager:
    returns:
      "{find,getReference}": $class
      "{createQuery,createNativeQuery,createNamedQuery}": jakarta.persistence.Query<$class>
      getCriteriaBuilder: jakarta.persistence.criteria.CriteriaBuilder
      getTransaction: jakarta.persistence.EntityTransaction
  org.hibernate.Session: {extends: [jakarta.persistence.EntityManager], returns: {get: $class}}
  org.hibernate.SessionFactory: {returns: {"{getCurrentSession,openSession}": org.hibernate.Session}}
  "{javax,jakarta}.persistence.Query":
    returns:
      "{setParameter,setLockMode,setMaxResults,setHint}": this
      "{getSingleResult,getSingleResultOrNull}": $0
      getResultList: java.util.List<$0>
      getResultStream: java.util.stream.Stream<$0>
      executeUpdate: int
  javax.persistence.TypedQuery: {extends: ["javax.persistence.Query<$0>"]}
  jakarta.persistence.TypedQuery: {extends: ["jakarta.persistence.Query<$0>"]}
  javax.persistence.criteria.CriteriaBuilder: {returns: {createCriteriaUpdate: javax.persistence.criteria.CriteriaUpdate<$class>}}
  jakarta.persistence.criteria.CriteriaBuilder: {returns: {createCriteriaUpdate: jakarta.persistence.criteria.CriteriaUpdate<$class>}}
  "{javax,jakarta}.persistence.criteria.{CriteriaUpdate,CriteriaQuery}": {returns: {"{set,where,select}": this}}
  "{javax,jakarta}.persistence.PersistenceException": {extends: [java.lang.RuntimeException]}
  javax.persistence.EntityExistsException: {extends: [javax.persistence.PersistenceException]}
  jakarta.persistence.EntityExistsException: {extends: [jakarta.persistence.PersistenceException]}
  org.springframework.data.repository.CrudRepository:
    extends: ["org.springframework.data.repository.Repository<$0,$1>"]
    returns: {findById: java.util.Optional<$0>, existsById: boolean, "{save,saveAndFlush,getReferenceById,getById,getOne}": $0, "{findAll,findAllById}": java.util.List<$0>}
  org.springframework.data.{repository.ListCrudRepository,repository.PagingAndSortingRepository,jpa.repository.JpaRepository,mongodb.repository.MongoRepository}:
    extends: ["org.springframework.data.repository.CrudRepository<$0,$1>"]
  org.springframework.data.repository.reactive.ReactiveCrudRepository:
    extends: ["org.springframework.data.repository.Repository<$0,$1>"]
    returns: {"{findById,save}": reactor.core.publisher.Mono<$0>, existsById: reactor.core.publisher.Mono<java.lang.Boolean>}
  org.springframework.data.{r2dbc.repository.R2dbcRepository,mongodb.repository.ReactiveMongoRepository}:
    extends: ["org.springframework.data.repository.reactive.ReactiveCrudRepository<$0,$1>"]
  org.springframework.data.mongodb.core.MongoTemplate: {extends: [org.springframework.data.mongodb.core.MongoOperations]}
  org.springframework.data.mongodb.core.MongoOperations: {returns: {"{findOne,findById,findAndModify}": $class}}
  org.springframework.data.mongodb.core.query.Query: {returns: {query: org.springframework.data.mongodb.core.query.Query, addCriteria: this}}
  org.springframework.data.mongodb.core.query.Update: {returns: {update: org.springframework.data.mongodb.core.query.Update, "{set,inc}": this}}
  io.quarkus.hibernate.orm.panache.PanacheRepository: {extends: ["io.quarkus.hibernate.orm.panache.PanacheRepositoryBase<$0>"]}
  io.quarkus.hibernate.orm.panache.PanacheRepositoryBase:
    returns: {findById: $0, findByIdOptional: java.util.Optional<$0>, find: io.quarkus.hibernate.orm.panache.PanacheQuery<$0>, update: int, count: long}
  io.quarkus.hibernate.orm.panache.PanacheEntity: {extends: [io.quarkus.hibernate.orm.panache.PanacheEntityBase]}
  io.quarkus.hibernate.orm.panache.PanacheEntityBase:
    returns: {findByIdOptional: java.util.Optional, find: io.quarkus.hibernate.orm.panache.PanacheQuery, update: int, count: long}
  io.quarkus.hibernate.orm.panache.PanacheQuery:
    returns: {"{firstResult,singleResult}": $0, "{firstResultOptional,singleResultOptional}": java.util.Optional<$0>, list: java.util.List<$0>, withLock: this}

models:
  db-statement:
    - "{javax,jakarta}.persistence.Query#executeUpdate"
    - {match: "{javax,jakarta}.persistence.Query#{getSingleResult*,getResult*}", does: read}
  db-prepare: ["{javax,jakarta}.persistence.EntityManager#{createQuery,createNativeQuery,createNamedQuery}"]
  db-parameter: ["{javax,jakarta}.persistence.Query#setParameter"]
  db-call:
    - {match: ["{javax,jakarta}.persistence.EntityManager#{find,getReference,lock}", "org.hibernate.Session#get"], does: read}
    - {match: "{javax,jakarta}.persistence.EntityManager#refresh", does: read, reloads: 0}
    - {match: ["{javax,jakarta}.persistence.EntityManager#persist", "org.hibernate.Session#save"], does: insert}
    - {match: ["{javax,jakarta}.persistence.EntityManager#merge", "org.hibernate.Session#saveOrUpdate"], does: save}
    - {match: "org.hibernate.Session#update", does: update}
    - {match: "{javax,jakarta}.persistence.EntityManager#remove", does: delete}
    - {match: "org.springframework.data.mongodb.core.MongoOperations#{updateFirst,updateMulti,findAndModify}", does: update}
    - {match: "org.springframework.data.mongodb.core.MongoOperations#get*", does: nothing}
    - {match: "io.quarkus.hibernate.orm.panache.{PanacheRepositoryBase,PanacheEntityBase}#get*", does: nothing}
  db-repository:
    - org.springframework.data.repository.Repository
    - org.springframework.data.mongodb.core.MongoOperations
    - io.quarkus.hibernate.orm.panache.{PanacheRepositoryBase,PanacheEntityBase}
    - "@org.springframework.stereotype.Repository"
  db-verb:
    - {match: [find, get, select, read, query, search, load, list, page, exists, count, stream, lock], does: read}
    - {match: [insert, persist, add, create], does: insert}
    - {match: [update, modify], does: update}
    - {match: [delete, remove], does: delete}
    - {match: save, does: save}
    - {match: upsert, does: upsert}
  db-query:
    - {match: "@org.springframework.data.{jpa.repository,jdbc.repository.query,r2dbc.repository}.Query", does: read}
  db-criteria:
    - "{javax,jakarta}.persistence.criteria.{CriteriaUpdate,CriteriaQuery}"
    - org.springframework.data.mongodb.core.query.{Query,Update}
  db-clause:
    - match:
        - "{javax,jakarta}.persistence.criteria.{CriteriaUpdate,CriteriaQuery}#where"
        - "org.springframework.data.mongodb.core.query.Query#{new,query,addCriteria}"
      as: predicate
    - {match: ["{javax,jakarta}.persistence.criteria.CriteriaUpdate#set", "org.springframework.data.mongodb.core.query.Update#{set,update}"], as: set}
    - {match: "org.springframework.data.mongodb.core.query.Update#inc", as: increment}
  db-table: ["@{javax,jakarta}.persistence.{Table,Entity}", "@org.springframework.data.{relational,mongodb}.core.mapping.{Table,Document}"]
  db-managed: ["@{javax,jakarta}.persistence.{Entity,MappedSuperclass,Embeddable}"]
  db-embedded: ["@{javax,jakarta}.persistence.Embeddable"]
  db-id: ["@{javax,jakarta}.persistence.{Id,EmbeddedId}", "@org.springframework.data.annotation.Id"]
  db-generated: ["@{javax,jakarta}.persistence.GeneratedValue"]
  db-version: ["@{javax,jakarta}.persistence.Version", "@org.springframework.data.annotation.Version"]
  db-always-new: [org.springframework.data.domain.Persistable]
  db-unique:
    - "@{javax,jakarta}.persistence.UniqueConstraint"
    - "@org.hibernate.annotations.NaturalId"
    - {match: ["@{javax,jakarta}.persistence.{Column,JoinColumn,Index}", "@org.springframework.data.mongodb.core.index.Indexed"], when: unique}
  db-lock: ["@org.springframework.data.jpa.repository.Lock", "@org.springframework.data.relational.repository.Lock"]
  db-lock-mode: [PESSIMISTIC_WRITE, PESSIMISTIC_READ, PESSIMISTIC_FORCE_INCREMENT]
  duplicate-key-error: ["{javax,jakarta}.persistence.EntityExistsException", org.hibernate.exception.ConstraintViolationException]
  database-error: ["{javax,jakarta}.persistence.PersistenceException"]
  transaction-begin: ["{javax,jakarta}.persistence.EntityTransaction#begin", "org.hibernate.Session#beginTransaction"]
  transaction-commit: ["{javax,jakarta}.persistence.EntityTransaction#commit", "org.hibernate.Transaction#commit"]
