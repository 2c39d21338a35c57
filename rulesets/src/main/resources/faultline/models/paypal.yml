# PayPal's three SDKs: the Checkout and Payouts SDK, the Server SDK and the first REST SDK.
types:
  com.paypal.core.PayPalHttpClient: {extends: [com.paypal.http.HttpClient]}
  com.paypal.http.HttpClient: {returns: {execute: com.paypal.http.HttpResponse}}
  com.paypal.http.HttpRequest: {returns: {"{header,requestBody,prefer,payPalRequestId,contentType,authorization}": this}}
  com.paypal.orders.Orders{Create,Capture,Authorize,Patch,Get}Request: {extends: [com.paypal.http.HttpRequest]}
  com.paypal.payments.{Authorizations{Capture,Reauthorize,Void,Get},Captures{Refund,Get},RefundsGet}Request: {extends: [com.paypal.http.HttpRequest]}
  com.paypal.payouts.Payouts{Post,Get,ItemGet,ItemCancel}Request: {extends: [com.paypal.http.HttpRequest]}
  com.paypal.http.exceptions.HttpException: {extends: [java.io.IOException]}
  com.paypal.sdk.PaypalServerSdkClient:
    returns:
      getOrdersController: com.paypal.sdk.controllers.OrdersController
      getPaymentsController: com.paypal.sdk.controllers.PaymentsController
      getSubscriptionsController: com.paypal.sdk.controllers.SubscriptionsController
      getVaultController: com.paypal.sdk.controllers.VaultController
  com.paypal.sdk.exceptions.ErrorException: {extends: [com.paypal.sdk.exceptions.ApiException]}
  com.paypal.sdk.exceptions.ApiException: {extends: [java.lang.Exception]}
  com.paypal.base.rest.PayPalRESTException: {extends: [java.lang.Exception]}
  com.paypal.base.rest.APIContext: {returns: {"{setRequestId,addHTTPHeader,setMode}": this}}
  com.paypal.api.payments.Payment: {returns: {"{get,setId,setIntent,setPayer,setTransactions,setRedirectUrls}": com.paypal.api.payments.Payment}}
  com.paypal.api.payments.Sale: {returns: {"{get,setId}": com.paypal.api.payments.Sale}}

models:
  idempotency-key: [PayPal-Request-Id, sender_batch_id]
  http-client:
    - {match: PayPal, body: [], result: other, status-error: com.paypal.http.exceptions.HttpException}
    - {match: PayPal Server SDK, body: [], key-in: arguments, result: other, status-error: com.paypal.sdk.exceptions.ErrorException}
    - match: PayPal REST SDK
      body: []
      request: arguments
      result: other
      status-error: com.paypal.base.rest.PayPalRESTException
      io-error: com.paypal.base.rest.PayPalRESTException
  http-request:
    - {match: "com.paypal.http.HttpClient#execute", library: PayPal, request: 0}
  http-request-type: [com.paypal.http.HttpRequest, com.paypal.base.rest.APIContext]
  http-part:
    - match:
        - "com.paypal.orders.Orders{Create,Capture,Authorize}Request#new"
        - "com.paypal.payments.{Authorizations{Capture,Reauthorize,Void},CapturesRefund}Request#new"
        - "com.paypal.payouts.Payouts{Post,ItemCancel}Request#new"
      verb: POST
    - {match: "com.paypal.orders.OrdersPatchRequest#new", verb: PATCH}
    - {match: "com.paypal.{orders.Orders,payments.{Authorizations,Captures,Refunds},payouts.Payouts{,Item}}GetRequest#new", verb: GET}
    - {match: "com.paypal.http.HttpRequest#new(*, *, *)", url: 0, verb-from: 1}
    - {match: "com.paypal.http.HttpRequest#header", name: 0, header: 1}
    - {match: "com.paypal.http.HttpRequest#payPalRequestId", name: PayPal-Request-Id, header: 0}
    - {match: "com.paypal.payouts.PayoutsPostRequest#requestBody", key-in: 0}
    # A context makes an id on its first use, and keeps it until a call succeeds.
    - {match: "com.paypal.base.rest.APIContext#new", name: PayPal-Request-Id, header: result, until-set: true}
    - {match: "com.paypal.base.rest.APIContext#new(*, *)", name: PayPal-Request-Id, header: 1}
    - {match: "com.paypal.base.rest.APIContext#setRequestId", name: PayPal-Request-Id, header: 0}
    - {match: "com.paypal.base.rest.APIContext#addHTTPHeader", name: 0, header: 1}
  fresh-value: ["com.paypal.base.rest.APIContext#new"]
  http-write:
    - match:
        - "com.paypal.sdk.controllers.OrdersController#{{create,patch,confirm,authorize,capture}Order,{create,update}OrderTracking}{,Async}"
        - "com.paypal.sdk.controllers.PaymentsController#{captureAuthorized,reauthorize,void,refundCaptured}Payment{,Async}"
        - "com.paypal.sdk.controllers.SubscriptionsController#{create,patch,revise,suspend,cancel,activate,capture}Subscription{,Async}"
        - "com.paypal.sdk.controllers.SubscriptionsController#{create,patch,activate,deactivate}BillingPlan{,Async}"
        - "com.paypal.sdk.controllers.VaultController#{createPayment,deletePayment,createSetup}Token{,Async}"
      library: PayPal Server SDK
    - match:
        - "com.paypal.api.payments.{Payment#{create,execute,update},Sale#refund,Capture#refund,Order#{capture,doVoid}}"
        - "com.paypal.api.payments.{Authorization#{capture,doVoid,reauthorize},Payout#{create,createSynchronous}}"
        - "com.paypal.api.payments.{Agreement#{create,execute,cancel,billBalance},Invoice#{create,send,cancel}}"
      library: PayPal REST SDK
  http-read:
    - match: &lookups
        - "com.paypal.sdk.controllers.{OrdersController#getOrder,SubscriptionsController#getSubscription}{,Async}"
        - "com.paypal.sdk.controllers.PaymentsController#get{AuthorizedPayment,CapturedPayment,Refund}{,Async}"
      library: PayPal Server SDK
    - {match: &classic "com.paypal.api.payments.{Payment,Sale,Capture,Order,Authorization,Refund,Payout,Agreement,Invoice}#get", library: PayPal REST SDK}
  http-response:
    - match:
        - "com.paypal.http.{HttpResponse,exceptions.HttpException}#statusCode"
        - "com.paypal.sdk.exceptions.ApiException#getResponseCode"
        - "com.paypal.base.rest.PayPalRESTException#getResponsecode"
      part: status
  provider-query: [{match: *lookups}, {match: *classic}]
  provider-notice: ["com.paypal.api.payments.Event#validateReceivedEvent"]
  signature-check: ["com.paypal.api.payments.Event#validateReceivedEvent"]
