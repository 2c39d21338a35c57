# The Mollie client be.woutschoovaerts:mollie. It sends no key, and a notice is proved by fetching its payment.
types:
  be.woutschoovaerts.mollie.Client:
    returns:
      captures: be.woutschoovaerts.mollie.handler.CaptureHandler
      chargebacks: be.woutschoovaerts.mollie.handler.ChargebackHandler
      customers: be.woutschoovaerts.mollie.handler.CustomerHandler
      mandates: be.woutschoovaerts.mollie.handler.MandateHandler
      methods: be.woutschoovaerts.mollie.handler.MethodHandler
      orders: be.woutschoovaerts.mollie.handler.OrderHandler
      payments: be.woutschoovaerts.mollie.handler.PaymentHandler
      refunds: be.woutschoovaerts.mollie.handler.RefundHandler
      shipments: be.woutschoovaerts.mollie.handler.ShipmentHandler
      subscriptions: be.woutschoovaerts.mollie.handler.SubscriptionHandler
  be.woutschoovaerts.mollie.ClientBuilder: {returns: {build: be.woutschoovaerts.mollie.Client, "*": this}}
  be.woutschoovaerts.mollie.exception.MollieException: {extends: [java.lang.Exception]}

models:
  http-client:
    - match: Mollie
      body: []
      result: other
      status-error: be.woutschoovaerts.mollie.exception.MollieException
      io-error: be.woutschoovaerts.mollie.exception.MollieException
  http-write:
    - match:
        - "be.woutschoovaerts.mollie.handler.{PaymentHandler#{create,cancel}Payment,RefundHandler#{create,cancel}Refund,MandateHandler#{create,revoke}Mandate}"
        - "be.woutschoovaerts.mollie.handler.OrderHandler#{{create,update,cancel}Order,updateOrderLine,cancelOrderLines,createOrder{Payment,Refund}}"
        - "be.woutschoovaerts.mollie.handler.{CustomerHandler#{{create,update,delete}Customer,createCustomerPayment},ShipmentHandler#{create,update}Shipment}"
        - "be.woutschoovaerts.mollie.handler.SubscriptionHandler#{create,update,cancel}Subscription"
      library: Mollie
  http-read:
    - match: &lookups
        - "be.woutschoovaerts.mollie.handler.{PaymentHandler#getPayment,OrderHandler#getOrder,RefundHandler#getRefund,SubscriptionHandler#getSubscription}"
      library: Mollie
    - match:
        - "be.woutschoovaerts.mollie.handler.{PaymentHandler#listPayments,RefundHandler#listRefunds,OrderHandler#getOrders,MethodHandler#listMethods}"
        - "be.woutschoovaerts.mollie.handler.{CustomerHandler#{getCustomer,listCustomers},MandateHandler#{getMandate,listMandates}}"
        - "be.woutschoovaerts.mollie.handler.{CaptureHandler#{getCapture,listCaptures},ChargebackHandler#{getChargeback,listChargebacks}}"
      library: Mollie
  provider-query: *lookups
