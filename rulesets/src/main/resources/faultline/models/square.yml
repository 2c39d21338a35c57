# Square, with the Api classes of version 40 beside today's clients. A request's body holds its key.
types:
  com.squareup.square.SquareClient:
    returns:
      cards: com.squareup.square.CardsClient
      checkout: com.squareup.square.CheckoutClient
      customers: com.squareup.square.CustomersClient
      giftCards: com.squareup.square.GiftCardsClient
      invoices: com.squareup.square.InvoicesClient
      orders: com.squareup.square.OrdersClient
      payments: com.squareup.square.PaymentsClient
      refunds: com.squareup.square.RefundsClient
      subscriptions: com.squareup.square.SubscriptionsClient
      terminal: com.squareup.square.TerminalClient
      getCardsApi: com.squareup.square.api.CardsApi
      getCheckoutApi: com.squareup.square.api.CheckoutApi
      getCustomersApi: com.squareup.square.api.CustomersApi
      getInvoicesApi: com.squareup.square.api.InvoicesApi
      getOrdersApi: com.squareup.square.api.OrdersApi
      getPaymentsApi: com.squareup.square.api.PaymentsApi
      getRefundsApi: com.squareup.square.api.RefundsApi
      getSubscriptionsApi: com.squareup.square.api.SubscriptionsApi
  com.squareup.square.AsyncSquareClient:
    returns: {orders: com.squareup.square.AsyncOrdersClient, payments: com.squareup.square.AsyncPaymentsClient, refunds: com.squareup.square.AsyncRefundsClient}
  com.squareup.square.CheckoutClient: {returns: {paymentLinks: com.squareup.square.checkout.PaymentLinksClient}}
  com.squareup.square.GiftCardsClient: {returns: {activities: com.squareup.square.giftcards.ActivitiesClient}}
  com.squareup.square.TerminalClient: {returns: {checkouts: com.squareup.square.terminal.CheckoutsClient, refunds: com.squareup.square.terminal.RefundsClient}}
  com.squareup.square.models.{CreatePayment,RefundPayment,CreateCard,PayOrder,CreateCheckout}Request.Builder: {returns: {idempotencyKey: this}}
  com.squareup.square.core.SquareException: {extends: [java.lang.RuntimeException]}
  com.squareup.square.core.SquareApiException: {extends: [com.squareup.square.core.SquareException]}
  com.squareup.square.exceptions.ApiException: {extends: [java.lang.Exception]}

models:
  http-client:
    - match: Square
      body: []
      key-in: arguments
      result: other
      status-error: com.squareup.square.core.SquareApiException
      io-error: com.squareup.square.core.SquareException
    - {match: Square 40, title: Square, body: [], key-in: arguments, result: other, status-error: com.squareup.square.exceptions.ApiException}
  http-write:
    - match:
        - "com.squareup.square.{,Async}{PaymentsClient#{create,update,cancel,complete},RefundsClient#refundPayment,OrdersClient#{create,clone,update,pay}}"
        - "com.squareup.square.{CardsClient#{create,disable},CustomersClient#{create,batchCreate,update,delete},GiftCardsClient#{create,linkCustomer}}"
        - "com.squareup.square.{InvoicesClient#{create,update,delete,cancel,publish},SubscriptionsClient#{create,update,cancel,pause,resume,swapPlan}}"
        - "com.squareup.square.{checkout.PaymentLinksClient#{create,update,delete},giftcards.ActivitiesClient#create,terminal.{Checkouts,Refunds}Client#{create,cancel}}"
      library: Square
    - match:
        - "com.squareup.square.api.{PaymentsApi#{create,update,cancel,complete}Payment,RefundsApi#refundPayment,OrdersApi#{create,clone,update,pay}Order}{,Async}"
        - "com.squareup.square.api.{CardsApi#{create,disable}Card,CustomersApi#{create,update,delete}Customer,CheckoutApi#create{Checkout,PaymentLink}}{,Async}"
        - "com.squareup.square.api.{InvoicesApi#{create,update,cancel,publish}Invoice,SubscriptionsApi#{create,update,cancel,pause,resume}Subscription}{,Async}"
      library: Square 40
  http-read:
    - match:
        - "com.squareup.square.{Cards,Customers,GiftCards,Invoices,Payments,Refunds,AsyncPayments,AsyncRefunds}Client#{get,list}"
        - "com.squareup.square.{{Orders,AsyncOrders,Subscriptions}Client#{get,search},{Customers,Invoices}Client#search,OrdersClient#{batchGet,calculate}}"
      library: Square
    - match:
        - "com.squareup.square.api.{PaymentsApi#{getPayment,listPayments},RefundsApi#{getPaymentRefund,listPaymentRefunds}}{,Async}"
        - "com.squareup.square.api.{OrdersApi#{retrieveOrder,searchOrders,calculateOrder},CustomersApi#{retrieveCustomer,searchCustomers}}{,Async}"
      library: Square 40
  http-part:
    - {match: "com.squareup.square.models.CreatePaymentRequest.Builder#new", name: idempotency_key, header: 1}
    - {match: "com.squareup.square.models.{RefundPayment,CreateCard,PayOrder,CreateCheckout}Request.Builder#new", name: idempotency_key, header: 0}
  http-response:
    - {match: "com.squareup.square.{core.SquareApiException#statusCode,exceptions.ApiException#getResponseCode}", part: status}
  provider-query:
    - "com.squareup.square.{Payments,Refunds,Orders}Client#get"
    - "com.squareup.square.api.{PaymentsApi#getPayment,RefundsApi#getPaymentRefund,OrdersApi#retrieveOrder}"
  provider-notice: &checks ["com.squareup.square.utilities.WebhooksHelper#{verifySignature,isValidWebhookEventSignature}"]
  signature-check: *checks
