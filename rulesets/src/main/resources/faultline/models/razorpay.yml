# Razorpay. Its services are public fields of the client.
types:
  com.razorpay.RazorpayClient:
    returns:
      customers: com.razorpay.CustomerClient
      fundAccount: com.razorpay.FundAccountClient
      invoices: com.razorpay.InvoiceClient
      orders: com.razorpay.OrderClient
      paymentLink: com.razorpay.PaymentLinkClient
      payments: com.razorpay.PaymentClient
      plans: com.razorpay.PlanClient
      qrCode: com.razorpay.QrCodeClient
      refunds: com.razorpay.RefundClient
      settlement: com.razorpay.SettlementClient
      subscriptions: com.razorpay.SubscriptionClient
      transfers: com.razorpay.TransferClient
      virtualAccounts: com.razorpay.VirtualAccountClient
  com.razorpay.RazorpayException: {extends: [java.lang.Exception]}

models:
  http-client:
    - {match: Razorpay, body: [], key-in: arguments, result: other, status-error: com.razorpay.RazorpayException, io-error: com.razorpay.RazorpayException}
  http-write:
    - match:
        - "com.razorpay.{Customer,FundAccount,Invoice,Order,PaymentLink,Plan,QrCode,Refund,Settlement,Subscription,Transfer,VirtualAccount}Client#create"
        - "com.razorpay.PaymentClient#{capture,refund,transfer,createJsonPayment,createRecurringPayment,createUpi,otpGenerate,otpSubmit,otpResend}"
        - "com.razorpay.{{Invoice,PaymentLink}Client#{cancel,notifyBy},InvoiceClient#issue,TransferClient#reversal}"
        - "com.razorpay.{SubscriptionClient#{cancel,createAddon,update,pause,resume},{QrCode,VirtualAccount}Client#close}"
        - "com.razorpay.{Customer,Invoice,Order,Payment,PaymentLink,Refund,Transfer}Client#edit"
      library: Razorpay
  http-read:
    - match:
        - "com.razorpay.{Customer,Invoice,Order,Payment,PaymentLink,Plan,Refund,Settlement,Subscription,Transfer}Client#{fetch,fetchAll}"
        - "com.razorpay.{OrderClient#fetchPayments,PaymentClient#{fetchRefund,fetchAllRefunds}}"
      library: Razorpay
  http-response:
    - {match: "com.razorpay.RazorpayException#getStatusCode", part: status}
  provider-query: ["com.razorpay.{{Payment,Order,Refund,Subscription,PaymentLink}Client#fetch,OrderClient#fetchPayments}"]
  provider-notice: ["com.razorpay.Utils#verifyWebhookSignature"]
  signature-check: ["com.razorpay.Utils#verify{PaymentSignature,WebhookSignature,Signature,Subscription,PaymentLink}"]
