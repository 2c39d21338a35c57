# The faults that lose money: in payment callbacks, after timeouts and in stacked retries.
extends:
  - ../models/payment-names.yml
  - ../models/payment-notices.yml
  - ../models/awaiting.yml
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
