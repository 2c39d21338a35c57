# What the notices of payment providers hold.
types:
  com.adyen.model.notification.NotificationRequest:
    returns: {getNotificationItems: "java.util.List<com.adyen.model.notification.NotificationRequestItem>"}

models:
  payment-notice:
    - match:
        - "com.github.binarywang.wxpay.service.WxPayService#parseOrderNotifyResult"
        - "com.github.binarywang.wxpay.bean.notify.WxPayOrderNotifyResult"
        - "com.github.wxpay.sdk.WXPay#isPayResultNotifySignatureValid"
      outcome: result_code
      amount: total_fee
    # Version 3 of the API tells only of payments that have succeeded.
    - match:
        - "com.github.binarywang.wxpay.service.WxPayService#{parseOrderNotifyV3Result,parsePartnerOrderNotifyV3Result}"
        - "com.wechat.pay.java.service.{payments,partnerpayments.*}.model.Transaction"
      amount: amount
    - match:
        - "com.github.binarywang.wxpay.service.WxPayService#{parseRefundNotifyResult,parseRefundNotifyV3Result,parsePartnerRefundNotifyV3Result}"
        - "com.wechat.pay.java.service.refund.model.RefundNotification"
      outcome: refund_status
      refund-outcome: refund_status
    - match: "com.alipay.api.internal.util.AlipaySignature#{rsaCheckV1,rsaCertCheckV1,verifyV1,certVerifyV1}"
      outcome: trade_status
      amount: total_amount
    - {match: com.adyen.model.notification.NotificationRequestItem, outcome: success, refund-outcome: success, amount: amount}
    - {match: com.stripe.model.checkout.Session, outcome-unless-cards: payment_status, fixed-amount: amount_total}
    - {match: com.stripe.model.PaymentIntent, outcome: status, fixed-amount: amount}
    - {match: ["com.stripe.{net.Webhook,StripeClient}#constructEvent", com.stripe.model.Event], fixed-amount: amount}
  payment-provider:
    - match: WeChat Pay
      names: [wx, wxpay, wechat, wechatpay, weixin]
      fields: [out_trade_no, return_code, total_fee, transaction_id, trade_state, mch_id, out_refund_no, req_info]
      refund-outcome: refund_status
      amount: amount
    - match: WeChat Pay before version 3
      fields: [out_trade_no, return_code, total_fee, mch_id]
      outcome: result_code
    - match: Alipay
      names: [alipay]
      fields: [out_trade_no, trade_no, trade_status, buyer_id, seller_id]
      outcome: trade_status
      amount: total_amount
    - match: VNPay
      names: [vnpay, vnp]
      fields: [vnp_TxnRef, vnp_SecureHash, vnp_ResponseCode, vnp_TransactionNo, vnp_TransactionStatus, vnp_OrderInfo]
      outcome: vnp_ResponseCode
      amount: vnp_Amount
  outcome-check:
    - match: "com.github.binarywang.wxpay.bean.{result.BaseWxPayResult,notify.WxPayOrderNotifyResult,notify.WxPayRefundNotifyResult}#checkResult"
      if: 2
      throws: com.github.binarywang.wxpay.exception.WxPayException
  unsettled-event: [checkout.session.completed]
  fixed-amount-event: [checkout.session, payment_intent]
  session-word: [SessionCreateParams, Session]
  session-builder: ["com.stripe.param.checkout.SessionCreateParams#builder"]
  payment-methods-name: [addPaymentMethodType, addAllPaymentMethodType, payment_method_types]
