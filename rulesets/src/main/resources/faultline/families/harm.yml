# Harm: the words by which findings are ranked. They decide no finding.
roles:
  money-word:
    about: A word in a request, table, class or method that shows a fault there to put money at stake.
    takes: words
    details: {unless: The words beside which it means something else.}
  example-word:
    about: A word in a folder's name, or the last word of a class's, that marks example code.
    takes: words
  debug-level:
    about: The name of a logger's method whose level is usually off in production.
    takes: words

models:
  money-word:
    - {match: [pay, pays, payment, payments, paid, prepay, payout, payouts, refund, refunds, recharge, topup, withdraw, withdrawal]}
    - {match: [charge, charges, debit, wallet, wallets, ledger, invoice, invoices, billing, settlement, purchase, purchases, money, funds, trade]}
    - {match: [alipay, wxpay, wechatpay, unionpay, stripe, paypal, adyen, mollie, braintree]}
    - {match: [transfer, transfers], unless: [file, files, data, encoding, upload, download, owner, chat]}
    - {match: [balance, balances], unless: [load]}
    - {match: [checkout], unless: [git, svn, branch]}
  example-word: [example, examples, samples, demo, demos, tutorial, quickstart, playground]
  debug-level: [debug, debugf, debugv, trace, tracef, tracev, fine, finer, finest, atDebug, atTrace, atFine, atFiner, atFinest]
