# Braintree. A declined transaction is returned, and apiRequestKey is a request's key.
types:
  com.braintreegateway.BraintreeGateway:
    returns:
      address: com.braintreegateway.AddressGateway
      clientToken: com.braintreegateway.ClientTokenGateway
      creditCard: com.braintreegateway.CreditCardGateway
      customer: com.braintreegateway.CustomerGateway
      dispute: com.braintreegateway.DisputeGateway
      paymentMethod: com.braintreegateway.PaymentMethodGateway
      plan: com.braintreegateway.PlanGateway
      subscription: com.braintreegateway.SubscriptionGateway
      transaction: com.braintreegateway.TransactionGateway
      usBankAccount: com.braintreegateway.UsBankAccountGateway
      webhookNotification: com.braintreegateway.WebhookNotificationGateway
  com.braintreegateway.TransactionGateway:
    returns: {"{sale,credit,refund,submitForSettlement,submitForPartialSettlement,voidTransaction}": com.braintreegateway.Result<com.braintreegateway.Transaction>}
  com.braintreegateway.exceptions.BraintreeException: {extends: [java.lang.RuntimeException]}
  com.braintreegateway.exceptions.{Authentication,Authorization,NotFound,RequestTimeout,TooManyRequests,Server,ServiceUnavailable}Exception:
    extends: [com.braintreegateway.exceptions.BraintreeException]
  com.braintreegateway.exceptions.{GatewayTimeout,Timeout,Unexpected,InvalidSignature}Exception:
    extends: [com.braintreegateway.exceptions.BraintreeException]

models:
  idempotency-key: [apiRequestKey]
  http-client:
    - {match: Braintree, body: [], key-in: arguments, rare-key: apiRequestKey, result: other, status-error: com.braintreegateway.exceptions.BraintreeException}
  http-write:
    - match: &refusable
        - "com.braintreegateway.TransactionGateway#{sale,credit,refund,cloneTransaction,voidTransaction,adjustAuthorization}"
        - "com.braintreegateway.TransactionGateway#{submitForSettlement,submitForPartialSettlement,releaseFromEscrow,cancelRelease,updateDetails}"
        - "com.braintreegateway.SubscriptionGateway#{create,update,cancel,retryCharge}"
        - "com.braintreegateway.{Address,CreditCard,Customer,PaymentMethod,Plan}Gateway#{create,update}"
        - "com.braintreegateway.{UsBankAccountGateway#sale,DisputeGateway#{accept,finalize,addTextEvidence,addFileEvidence}}"
      library: Braintree
    - {match: "com.braintreegateway.{Address,CreditCard,Customer,PaymentMethod}Gateway#delete", library: Braintree, verb: DELETE}
  http-read:
    - match:
        - "com.braintreegateway.{Address,CreditCard,Customer,Dispute,PaymentMethod,Plan,Subscription,Transaction}Gateway#find"
        - "com.braintreegateway.{{Customer,Dispute,Subscription,Transaction}Gateway#search,PlanGateway#all,ClientTokenGateway#generate}"
      library: Braintree
  io-failure:
    - {match: com.braintreegateway.exceptions.TimeoutException, after: read-timeout, library: Braintree}
    - {match: com.braintreegateway.exceptions.UnexpectedException, after: [connect-refused, connection-lost, no-response], library: Braintree}
  http-status-error:
    - {match: com.braintreegateway.exceptions.UnexpectedException, min: 400, max: 599}
    - {match: com.braintreegateway.exceptions.AuthenticationException, min: 401, max: 401}
    - {match: com.braintreegateway.exceptions.AuthorizationException, min: 403, max: 403}
    - {match: com.braintreegateway.exceptions.NotFoundException, min: 404, max: 404}
    - {match: com.braintreegateway.exceptions.RequestTimeoutException, min: 408, max: 408}
    - {match: com.braintreegateway.exceptions.TooManyRequestsException, min: 429, max: 429}
    - {match: com.braintreegateway.exceptions.ServerException, min: 500, max: 500}
    - {match: com.braintreegateway.exceptions.ServiceUnavailableException, min: 503, max: 503}
    - {match: com.braintreegateway.exceptions.GatewayTimeoutException, min: 504, max: 504}
  returns-refusal:
    - {match: *refusable, flag: [isSuccess, getErrors]}
  provider-query: ["com.braintreegateway.{Transaction,Subscription,Dispute}Gateway#find"]
  provider-notice: ["com.braintreegateway.WebhookNotificationGateway#{parse,parseWithoutSignatureVerification}"]
  signature-check:
    - {match: "com.braintreegateway.WebhookNotificationGateway#parse", throws: com.braintreegateway.exceptions.InvalidSignatureException}
