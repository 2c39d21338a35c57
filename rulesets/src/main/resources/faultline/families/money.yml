# The faults that lose money: in payment callbacks, after timeouts and in stacked retries.
extends:
  - ../models/payment-names.yml
  - ../models/payment-notices.yml
  - ../models/awaiting.yml
  - ../models/fallbacks.yml
  - ../rules/timeout-as-failure.yml
  - ../rules/retry-stacked.yml
  - ../rules/callback-outcome-ignored.yml
  - ../rules/callback-amount-unchecked.yml
  - ../rules/callback-stale-event.yml
  - ../rules/callback-acked-early.yml

roles:
  state-name:
    about: A word in the name of a state. The first entry that has one of a name's words decides.
    takes: words
    details:
      means: {about: What the state says., takes: [paid, refunded, declined, failed, error, cancelled, pending, unknown, other]}
  payment-notice:
    about: A provider's class of notices, or a call that reads such a notice.
    details:
      outcome: The field that says whether the payment succeeded.
      refund-outcome: The same for a refund.
      outcome-unless-cards: The same, where a payment by card always has.
      amount: The field that says how much was paid.
      fixed-amount: The same, where the server fixed the amount beforehand.
  payment-provider:
    about: A provider whose notices are known by two of its fields, or by one and the endpoint's name.
    takes: words
    details:
      names: The words for it in an endpoint's path or name.
      fields: The keys in its notices.
      outcome: The field that says whether the payment succeeded.
      refund-outcome: The same for a refund.
      amount: The field that says how much was paid.
  outcome-check:
    about: A call that throws unless a notice reports a success.
    details:
      if: {about: The part that must be true for it to look at the outcome., takes: parts}
      throws: The exception.
  session-builder:
    about: A call that starts the parameters of a Checkout Session.
  pending-type:
    about: A type whose objects stand for work on another thread.
  awaits:
    about: A call that waits until its receiver's work is done.
  subscribes:
    about: A call that starts a reactive chain and does not wait for it.
  releases-answer:
    about: A call by which work on another thread gives the answer, or lets the waiting thread give it.
  outcome-field:
    about: The end of the name of a notice's field that says whether the payment succeeded.
    takes: words
  outcome-hint:
    about: The end of a field's name that says so only where the code tests it.
    takes: words
  failure-field:
    about: The end of the name of a field that only a failure fills.
    takes: words
  transport-field:
    about: A field that only says that the notice itself is in order.
    takes: words
  amount-field:
    about: The end of the name of a field or column that holds a sum of money.
    takes: words
  event-type-field:
    about: The end of the name of a field that holds an event's type.
    takes: words
  sequence-field:
    about: The end of the name of a field or column by which events can be ordered.
    takes: words
  paid-time-field:
    about: The end of the name of a column that only a payment fills.
    takes: words
  event-data-field:
    about: The end of the name of a field that holds all of an event's data.
    takes: words
  wrapper-field:
    about: A property that only unwraps the field which it is read from.
    takes: words
  keyed-read-word:
    about: A word in the name of a library's method that reads the field whose name it is given.
    takes: words
  key-test:
    about: The name of a method that asks whether a field is there.
    takes: words
  payment-column-word:
    about: A word in the name of a column that holds a payment's status.
    takes: words
  booking-word:
    about: A word in the name of a method that marks an order paid.
    takes: words
  order-word:
    about: The last word in the name of a table whose status may be paid.
    takes: words
  reversal-word:
    about: A word that names a refund or a dispute.
    takes: words
  task-word:
    about: A word in the name of a table that stores work to do.
    takes: words
  inbox-word:
    about: A word in the name of a table that stores events until they are handled.
    takes: words
  signature-name-word:
    about: A word that shows a call out of sight to be about the signature alone.
    takes: words
  message-channel-word:
    about: A word in the name of a method or class that sends people messages.
    takes: words
  message-address-word:
    about: A word in the address of a request that only tells someone.
    takes: words
  sending-word:
    about: A word that shows such a name in the code to be about sending.
    takes: words
  flush-name:
    about: The name of a method that sends what has been written to a response.
    takes: words
  unsettled-event:
    about: An event type that says completed although the payment may still fail.
    takes: words
  fixed-amount-event:
    about: A part of the type of an event whose amount the server fixed.
    takes: words
  session-word:
    about: A word in the files that create Checkout Sessions.
    takes: words
  payment-methods-name:
    about: The method or key by which a Checkout Session is given its ways to pay.
    takes: words
  fallback-annotation:
    about: An annotation that gives its method, or its interface's methods, a fallback.
    details:
      method: The member that names a method of the same class.
      type: The members that name a class which implements the interface.
      recovers: {about: Whether the class's recovery methods serve where none is named., takes: flag}
  recovery-method:
    about: An annotation on such a recovery method.
  fallback-call:
    about: A call whose last argument is run, or stands in, when its receiver or its first function fails.
    details:
      only: {about: The part that names the class of the failures that it takes., takes: parts}
  wraps-last-failure:
    about: A retry that gives up with an exception of its own.
  prepares-payment:
    about: A write that creates an intent, a session or a prepay order, which charges nobody unless it is confirmed.
  success-event-word:
    about: A further word by which an event's type says success.
    takes: words
  payout-word:
    about: A word in the name of a table of money that goes out, whose amount no buyer picks.
    takes: words
  money-moving-word:
    about: A word that shows a request or an endpoint to move money.
    takes: words
  prepare-word:
    about: A word in the name of a request that only prepares a payment.
    takes: words
  confirm-word:
    about: A word that shows such a request to charge after all.
    takes: words
  cancel-word:
    about: A word in the name of a request that takes an earlier one back.
    takes: words
  give-back-word:
    about: A word in the name of a call that gives money or stock back.
    takes: words
  settle-word:
    about: A word in the name of a call out of sight that may ask the provider, or cancel there.
    takes: words
  goods-word:
    about: A word in the name of a column that counts money or stock.
    takes: words
  state-verb:
    about: A word in the name of a call out of sight that stores a state.
    takes: words
  bystander-word:
    about: A word that shows a call out of sight to keep no business state.
    takes: words
  base-url-word:
    about: A word in the name of a field that says where a request goes.
    takes: words
  server-error-word:
    about: The name of a 5xx answer.
    takes: words
  spend-word:
    about: A word in the name of a call that uses up a budget of attempts.
    takes: words
  payment-link-field:
    about: The field of an answer that says where the buyer is to pay.
    takes: words
  trade-word:
    about: A word that shows a request to order, book or issue something.
    takes: words
  payment-provider-word:
    about: A provider's name that shows a callback to be about payments.
    takes: words
