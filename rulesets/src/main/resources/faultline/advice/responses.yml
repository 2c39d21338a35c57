# Advice for the response rules. Of the entries for a step, the last that fits counts.
models:
  fix-advice:
    - {match: &status "{json-unchecked-response,download-unchecked}", say: "test the status first, and throw with the status unless it is 2xx."}
    - {match: *status, at: &read ^the body is read, say: "test the status before this, and throw with the status unless it is 2xx."}
    - {match: *status, at: *read, uses: java.net.HttpURLConnection, say: "throw with `getResponseCode()` unless it is 2xx, before the body is read."}
    - {match: *status, at: *read, uses: java.net.http, say: "throw with the status unless `response.statusCode() / 100 == 2`, before the body is used."}
    - {match: *status, at: *read, uses: org.apache.http, say: "throw with the status unless `response.getStatusLine().getStatusCode() / 100 == 2`, and close the response either way."}
    - {match: *status, at: *read, uses: org.apache.hc, say: "throw with the status unless `response.getCode() / 100 == 2`, and close the response either way."}
    - {match: *status, at: ^sends, uses: cn.hutool.http, say: "keep the `HttpResponse` of `execute()`, and throw with `getStatus()` unless `isOk()`. `HttpUtil.get` and `post` hide the status."}
    - {match: *status, at: *read, uses: [okhttp3, retrofit2], say: "throw with `response.code()` unless `response.isSuccessful()`, and close the response either way."}
    - {match: download-unchecked, message: answers 200 with a JSON error, say: "keep the bytes only if the Content-Type is that of the file. If it is JSON or text, read it as the error and throw."}
    - {match: json-on-binary, say: "read the answer as bytes, and parse it only if its Content-Type says that it is JSON."}
    - match: response-success-ignored
      message: "(?:but|reading) its (\\S+?)(?: is never read|, so)"
      say: test the $1 of the $subject first, and throw or take the failure path when it reports a refusal.
    - {match: response-success-by-message, say: "compare the answer's code or success flag in place of its $subject, and keep the text for display."}
    - {match: response-stored-unchecked, say: "store the answer only if the call succeeded and the data is neither null nor empty, and keep the old value otherwise."}
    - match: response-stored-unchecked
      message: " is .*file.* with no check"
      say: write a temporary file in the same folder, check that it is complete, and only then replace the old one with `Files.move(..., ATOMIC_MOVE)`.

  false-alarm:
    - match: response-success-ignored
      say: "If another field tells of success, name it: models: {success-field: [NAME]}"
