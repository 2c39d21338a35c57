# The clients that protoc and the OpenAPI and Swagger generators write. Each of their methods is one operation.
types:
  io.grpc.StatusRuntimeException: {extends: [java.lang.RuntimeException], returns: {getStatus: io.grpc.Status}}
  io.grpc.Status: {returns: {getCode: io.grpc.Status.Code, fromThrowable: io.grpc.Status}}

models:
  generated-client:
    - {match: "*Grpc.*Stub", library: gRPC, verb: POST, configures: ["with*", getChannel, getCallOptions], made-by: "new*Stub"}
    - {match: "*Api", library: a generated client, twin: WithHttpInfo, helpers: [Call, RequestCreation, RequestBuilder]}
  http-client:
    - match: gRPC
      body: []
      key-in: arguments
      rare-key: [setIdempotencyKey, setClientRequestId]
      result: other
      status-error: io.grpc.StatusRuntimeException
      io-error: io.grpc.StatusRuntimeException
    - {match: a generated client, body: [], key-in: arguments, rare-key: [idempotencyKey, setIdempotencyKey], result: other, own-exceptions: true}
  failure-code:
    - match: "io.grpc.Status#getCode"
      as: io.grpc.Status.Code
      gives:
        [io UNAVAILABLE, read-timeout DEADLINE_EXCEEDED, wait-expired DEADLINE_EXCEEDED, 400 INVALID_ARGUMENT, 401 UNAUTHENTICATED,
         403 PERMISSION_DENIED, 404 NOT_FOUND, 408 DEADLINE_EXCEEDED, 409 ALREADY_EXISTS, 413 OUT_OF_RANGE, 429 RESOURCE_EXHAUSTED,
         500 INTERNAL, 502 UNKNOWN, 503 UNAVAILABLE, 504 DEADLINE_EXCEEDED]
