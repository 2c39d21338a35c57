# The libraries that only compute, convert or measure, and the calls of the JDK that may do anything.
models:
  inert:
    - "{com.fasterxml.jackson,tools.jackson,com.google.gson,com.alibaba.fastjson,com.alibaba.fastjson2,org.json,net.sf.json}.**"
    - "{javax,jakarta}.{xml,json,crypto,validation,inject,servlet}.**"
    - "{org.w3c.dom,org.xml.sax,org.dom4j,org.jdom,org.jdom2,com.thoughtworks.xstream,org.joda.time,org.bouncycastle}.**"
    - "org.apache.commons.{lang,lang3,text,codec,collections,collections4,beanutils,validator}.**"
    - "org.apache.commons.io.IOUtils"
    - "cn.hutool.{core,json,crypto}.**"
    - "com.google.common.{base,collect,graph,hash,primitives,util.concurrent}.*"
    - "org.springframework.{util,core,beans,http,validation}.**"
    - "{org.modelmapper,org.dozer,org.mybatis.dynamic.sql,com.samskivert.mustache,com.github.mustachejava,freemarker,org.thymeleaf,org.apache.velocity}.**"
    - {match: "{org.slf4j,io.micrometer,com.codahale.metrics,io.prometheus,io.opentelemetry}.**", results: true}
    - "org.apache.curator.framework.recipes.locks.*#release"
    - "@org.mapstruct.Mapper"
  may-change-state:
    - "java.lang.reflect.Method#invoke"
    - "java.lang.{ProcessBuilder#start,Runtime#exec}"
    - "java.nio.file.Files#{write,writeString}"
  change-verb: [save, insert, update, upsert, delete, persist, store, execute, exec, submit, send, publish, post, emit, dispatch, enqueue, produce,
    schedule, trigger, fire, invoke, upload, charge, capture, refund, transfer, pay, credit, debit, incr, increment, decrement]
  asking-verb: [get, is, has, find, load, read, list, query, select, fetch, count, exists, contains, parse, convert, to, as, of, from, format, build,
    map, match, matches, resolve, encode, decode, decrypt, encrypt, serialize, deserialize, sign, compute, calculate, render, "new", next, generate,
    compare, equals, hash, name, ordinal, value]
