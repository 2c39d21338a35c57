# Adyen, with the services of version 17 beside today's. Only RequestOptions carries a key, and a refused payment is returned.
types:
  com.adyen.service.exception.ApiException: {extends: [java.lang.Exception]}
  com.adyen.model.RequestOptions: {returns: {"{idempotencyKey,addAdditionalServiceHeader}": this}}
  com.adyen.service.checkout.PaymentsApi:
    returns: {payments: com.adyen.model.checkout.PaymentResponse, paymentsDetails: com.adyen.model.checkout.PaymentDetailsResponse}

models:
  http-client:
    - {match: Adyen, body: [], request: arguments, result: other, status-error: com.adyen.service.exception.ApiException}
  http-write:
    - match:
        - "com.adyen.service.checkout.{PaymentsApi#{payments,paymentsDetails,sessions},OrdersApi#{orders,cancelOrder},DonationsApi#donations}"
        - "com.adyen.service.checkout.ModificationsApi#{{cancel,capture}AuthorisedPayment,cancelAuthorisedPaymentByPspReference}"
        - "com.adyen.service.checkout.ModificationsApi#{refundCapturedPayment,refundOrCancelPayment,updateAuthorisedAmount}"
        - "com.adyen.service.checkout.{PaymentLinksApi#{paymentLinks,updatePaymentLink},RecurringApi#{storedPaymentMethods,deleteTokenForStoredPaymentDetails}}"
        - "com.adyen.service.{PaymentApi,payment.PaymentsApi}#{authorise,authorise3d,authorise3ds2}"
        - "com.adyen.service.{PaymentApi,payment.ModificationsApi}#{adjustAuthorisation,cancel,cancelOrRefund,capture,donate,refund,technicalCancel,voidPendingRefund}"
        - "com.adyen.service.payout.{InstantPayoutsApi#payout,InitializationApi#{storeDetail,storeDetailAndSubmitThirdParty,submitThirdParty}}"
        - "com.adyen.service.payout.ReviewingApi#{confirm,decline}ThirdParty"
        - "com.adyen.service.transfers.{TransfersApi#{transferFunds,returnTransfer,{approve,cancel}InitiatedTransfers},CapitalApi#requestGrantPayout}"
        - "com.adyen.service.Checkout#{payments,paymentsDetails,sessions,orders,ordersCancel,cancels}"
        - "com.adyen.service.Checkout#payments{Captures,Cancels,Reversals,Refunds,AmountUpdates}"
        - "com.adyen.service.{Payment#authorise{,3D,3DS2},Modification#{capture,cancel,cancelOrRefund,refund},Payout#{payout,submitThirdparty}}"
      library: Adyen
  http-read:
    - match:
        - "com.adyen.service.checkout.{PaymentsApi#{paymentMethods,cardDetails,getResultOfPaymentSession},PaymentLinksApi#getPaymentLink}"
        - "com.adyen.service.checkout.{OrdersApi#getBalanceOfGiftCard,RecurringApi#getTokensForStoredPaymentDetails}"
        - "com.adyen.service.{transfers.TransfersApi#{getTransfer,getAllTransfers},Checkout#paymentMethods}"
      library: Adyen
  http-request-type: [com.adyen.model.RequestOptions]
  http-part:
    - {match: "com.adyen.model.RequestOptions#{idempotencyKey,setIdempotencyKey}", name: Idempotency-Key, header: 0}
    - {match: "com.adyen.model.RequestOptions#addAdditionalServiceHeader", name: 0, header: 1}
  http-response:
    - {match: "com.adyen.service.exception.ApiException#getStatusCode", part: status}
  returns-refusal:
    - match:
        - "com.adyen.service.{checkout.PaymentsApi,Checkout}#{payments,paymentsDetails}"
        - "com.adyen.service.{{PaymentApi,payment.PaymentsApi}#{authorise,authorise3d,authorise3ds2},Payment#authorise{,3D,3DS2}}"
      flag: [getResultCode, getRefusalReason, getRefusalReasonCode]
  provider-query: ["com.adyen.service.checkout.{PaymentsApi#getResultOfPaymentSession,PaymentLinksApi#getPaymentLink}"]
  provider-notice:
    - "com.adyen.notification.{WebhookHandler,NotificationHandler}#handleNotificationJson"
    - "com.adyen.{notification.WebhookHandler#handleNotificationJsonJackson,util.HMACValidator#validateHMAC}"
  signature-check: ["com.adyen.util.HMACValidator#validateHMAC"]
