# Advice for the callback rules. Of the entries for a step, the last that fits counts.
# A mark must commit with the work: advice that says only "first" leads to a mark outside the transaction.
models:
  fix-advice:
    - match: callback-{not-idempotent,memory-dedupe}
      say: >-
        run the work in one database transaction whose first statement inserts the event's id under a unique key,
        so that the id and the work commit or roll back together. If that insert meets a duplicate, do nothing more and answer with success.
    - match: callback-{not-idempotent,memory-dedupe}
      uses: &spring [org.springframework.web, org.springframework.stereotype, org.springframework.transaction, org.springframework.kafka, org.springframework.amqp]
      say: >-
        move the work into one public `@Transactional(rollbackFor = Exception.class)` method of another bean.
        As that method's first statement, insert the event's id under a unique key, so that the id and the work commit or roll back together.
        If that insert meets a duplicate, let the transaction roll back and answer with success from here, outside it.
    - match: callback-{not-idempotent,memory-dedupe}
      uses: &jta [jakarta.transaction, javax.transaction]
      say: >-
        move the work into one public `@Transactional(rollbackOn = Exception.class)` method of another bean.
        As that method's first statement, insert the event's id under a unique key, so that the id and the work commit or roll back together.
        If that insert meets a duplicate, let the transaction roll back and answer with success from here, outside it.
    - match: callback-{not-idempotent,memory-dedupe}
      step: 2
      at: $subject
      say: >-
        unless $subject writes to that database, a rollback cannot take it back.
        Then write an outbox row in the transaction and send from the outbox, with the event's id as the idempotency key.
    - match: callback-{not-idempotent,memory-dedupe}
      step: 2
      at: $subject
      message: "(?:repeats|guards) (?:the )?(?:POST|PUT|PATCH|DELETE|\\w+ sent in)"
      say: >-
        a rollback cannot take back $subject. Write an outbox row in the transaction and send from the outbox,
        with the event's id as the idempotency key.
    - {match: "callback-{not-idempotent,memory-dedupe}", step: 2, at: $subject, message: &stored "(?:repeats|guards) the (?:insert|update|delet|save|write)", say: "keep $subject inside that transaction."}
    - match: callback-{not-idempotent,memory-dedupe}
      step: 2
      at: $subject
      message: *stored
      uses: &jpa [jakarta.persistence, javax.persistence, org.springframework.data.jpa]
      say: keep $subject inside that transaction. Store the id with `persist` and `flush`, since `save` and `merge` overwrite a row that exists.
    - {match: callback-memory-dedupe, step: 3, message: "^Only (.+) guards ", at: $1, say: "remove $1, which would turn away the redelivery of an event whose work failed."}

    - match: callback-race
      message: &race "can both pass (.+) and go on to (.+)\\.$"
      say: &claim >-
        replace $1 with a write that only one delivery can win: an update with the old status in its where clause, or an insert under a unique key.
        Go on only if it changed a row, and commit it in one transaction with the other writes.
    - {match: callback-race, message: *race, at: $1, say: *claim}
    - match: callback-race
      message: *race
      at: $1
      uses: [org.springframework.jdbc, java.sql]
      say: >-
        replace $1 with `update ... set status = ? where id = ? and status = ?`, or with an insert under a unique key.
        Go on only if it changed a row, and commit it in one transaction with the other writes.
    - match: callback-race
      message: *race
      at: $1
      uses: [com.baomidou.mybatisplus, org.apache.ibatis]
      say: >-
        replace $1 with a mapper's update that has the old status in its where clause, or with an insert under a unique key; `updateById` tests only the id.
        Go on only if it changed a row, and commit it in one transaction with the other writes.
    - match: callback-race
      message: *race
      at: $1
      uses: *jpa
      say: >-
        make $1 the first read of the row in the transaction that does the work, with `LockModeType.PESSIMISTIC_WRITE`.
        If the test is for a row that may not exist, `persist` and `flush` it under a unique key instead.

    - match: callback-marked-early
      message: &early "marked as done by (.+) before (.+) is committed"
      say: &together >-
        make $1 commit together with $2: both in one transaction, with no commit between them.
        A mark in a store that cannot join the transaction must be removed when the work fails, before the failure is answered.
    - {match: callback-marked-early, message: *early, at: $1, say: *together}
    - match: callback-marked-early
      message: "marked as done by (the (?:insert|update).+) before (.+) is committed"
      at: $1
      uses: *spring
      say: >-
        call $1 from inside the same `@Transactional(rollbackFor = Exception.class)` method as $2, without `REQUIRES_NEW`,
        and call that method through its bean.

    - match: callback-no-transaction
      message: &spans "spans (.+) and (.+), so a failure"
      say: run $1 and $2 in one transaction, and roll it back on any failure.
    - match: callback-no-transaction
      message: *spans
      uses: java.sql
      say: run $1 and $2 on one `Connection` with `setAutoCommit(false)`. Call `commit()` after the last, and `rollback()` on any failure.
    - match: callback-no-transaction
      message: *spans
      uses: *spring
      say: >-
        move $1 and $2 into one public `@Transactional(rollbackFor = Exception.class)` method of another bean.
        Catch failures outside that method, and keep requests and messages out of it.
    - match: callback-no-transaction
      message: *spans
      uses: *jta
      say: >-
        move $1 and $2 into one public `@Transactional(rollbackOn = Exception.class)` method of another bean.
        Catch failures outside that method, and keep requests and messages out of it.
    - {match: callback-no-transaction, step: 2, at: starts no transaction, say: "the annotation does nothing, since the method is called on `this`."}

    - match: callback-effect-in-transaction
      say: &outbox insert an outbox row in this transaction in place of the call that leads to $subject, and make that call from the outbox after the commit.
    - {match: callback-effect-in-transaction, at: &opened ^starts the transaction, say: *outbox}
    - match: callback-effect-in-transaction
      at: *opened
      uses: org.springframework.transaction
      say: >-
        publish an event in place of the call that leads to $subject, and make that call in a `@TransactionalEventListener`, which runs after the commit.
        If it must survive a crash, insert an outbox row in the transaction and send from there.

    - match: callback-unverified
      say: >-
        check the provider's signature over the raw body before anything else, compare with `MessageDigest.isEqual`,
        and answer 400 when it is missing or wrong.
    - match: callback-unverified
      uses: com.stripe
      member: (?i)stripe
      say: >-
        read the event with `Webhook.constructEvent(rawBody, stripeSignatureHeader, endpointSecret)` before anything else,
        and answer 400 on `SignatureVerificationException`.
    - match: callback-unverified
      uses: com.alipay.api
      member: (?i)ali(?!.*(?:wx|wechat|weixin))
      say: >-
        call `AlipaySignature.rsaCheckV1(parameters, alipayPublicKey, charset, signType)` before anything else,
        and return "failure" unless it gives true.
    - match: callback-unverified
      uses: com.github.binarywang.wxpay
      member: (?i)(?:wx|wechat|weixin)(?!.*ali)
      say: read the notice with the `parse...Result` method of `WxPayService`, give the V3 ones the `SignatureHeader`, and answer with failure on `WxPayException`.
    - match: callback-unverified
      at: this check does not stop it
      say: "make this check decide: return a failure or throw unless it passes, also when the signature or the secret is missing."

    - {match: callback-swallowed-failure, at: caught here, say: "rethrow after logging, or answer with 5xx, so that the transaction rolls back and the sender delivers again."}
    - match: callback-swallowed-failure
      at: caught here
      uses: [com.alipay.api, com.github.binarywang.wxpay, com.github.wxpay]
      say: answer with the provider's failure text, so that it delivers again. If this block lies inside the transaction, rethrow here and answer outside it.

    - {match: callback-wrong-status, at: answered here, message: ^A duplicate, say: "answer a duplicate with success, and do no work for it."}
    - {match: callback-wrong-status, at: answered here, message: retries what cannot, say: "answer $subject with 400, and keep 5xx for faults that may pass."}
    - {match: callback-wrong-status, at: answered here, message: "answer to (.+) is .* gives up", say: "answer $1 with 503, and keep 4xx for requests that can never succeed."}

  false-alarm:
    - match: callback-{not-idempotent,memory-dedupe,race}
      say: 'If a call or annotation of your own lets each event through once, name it: models: {idempotency-guard: ["TYPE#METHOD"]}'
    - match: callback-{no-transaction,marked-early}
      say: 'If a call or annotation of your own opens the transaction, name it: models: {transaction: ["TYPE#METHOD"]}'
    - match: callback-unverified
      say: 'If a call of your own checks the sender, name it: models: {signature-check: ["TYPE#METHOD"]}'
    - match: callback-swallowed-failure
      say: 'If the answer tells this sender of the failure in a word of its own, name it: models: {failure-word: [WORD]}'
