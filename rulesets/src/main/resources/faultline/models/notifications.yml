# Mail, SMS and push.
types:
  com.aliyuncs.DefaultAcsClient: {extends: [com.aliyuncs.IAcsClient]}
  com.google.firebase.messaging.FirebaseMessaging: {returns: {getInstance: com.google.firebase.messaging.FirebaseMessaging}}
  org.dromara.sms4j.core.factory.SmsFactory: {returns: {getSmsBlend: org.dromara.sms4j.api.SmsBlend}}
  javax.websocket.Session: {returns: {"{getBasicRemote,getAsyncRemote}": javax.websocket.RemoteEndpoint}}
  jakarta.websocket.Session: {returns: {"{getBasicRemote,getAsyncRemote}": jakarta.websocket.RemoteEndpoint}}
  org.springframework.messaging.simp.SimpMessagingTemplate: {extends: [org.springframework.messaging.simp.SimpMessageSendingOperations]}

models:
  notification:
    - match:
        - "org.apache.commons.mail.{Email,SimpleEmail,HtmlEmail}#send"
        - "cn.hutool.extra.mail.MailUtil#send*"
        - "io.quarkus.mailer.Mailer#send"
      channel: mail
    - match:
        - "com.aliyun.dysmsapi20170525.Client#send*"
        - "com.aliyuncs.IAcsClient#{getCommonResponse,getAcsResponse(SendSmsRequest)}"
        - "com.tencentcloudapi.sms.*.SmsClient#SendSms"
        - "com.github.qcloudsms.{SmsSingleSender,SmsMultiSender}#send*"
        - "org.dromara.sms4j.api.SmsBlend#{sendMessage,massTexting}"
      channel: SMS
    - match:
        - "com.google.firebase.messaging.FirebaseMessaging#send*"
        - "cn.jpush.api.JPushClient#sendPush"
        - "com.eatthepath.pushy.apns.ApnsClient#sendNotification"
        - "{javax,jakarta}.websocket.RemoteEndpoint#send*"
        - "org.springframework.web.socket.WebSocketSession#sendMessage"
        - "org.springframework.messaging.simp.SimpMessageSendingOperations#convertAndSend*"
      channel: push message
