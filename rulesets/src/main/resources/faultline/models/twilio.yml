# Twilio. The class of a builder says what its call does. With the jar, every resource is known, and without it these.
types:
  com.twilio.rest.api.v2010.account.Message:
    returns:
      creator: com.twilio.rest.api.v2010.account.MessageCreator
      deleter: com.twilio.base.Deleter
      fetcher: com.twilio.base.Fetcher
      reader: com.twilio.base.Reader
      updater: com.twilio.base.Updater
  com.twilio.rest.api.v2010.account.Call:
    returns:
      creator: com.twilio.rest.api.v2010.account.CallCreator
      deleter: com.twilio.base.Deleter
      fetcher: com.twilio.base.Fetcher
      reader: com.twilio.base.Reader
      updater: com.twilio.base.Updater
  com.twilio.rest.api.v2010.account.IncomingPhoneNumber:
    returns:
      creator: com.twilio.rest.api.v2010.account.IncomingPhoneNumberCreator
      deleter: com.twilio.base.Deleter
      fetcher: com.twilio.base.Fetcher
      updater: com.twilio.base.Updater
  com.twilio.rest.verify.v2.service.Verification:
    returns:
      creator: com.twilio.rest.verify.v2.service.VerificationCreator
      fetcher: com.twilio.base.Fetcher
      updater: com.twilio.base.Updater
  com.twilio.rest.verify.v2.service.VerificationCheck:
    returns:
      creator: com.twilio.rest.verify.v2.service.VerificationCheckCreator
  com.twilio.rest.conversations.v1.Conversation:
    returns:
      creator: com.twilio.rest.conversations.v1.ConversationCreator
      deleter: com.twilio.base.Deleter
      fetcher: com.twilio.base.Fetcher
      updater: com.twilio.base.Updater
  com.twilio.rest.conversations.v1.conversation.Message:
    returns:
      creator: com.twilio.rest.conversations.v1.conversation.MessageCreator
      fetcher: com.twilio.base.Fetcher
  com.twilio.rest.notify.v1.service.Notification:
    returns:
      creator: com.twilio.rest.notify.v1.service.NotificationCreator
  com.twilio.rest.studio.v2.flow.Execution:
    returns:
      creator: com.twilio.rest.studio.v2.flow.ExecutionCreator
      fetcher: com.twilio.base.Fetcher
  com.twilio.rest.lookups.v2.PhoneNumber:
    returns:
      fetcher: com.twilio.base.Fetcher
  com.twilio.rest.{api.v2010.account.{Message,Call,IncomingPhoneNumber},verify.v2.service.Verification{,Check}}Creator: {extends: [com.twilio.base.Creator]}
  com.twilio.rest.{conversations.v1.{Conversation,conversation.Message},notify.v1.service.Notification,studio.v2.flow.Execution}Creator:
    extends: [com.twilio.base.Creator]
  com.twilio.base.Creator: {returns: {create: $0, createAsync: java.util.concurrent.CompletableFuture<$0>, "*": this}}
  com.twilio.base.Updater: {returns: {update: $0, updateAsync: java.util.concurrent.CompletableFuture<$0>, "*": this}}
  com.twilio.base.Fetcher: {returns: {fetch: $0, "*": this}}
  com.twilio.base.Reader: {returns: {read: com.twilio.base.ResourceSet<$0>, "*": this}}
  com.twilio.http.TwilioRestClient.Builder: {returns: {build: com.twilio.http.TwilioRestClient, "*": this}}
  com.twilio.exception.TwilioException: {extends: [java.lang.RuntimeException]}
  com.twilio.exception.{Api,ApiConnection}Exception: {extends: [com.twilio.exception.TwilioException]}

models:
  same: ["com.twilio.http.TwilioRestClient.Builder#build"]
  http-client:
    - match: Twilio
      body: []
      key-in: receiver
      client: 0
      static-client: "com.twilio.Twilio#init"
      result: other
      status-error: com.twilio.exception.ApiException
      io-error: com.twilio.exception.ApiException
      resends: on any 5xx
  http-write:
    - {match: "com.twilio.base.{Creator#create,Updater#update}{,Async,WithResponse}", library: Twilio}
    - {match: "com.twilio.base.Deleter#delete{,Async,WithResponse}", library: Twilio, verb: DELETE}
  http-read:
    - {match: "com.twilio.base.{Fetcher#fetch,Reader#read}{,Async,WithResponse}", library: Twilio}
  http-response:
    - {match: "com.twilio.exception.ApiException#getStatusCode", part: status}
  client-factory:
    - {match: "com.twilio.{Twilio#init,http.TwilioRestClient.Builder#new}", library: Twilio}
  client-setting:
    - {match: "com.twilio.http.TwilioRestClient.Builder#httpClient", sets: resend, value: 0}
  notification:
    - {match: "com.twilio.rest.{api.v2010.account.Message,verify.v2.service.Verification}Creator#create{,Async}", channel: SMS}
  provider-query: ["com.twilio.base.Fetcher#fetch"]
  provider-notice: ["com.twilio.security.RequestValidator#validate"]
  signature-check: ["com.twilio.security.RequestValidator#validate"]
