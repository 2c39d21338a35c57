# The calls of stripe-java. It gives each POST a random key unless RequestOptions fixes one.
types:
  com.stripe.model.{Account,AccountLink,Charge,Coupon,CreditNote,Customer,CustomerSession,Dispute,EphemeralKey,Event,File,Invoice,InvoiceItem}:
    extends: [com.stripe.net.ApiResource]
  com.stripe.model.{PaymentIntent,PaymentLink,PaymentMethod,Payout,Plan,Price,Product,PromotionCode,Quote,Refund,SetupIntent,Source}:
    extends: [com.stripe.net.ApiResource]
  com.stripe.model.{Subscription,SubscriptionItem,SubscriptionSchedule,TaxRate,Token,Topup,Transfer,TransferReversal,UsageRecord,WebhookEndpoint}:
    extends: [com.stripe.net.ApiResource]
  com.stripe.model.{checkout.Session,billingportal.Session,billing.MeterEvent}:
    extends: [com.stripe.net.ApiResource]
  com.stripe.net.ApiResource: {returns: {"{create,retrieve,update,cancel,capture,confirm,pay,finalizeInvoice}": com.stripe.net.ApiResource}}
  com.stripe.StripeClient: {returns: {"*": com.stripe.net.ApiService}}
  com.stripe.net.ApiService: {returns: {"*": com.stripe.net.ApiService}}
  com.stripe.net.RequestOptions: {returns: {"{builder,toBuilder,toBuilderFullCopy}": com.stripe.net.RequestOptions.RequestOptionsBuilder}}
  com.stripe.net.RequestOptions.RequestOptionsBuilder: {returns: {build: com.stripe.net.RequestOptions, "*": this}}
  com.stripe.exception.StripeException: {extends: [java.lang.Exception]}
  com.stripe.exception.{Api,ApiConnection,Authentication,Card,Idempotency,InvalidRequest}Exception: {extends: [com.stripe.exception.StripeException]}
  com.stripe.exception.PermissionException: {extends: [com.stripe.exception.AuthenticationException]}
  com.stripe.exception.RateLimitException: {extends: [com.stripe.exception.StripeException]}

models:
  same: ["com.stripe.net.RequestOptions.RequestOptionsBuilder#build"]
  http-client:
    - match: Stripe
      request: arguments
      body: []
      result: other
      status-error: com.stripe.exception.StripeException
      io-error: com.stripe.exception.ApiConnectionException
  http-write:
    - match:
        - "com.stripe.net.{ApiResource,ApiService}#{create,update,cancel,capture,confirm,attach,detach,close,resume,release,expire}"
        - "com.stripe.net.{ApiResource,ApiService}#{pay,finalizeInvoice,sendInvoice,voidInvoice,markUncollectible,incrementAuthorization}"
      library: Stripe
      fresh-key: Idempotency-Key
    - {match: "com.stripe.net.{ApiResource,ApiService}#delete", library: Stripe, verb: DELETE}
  http-read:
    - {match: "com.stripe.net.{ApiResource,ApiService}#{retrieve,list,search}", library: Stripe}
  http-request-type: [com.stripe.net.RequestOptions]
  http-part:
    - {match: "com.stripe.net.RequestOptions.RequestOptionsBuilder#setIdempotencyKey", name: Idempotency-Key, header: 0}
  http-response:
    - {match: "com.stripe.exception.StripeException#getStatusCode", part: status}
  http-status-error:
    - {match: com.stripe.exception.ApiException, min: 405, max: 599}
    - {match: "com.stripe.exception.InvalidRequestException", min: 400, max: 400}
    - {match: "com.stripe.exception.AuthenticationException", min: 401, max: 401}
    - {match: "com.stripe.exception.CardException", min: 402, max: 402}
    - {match: "com.stripe.exception.PermissionException", min: 403, max: 403}
    - {match: "com.stripe.exception.InvalidRequestException", min: 404, max: 404}
    - {match: "com.stripe.exception.RateLimitException", min: 429, max: 429}
