# The names and codes by which hand-written retries read an answer and act on it.
models:
  reply-flag: [success, successful, succeeded, succeed, ok]
  reply-error-flag: [error, errors, failed, failure, fail]
  validity-flag: [valid, tokenValid, sessionValid]
  reply-code:
    [code, errcode, errorCode, errno, resultCode, returnCode, ret, retCode, respCode, responseCode, subCode, status, statusCode, httpStatus, httpStatusCode, httpCode]
  reply-success-code: ["0", "00", "0000", "00000", "000000", "200", "10000", ok, success, succeeded, "true"]
  # WeChat, then Baidu and Feishu.
  token-expired-code: ["40001", "40014", "42001", "110", "111", "99991661", "99991663", unauthorized, invalid_auth]
  rate-limit-code: ["45009", "45011", ratelimited, rate_limited, rate_limit_exceeded, frequency_limited, throttling]
  token-word: [token, tokens, credential, credentials, auth, authorization, bearer, jwt, session, oauth, api key]
  renew-word: [refresh, renew, invalidate, expire, evict, clear, reset, forget, remove, delete, set, update, rotate, reload, fetch, obtain, acquire]
  sign-in-word: [login, relogin, signin, authenticate, reauthenticate, reauth]
  wait-word: [sleep, pause, wait, await, delay, backoff, park, throttle, limiter, schedule]
  host-word: [host, hosts, address, addr, server, node, endpoint, domain, url, uri, replica, mirror, region]
  choice-word: [next, choose, select, pick, random, failover, round robin]
  retry-word: [retry, retries, retried, attempt, attempts, tries, resend]
  retry-method-word: [retry, retries, retrying]
  polling-word: [poll, polling, wait, await, watch, until, page, pages]
  stop-word: [stop, cancel, shutdown, unschedule, dispose, disconnect, pause job, delete job, exit]
