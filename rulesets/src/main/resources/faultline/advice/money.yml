# Advice for the rules on money. Of the entries for a step, the last that fits counts.
models:
  fix-advice:
    - match: timeout-as-failure
      message: "After a timeout of (.+), which may have gone through"
      say: >-
        tell a timeout of $1 from a refusal. After a timeout, store the outcome as unknown and undo nothing.
        Settle it later by asking the provider for the state, or by sending again with the same idempotency key.
    - match: retry-stacked
      message: "since (.+) repeats what (.+) already retries"
      say: "retry in one layer only: remove $1, or let it stop on the failure with which $2 gives up."
    - {match: retry-stacked, step: 2, at: ^retried again by, say: "the inner retry can stay as it is."}

    - match: callback-outcome-ignored
      message: "outcome field (\\S+), and (.+) whatever that says"
      say: >-
        go on to book the payment only if the notice's $1 has the provider's value for success.
        Answer any other notice with success too, so that it is not delivered again.
    - match: callback-amount-unchecked
      message: "the notice's (\\S+) with a stored amount"
      say: >-
        before anything is booked, load the order and compare its amount and currency with the notice's $1, in the same unit.
        Compare decimals with `compareTo`, not `equals`. If they differ, book nothing and record the notice for review.
    - match: callback-stale-event
      say: &stale put the statuses that this event may replace into the update's where clause, and answer with success also when no row changed.
    - {match: callback-stale-event, message: "undo a payment: (.+) with no test", at: $1, say: *stale}
    - match: callback-acked-early
      say: &acked do the work before answering, and answer with a failure if it fails. Or commit the event to an inbox table before answering, and work from there.
    - {match: callback-acked-early, at: ^the answer does not wait, say: *acked}

  false-alarm:
    - match: callback-outcome-ignored
      say: 'If a call of your own throws unless the notice reports a success, name it: models: {outcome-check: ["TYPE#METHOD"]}'
    - match: callback-acked-early
      say: 'If a call of your own waits for the work, name it: models: {awaits: ["TYPE#METHOD"]}'
