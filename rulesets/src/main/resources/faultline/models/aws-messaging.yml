# SES, SNS and SQS in the AWS SDK, versions 2 and 1. Its clients resend by default, and a batch returns the entries that failed.
types:
  software.amazon.awssdk.services.ses.SesClient:
    returns: {create: software.amazon.awssdk.services.ses.SesClient, builder: software.amazon.awssdk.services.ses.SesClientBuilder}
  software.amazon.awssdk.services.ses.SesClientBuilder:
    extends: [software.amazon.awssdk.core.client.builder.SdkClientBuilder]
    returns: {build: software.amazon.awssdk.services.ses.SesClient}
  software.amazon.awssdk.services.ses.SesAsyncClient:
    returns:
      create: software.amazon.awssdk.services.ses.SesAsyncClient
      builder: software.amazon.awssdk.services.ses.SesAsyncClientBuilder
      "send{,Raw,Templated,BulkTemplated,CustomVerification}Email": java.util.concurrent.CompletableFuture
  software.amazon.awssdk.services.ses.SesAsyncClientBuilder:
    extends: [software.amazon.awssdk.core.client.builder.SdkClientBuilder]
    returns: {build: software.amazon.awssdk.services.ses.SesAsyncClient}
  software.amazon.awssdk.services.sesv2.SesV2Client:
    returns: {create: software.amazon.awssdk.services.sesv2.SesV2Client, builder: software.amazon.awssdk.services.sesv2.SesV2ClientBuilder}
  software.amazon.awssdk.services.sesv2.SesV2ClientBuilder:
    extends: [software.amazon.awssdk.core.client.builder.SdkClientBuilder]
    returns: {build: software.amazon.awssdk.services.sesv2.SesV2Client}
  software.amazon.awssdk.services.sesv2.SesV2AsyncClient:
    returns:
      create: software.amazon.awssdk.services.sesv2.SesV2AsyncClient
      builder: software.amazon.awssdk.services.sesv2.SesV2AsyncClientBuilder
      "send{,Bulk,CustomVerification}Email": java.util.concurrent.CompletableFuture
  software.amazon.awssdk.services.sesv2.SesV2AsyncClientBuilder:
    extends: [software.amazon.awssdk.core.client.builder.SdkClientBuilder]
    returns: {build: software.amazon.awssdk.services.sesv2.SesV2AsyncClient}
  software.amazon.awssdk.services.sns.SnsClient:
    returns: {create: software.amazon.awssdk.services.sns.SnsClient, builder: software.amazon.awssdk.services.sns.SnsClientBuilder}
  software.amazon.awssdk.services.sns.SnsClientBuilder:
    extends: [software.amazon.awssdk.core.client.builder.SdkClientBuilder]
    returns: {build: software.amazon.awssdk.services.sns.SnsClient}
  software.amazon.awssdk.services.sns.SnsAsyncClient:
    returns:
      create: software.amazon.awssdk.services.sns.SnsAsyncClient
      builder: software.amazon.awssdk.services.sns.SnsAsyncClientBuilder
      "publish{,Batch}": java.util.concurrent.CompletableFuture
  software.amazon.awssdk.services.sns.SnsAsyncClientBuilder:
    extends: [software.amazon.awssdk.core.client.builder.SdkClientBuilder]
    returns: {build: software.amazon.awssdk.services.sns.SnsAsyncClient}
  software.amazon.awssdk.services.sqs.SqsClient:
    returns: {create: software.amazon.awssdk.services.sqs.SqsClient, builder: software.amazon.awssdk.services.sqs.SqsClientBuilder}
  software.amazon.awssdk.services.sqs.SqsClientBuilder:
    extends: [software.amazon.awssdk.core.client.builder.SdkClientBuilder]
    returns: {build: software.amazon.awssdk.services.sqs.SqsClient}
  software.amazon.awssdk.services.sqs.SqsAsyncClient:
    returns:
      create: software.amazon.awssdk.services.sqs.SqsAsyncClient
      builder: software.amazon.awssdk.services.sqs.SqsAsyncClientBuilder
      "{sendMessage,sendMessageBatch,deleteMessage,deleteMessageBatch,receiveMessage}": java.util.concurrent.CompletableFuture
  software.amazon.awssdk.services.sqs.SqsAsyncClientBuilder:
    extends: [software.amazon.awssdk.core.client.builder.SdkClientBuilder]
    returns: {build: software.amazon.awssdk.services.sqs.SqsAsyncClient}
  software.amazon.awssdk.core.client.builder.SdkClientBuilder:
    returns: {"*": this}
    lambdas: {overrideConfiguration: [software.amazon.awssdk.core.client.config.ClientOverrideConfiguration.Builder]}
  software.amazon.awssdk.core.client.config.ClientOverrideConfiguration:
    returns: {builder: software.amazon.awssdk.core.client.config.ClientOverrideConfiguration.Builder}
  software.amazon.awssdk.core.client.config.ClientOverrideConfiguration.Builder:
    returns: {build: software.amazon.awssdk.core.client.config.ClientOverrideConfiguration, "*": this}
  software.amazon.awssdk.core.exception.SdkException: {extends: [java.lang.RuntimeException]}
  software.amazon.awssdk.core.exception.Sdk{Client,Service}Exception: {extends: [software.amazon.awssdk.core.exception.SdkException]}
  software.amazon.awssdk.awscore.exception.AwsServiceException: {extends: [software.amazon.awssdk.core.exception.SdkServiceException]}
  software.amazon.awssdk.services.{ses.model.Ses,sesv2.model.SesV2,sns.model.Sns,sqs.model.Sqs}Exception:
    extends: [software.amazon.awssdk.awscore.exception.AwsServiceException]
  com.amazonaws.services.sqs.AmazonSQS{Client,Async}: {extends: [com.amazonaws.services.sqs.AmazonSQS]}
  com.amazonaws.services.sns.AmazonSNS{Client,Async}: {extends: [com.amazonaws.services.sns.AmazonSNS]}
  com.amazonaws.services.simpleemail.AmazonSimpleEmailService{Client,Async}: {extends: [com.amazonaws.services.simpleemail.AmazonSimpleEmailService]}
  com.amazonaws.AmazonClientException: {extends: [java.lang.RuntimeException]}
  com.amazonaws.SdkClientException: {extends: [com.amazonaws.AmazonClientException]}
  com.amazonaws.AmazonServiceException: {extends: [com.amazonaws.SdkClientException]}
  com.amazonaws.services.{simpleemail.model.AmazonSimpleEmailService,sns.model.AmazonSNS,sqs.model.AmazonSQS}Exception:
    extends: [com.amazonaws.AmazonServiceException]

models:
  same: ["software.amazon.awssdk.core.client.{builder.SdkClientBuilder,config.ClientOverrideConfiguration.Builder}#build"]
  idempotency-key: [MessageDeduplicationId]
  http-client:
    - match: AWS SDK
      body: []
      client: receiver
      rare-key: messageDeduplicationId
      result: other
      status-error:
        - software.amazon.awssdk.services.ses.model.SesException
        - software.amazon.awssdk.services.sesv2.model.SesV2Exception
        - software.amazon.awssdk.services.sns.model.SnsException
        - software.amazon.awssdk.services.sqs.model.SqsException
      io-error: software.amazon.awssdk.core.exception.SdkClientException
      resends: after an I/O failure or a 5xx
      resend-property: aws.maxAttempts
    - match: AWS SDK 1
      title: AWS SDK
      rare-key: [setMessageDeduplicationId, withMessageDeduplicationId]
      body: []
      result: other
      status-error:
        - com.amazonaws.services.simpleemail.model.AmazonSimpleEmailServiceException
        - com.amazonaws.services.sns.model.AmazonSNSException
        - com.amazonaws.services.sqs.model.AmazonSQSException
      io-error: com.amazonaws.SdkClientException
      resends: after an I/O failure or a 5xx
  http-write:
    - match: &mails
        - "software.amazon.awssdk.services.ses.Ses{,Async}Client#send{,Raw,Templated,BulkTemplated,CustomVerification}Email"
        - "software.amazon.awssdk.services.sesv2.SesV2{,Async}Client#send{,Bulk,CustomVerification}Email"
      library: AWS SDK
    - {match: &messages "software.amazon.awssdk.services.{sns.Sns{,Async}Client#publish,sqs.Sqs{,Async}Client#sendMessage}{,Batch}", library: AWS SDK, key-in: 0}
    - match: &oldMails "com.amazonaws.services.simpleemail.AmazonSimpleEmailService#send{,Raw,Templated,BulkTemplated,CustomVerification}Email"
      library: AWS SDK 1
    - {match: &oldMessages "com.amazonaws.services.{sns.AmazonSNS#publish,sqs.AmazonSQS#sendMessage}{,Batch}", library: AWS SDK 1, key-in: arguments}
  http-read:
    - {match: "software.amazon.awssdk.services.sqs.Sqs{,Async}Client#{receiveMessage,getQueueUrl,getQueueAttributes}", library: AWS SDK}
    - {match: "com.amazonaws.services.sqs.AmazonSQS#{receiveMessage,getQueueUrl,getQueueAttributes}", library: AWS SDK 1}
  http-response:
    - {match: "{software.amazon.awssdk.core.exception.SdkServiceException#statusCode,com.amazonaws.AmazonServiceException#getStatusCode}", part: status}
  client-factory:
    - {match: "software.amazon.awssdk.services.{ses.Ses,sesv2.SesV2,sns.Sns,sqs.Sqs}{,Async}Client#{create,builder}", library: AWS SDK}
  client-setting:
    - {match: "software.amazon.awssdk.core.client.builder.SdkClientBuilder#overrideConfiguration", via: 0}
    - "software.amazon.awssdk.core.client.config.ClientOverrideConfiguration#builder"
    - {match: "software.amazon.awssdk.core.client.config.ClientOverrideConfiguration.Builder#{retryPolicy,retryStrategy}", sets: resend}
  returns-refusal:
    - match: "software.amazon.awssdk.services.{sns.Sns{,Async}Client#publish,sqs.Sqs{,Async}Client#{sendMessage,deleteMessage,changeMessageVisibility}}Batch"
      flag: [failed, hasFailed, successful]
    - match: "com.amazonaws.services.{sns.AmazonSNS#publish,sqs.AmazonSQS#{sendMessage,deleteMessage,changeMessageVisibility}}Batch"
      flag: [getFailed, getSuccessful]
    - {match: "software.amazon.awssdk.services.ses.Ses{,Async}Client#sendBulkTemplatedEmail", flag: status}
    - {match: "software.amazon.awssdk.services.sesv2.SesV2{,Async}Client#sendBulkEmail", flag: bulkEmailEntryResults}
  notification: [{match: *mails, channel: mail}, {match: *oldMails, channel: mail}]
  message-send: [{match: *messages}, {match: *oldMessages}]
  provider-notice: ["com.amazonaws.services.sns.message.SnsMessageManager#{parseMessage,handleMessage}"]
  signature-check:
    - {match: "com.amazonaws.services.sns.message.SnsMessageManager#{parseMessage,handleMessage}", throws: com.amazonaws.SdkClientException}
