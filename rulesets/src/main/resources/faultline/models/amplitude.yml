# Amplitude drops an event whose insert_id it has seen. Its SDK only queues events, so the key is all that matters here.
models:
  idempotency-key: [insert_id]
