checkout:
  provider-url: ${PROVIDER_URL}
  provider-token: ${PROVIDER_TOKEN}
  callback-secret: ${CALLBACK_SECRET}
  merchant: shop@example.com
  device-id: placeholder-device
  archive: receipts
  timeout: 10s

spring:
  http:
    client:
      # The JDK's client never resends a write by itself.
      factory: jdk
      connect-timeout: ${checkout.timeout}
      read-timeout: ${checkout.timeout}
