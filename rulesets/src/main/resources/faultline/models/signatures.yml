# The calls by which providers' SDKs, and programs themselves, prove who sent a notice.
types:
  com.stripe.net.Webhook: {returns: {constructEvent: com.stripe.model.Event}}
  com.stripe.exception.SignatureVerificationException: {extends: [com.stripe.exception.StripeException]}
  com.github.binarywang.wxpay.service.WxPayService: {returns: {parseOrderNotifyResult: com.github.binarywang.wxpay.bean.notify.WxPayOrderNotifyResult}}
  com.github.binarywang.wxpay.bean.notify.{WxPayNotifyResponse,WxPayNotifyV3Response}: {returns: {"{success,fail,successResp,failResp}": java.lang.String}}
  com.gocardless.errors.InvalidSignatureException: {extends: [com.gocardless.GoCardlessException]}
  "{com.gocardless.GoCardlessException,com.auth0.jwt.exceptions.JWTVerificationException,io.jsonwebtoken.JwtException}":
    extends: [java.lang.RuntimeException]
  com.google.common.hash.Hashing: {returns: {"*": com.google.common.hash.HashFunction}}

models:
  provider-notice:
    - "com.stripe.{net.Webhook,StripeClient}#constructEvent"
    - "com.stripe.net.Webhook.Signature#verifyHeader"
    - "com.github.binarywang.wxpay.service.WxPayService#{parseOrderNotifyResult,parseOrderNotifyV3Result,parseRefundNotifyResult,parseRefundNotifyV3Result,parseCombineNotifyResult}"
    - "com.github.binarywang.wxpay.bean.notify.WxPayOrderNotifyResult#fromXML"
    - "com.wechat.pay.java.core.notification.NotificationParser#parse"
    - "com.alipay.api.internal.util.AlipaySignature#{rsaCheckV1,rsaCheckV2,rsaCertCheckV1,rsaCertCheckV2,verifyV1,certVerifyV1}"
  signature-check:
    - match: ["com.stripe.{net.Webhook,StripeClient}#{constructEvent,parseThinEvent,parseEventNotification}", "com.stripe.net.Webhook.Signature#verifyHeader"]
      throws: com.stripe.exception.SignatureVerificationException
    - {match: "com.github.binarywang.wxpay.service.WxPayService#parse*Notify*Result", throws: com.github.binarywang.wxpay.exception.WxPayException}
    - match: "com.github.binarywang.wxpay.service.WxPayService#parseOrderNotifyResult"
      throws: com.github.binarywang.wxpay.exception.WxPayException
      only-with: returnCode
    - {match: "com.github.binarywang.wxpay.bean.notify.WxPayOrderNotifyResult#checkResult", throws: com.github.binarywang.wxpay.exception.WxPayException}
    - {match: "com.wechat.pay.java.core.notification.NotificationParser#parse", throws: com.wechat.pay.java.core.exception.ValidationException}
    - match:
        - "com.wechat.pay.contrib.apache.httpclient.{util.AesUtil#decryptToString,notification.NotificationHandler#parse}"
        - "com.ijpay.core.kit.WxPayKit#decryptData"
      throws: java.security.GeneralSecurityException
    - match: ["cn.hutool.crypto.symmetric.{AES,SymmetricCrypto}#decrypt*", "javax.crypto.Cipher#doFinal"]
      throws: java.security.GeneralSecurityException
      for-users: true
    - {match: "com.svix.Webhook#verify", throws: com.svix.exceptions.WebhookVerificationException}
    - {match: "com.gocardless.Webhook#parse", throws: com.gocardless.errors.InvalidSignatureException}
    - {match: "com.auth0.jwt.{JWTVerifier,interfaces.JWTVerifier}#verify", throws: com.auth0.jwt.exceptions.JWTVerificationException, for-users: true}
    - {match: "io.jsonwebtoken.JwtParser#{parseClaimsJws,parseSignedClaims}", throws: io.jsonwebtoken.JwtException, for-users: true}
    - "com.alipay.api.internal.util.AlipaySignature#{rsaCheck*,rsaCertCheck*,rsa256CheckContent,verify*,certVerify*}"
    - "com.github.binarywang.wxpay.util.SignUtils#checkSign"
    - "com.github.wxpay.sdk.{WXPayUtil#isSignatureValid,WXPay#isPayResultNotifySignatureValid}"
    - "com.ijpay.core.kit.WxPayKit#{verifyNotify,verifySignature}"
    - "{me.chanjar.weixin.mp.api.WxMpService,cn.binarywang.wx.miniapp.api.WxMaService,me.chanjar.weixin.cp.api.WxCpService}#checkSignature"
    - "java.security.Signature#verify"
    - "cn.hutool.crypto.asymmetric.Sign#verify"
  signature-digest:
    - "javax.crypto.Mac#doFinal"
    - "java.security.MessageDigest#digest"
    - "org.apache.commons.codec.digest.{HmacUtils#hmac*,DigestUtils#md5*,DigestUtils#sha*}"
    - "org.springframework.util.DigestUtils#md5Digest*"
    - "com.google.common.hash.HashFunction#hash*"
    - "cn.hutool.crypto.{SecureUtil,digest.DigestUtil}#{md5*,sha*,hmac*,signParams*}"
    - "cn.hutool.crypto.digest.HMac#digest*"
    - "com.github.binarywang.wxpay.util.SignUtils#createSign"
  compares: ["java.security.MessageDigest#isEqual", "java.util.Arrays#equals", "java.lang.String#contentEquals"]
  provider-query:
    - "com.stripe.model.**#retrieve"
    - "com.mercadopago.client.payment.PaymentClient#get"
    - "com.github.binarywang.wxpay.service.WxPayService#{queryOrder*,refundQuery*}"
  reply-text:
    - {match: "com.github.binarywang.wxpay.bean.notify.{WxPayNotifyResponse,WxPayNotifyV3Response}#success*", says: success}
    - {match: "com.github.binarywang.wxpay.bean.notify.{WxPayNotifyResponse,WxPayNotifyV3Response}#fail*", says: failure}
  settings-interface: ["@io.smallrye.config.ConfigMapping", "@io.micronaut.context.annotation.ConfigurationProperties"]
  setting-read: ["java.lang.System#{getenv,getProperty}", "org.springframework.core.env.Environment#{getProperty,getRequiredProperty}"]
