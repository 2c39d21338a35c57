rules:
  fixture-real-credential:
    level: warning
    summary: A test holds what looks like a live credential.
    reports: >-
      Text in a test source or test resource that has a provider's format for live credentials, or a signed JWT whose
      issuer is present and no placeholder.
    why: A credential that was pasted in to make a test pass stays in the repository's history, and in every clone.
    fix: Revoke the credential. Use a placeholder or a test-mode key, or read it from the environment.
    leaves-alone:
      - Placeholders.
      - Providers' test-mode keys.
      - Example values from a provider's documentation.
      - A JWT that is unsigned or expired, has no issuer, or has one such as example.com or localhost.
    cwe: 798
    examples:
      bad:
        - path: src/test/java/BillingTest.java
          code: |
            class BillingTest {
              private static final String KEY = "sk_" + "live_" + "ThisKeyWasMadeUp" + "ForTheManual";
            }
      good:
        - path: src/test/java/BillingTest.java
          code: |
            class BillingTest {
              private static final String KEY = System.getenv("BILLING_KEY");
            }
