# SendGrid. One call sends any request, and returns an error status.
types:
  com.sendgrid.{SendGrid,TwilioEmail,BaseInterface}: {extends: [com.sendgrid.SendGridAPI]}
  com.sendgrid.SendGridAPI: {returns: {"{api,makeCall}": com.sendgrid.Response}}
  com.sendgrid.Response: {returns: {getStatusCode: int, getBody: java.lang.String}}

models:
  http-client:
    - {match: SendGrid, keyless: true}
  http-request:
    - {match: "com.sendgrid.SendGridAPI#{api,makeCall}", library: SendGrid, request: 0}
  http-request-type: [com.sendgrid.Request]
  http-part:
    - {match: "com.sendgrid.Request#setMethod", verb-from: 0}
    - {match: "com.sendgrid.Request#setEndpoint", url: 0}
    - {match: "com.sendgrid.Request#setBody", body: 0}
    - {match: "com.sendgrid.Request#{addHeader,addQueryParam}", name: 0, header: 1}
  http-response-type: [com.sendgrid.Response]
  http-response:
    - {match: "com.sendgrid.Response#getStatusCode", part: status}
    - {match: "com.sendgrid.Response#getHeaders", part: headers}
  returns-refusal:
    - {match: "com.sendgrid.SendGridAPI#{api,makeCall}", flag: getStatusCode}
  notification:
    - {match: "com.sendgrid.SendGridAPI#api", channel: mail}
  provider-notice: ["com.sendgrid.helpers.eventwebhook.EventWebhook#VerifySignature"]
  signature-check: ["com.sendgrid.helpers.eventwebhook.EventWebhook#VerifySignature"]
