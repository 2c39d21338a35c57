# Alipay's SDK has one call for everything; the class of the request names the operation.
types:
  com.alipay.api.{DefaultAlipayClient,AbstractAlipayClient}: {extends: [com.alipay.api.AlipayClient]}
  com.alipay.api.AlipayClient: {returns: {"{execute,certificateExecute}": com.alipay.api.AlipayResponse}}
  com.alipay.api.AlipayApiException: {extends: [java.lang.Exception]}

models:
  idempotency-key:
    # A refund's out_trade_no only names the payment that it returns.
    - {match: out_request_no, replaces: out_trade_no, in: [AlipayTradeRefund, alipay.trade.refund]}
    - out_biz_no
  http-request:
    - match: "com.alipay.api.AlipayClient#{execute,certificateExecute}"
      library: Alipay
      verb: POST
      operation: 0
      body: 0
      result: other
      status-error: com.alipay.api.AlipayApiException
      io-error: com.alipay.api.AlipayApiException
