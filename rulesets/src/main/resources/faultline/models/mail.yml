# Spring's mail and Jakarta Mail. A mail has no key, and a server that does not answer may have taken it.
types:
  org.springframework.mail.javamail.{JavaMailSender,JavaMailSenderImpl}: {extends: [org.springframework.mail.MailSender]}
  org.springframework.mail.MailException: {extends: [org.springframework.core.NestedRuntimeException]}
  org.springframework.core.NestedRuntimeException: {extends: [java.lang.RuntimeException]}
  org.springframework.mail.Mail{Send,Authentication,Parse,Preparation}Exception: {extends: [org.springframework.mail.MailException]}
  "{javax,jakarta}.mail.MessagingException": {extends: [java.lang.Exception]}

models:
  http-client:
    - {match: Spring's mail, body: [], result: other, io-error: org.springframework.mail.MailSendException}
    - {match: Jakarta Mail, body: [], result: other, io-error: [jakarta.mail.MessagingException, javax.mail.MessagingException]}
  http-write:
    - {match: "org.springframework.mail.MailSender#send", library: Spring's mail}
    - {match: "{javax,jakarta}.mail.Transport#{send,sendMessage}", library: Jakarta Mail}
  notification:
    - {match: ["org.springframework.mail.MailSender#send", "{javax,jakarta}.mail.Transport#{send,sendMessage}"], channel: mail}
