# OpenTelemetry, and the spans of Micrometer, Brave and OpenTracing.
types:
  io.opentelemetry.api.{OpenTelemetry,GlobalOpenTelemetry}: {returns: {getTracer: io.opentelemetry.api.trace.Tracer}}
  io.opentelemetry.api.trace.Tracer: {returns: {spanBuilder: io.opentelemetry.api.trace.SpanBuilder}}
  io.opentelemetry.api.trace.SpanBuilder: {returns: {startSpan: io.opentelemetry.api.trace.Span, "*": this}}
  io.opentelemetry.api.trace.Span:
    returns:
      "{current,fromContext}": io.opentelemetry.api.trace.Span
      "{setAttribute,setAllAttributes,addEvent,setStatus,recordException,updateName}": this
  io.opentelemetry.api.common.Attributes:
    returns: {of: io.opentelemetry.api.common.Attributes, builder: io.opentelemetry.api.common.AttributesBuilder}
  io.opentelemetry.api.common.AttributesBuilder: {returns: {build: io.opentelemetry.api.common.Attributes, "{put,putAll}": this}}
  io.opentelemetry.api.logs.Logger: {returns: {logRecordBuilder: io.opentelemetry.api.logs.LogRecordBuilder}}
  io.opentelemetry.api.logs.LogRecordBuilder: {returns: {"*": this}}
  io.micrometer.tracing.Tracer: {returns: {"{currentSpan,nextSpan}": io.micrometer.tracing.Span}}
  io.micrometer.tracing.Span: {returns: {"{tag,event,error,name,start}": this}}

models:
  log:
    - "io.opentelemetry.api.trace.Span#{setAttribute,setAllAttributes,addEvent,setStatus,recordException,updateName}"
    - "io.opentelemetry.api.trace.{SpanBuilder#setAttribute,SpanBuilder#setAllAttributes,Tracer#spanBuilder}"
    - "io.opentelemetry.api.logs.LogRecordBuilder#{setBody,setAttribute,setAllAttributes}"
    - "{io.micrometer.tracing,brave}.Span#{tag,event,annotate,error}"
    - "io.opentracing.Span#{setTag,log}"
  container-type: [io.opentelemetry.api.common.Attributes]
  same: ["io.opentelemetry.api.common.AttributesBuilder#build"]
  pairs: ["io.opentelemetry.api.common.Attributes#of"]
  stores:
    - {match: "io.opentelemetry.api.common.AttributesBuilder#put", key: 0, value: 1}
