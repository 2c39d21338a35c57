# The words by which APIs and programmers name the parts of an answer.
models:
  success-field: [success, isSuccess, succeed, succeeded, successful, ok, isOk, valid, isValid, errcode, errorCode, errno, errorNo, errNum,
                  resultCode, retCode, rtnCode, returnCode, respCode, rspCode, bizCode]
  failure-flag: [fail, failed, failure, isFail, isFailed, isFailure, hasFailed, error, isError, hasError, hasErrors]
  status-field: [code, status, statusCode, ret, resultStatus, responseCode, resCode]
  error-message-field: [msg, errmsg, errorMsg, errMessage, errorMessage, retMsg, rtnMsg, returnMsg, resultMsg, resultMessage, respMsg, responseMsg, rspMsg, resMsg, statusMsg, statusMessage,
                        resultDesc, errDesc, refusalReason, declineReason]
  message-field: [message]
  payload-field: [data, result, results, payload, body, content, obj, rows, datas, resultData, returnData, retData]
  bookkeeping-field: [error, errors, errorDescription, reason, warning, warnings, requestId, traceId, logId, rid, timestamp, time, sign, subCode, subMsg]
  envelope-word: [result, response, resp, rsp, res, reply, answer, envelope, ack, ret, r]
  outcome-word: [ok, success, successful, successfully, succeed, succeeded, fail, failed, failure, error,
                 accepted, approved, declined, denied, refused, rejected, 成功, 失败, 错误]
  text-comparison: [equals, equal, notEqual, equalsIgnoreCase, equalsAny, equalsAnyIgnoreCase, contentEquals, contains, containsIgnoreCase, containsAny, startsWith, startWith, startsWithIgnoreCase, endsWith, endWith, indexOf, matches, matcher]

  empty-test: [isEmpty, isNotEmpty, nonEmpty, notEmpty, isBlank, isNotBlank, notBlank, isNull, isNotNull, nonNull, notNull, isNullOrEmpty, isNullOrBlank, isPresent, hasText, hasLength,
               hasBody, hasEntity, hasNext, hasNextLine, ready, isMissingNode, isJsonNull, isNullObject]
  size-method: [length, size, available]
  inert-word: [close, consume, release, discard, trace, debug, info, warn, error, log]
  kind-word: [type, kind, format, accept, binary, raw]
  type-header: [content-type, content-disposition]

  file-extension: [pdf, png, jpg, jpeg, gif, bmp, webp, tif, tiff, ico, svg, mp3, wav, pcm, amr, aac, flac, ogg, opus, m4a, mp4, mov, avi, webm,
                   zip, gz, gzip, tgz, tar, rar, 7z, jar, apk, exe, bin, csv, tsv, xls, xlsx, doc, docx, ppt, pptx, ofd, epub, parquet, zpl]
  file-media-word: [image, audio, video, font, pdf, zip, gzip, tar, octet-stream, csv, msword, ms-excel, ms-powerpoint, openxmlformats, opendocument, protobuf]
  text-media-word: [xml, html, text-plain]
  format-parameter: [format, fmt, output, outputFormat, outputType, exportFormat, exportType, responseFormat, downloadFormat, fileFormat, imageFormat, audioFormat, tarType, ext]
  make-file-word: [export, render, download, generate, convert, speech, tts, synthesize, report]
  file-endpoint: [getwxacode, getwxacodeunlimit, createwxaqrcode, showqrcode, media/get, media/get/jssdk, wxa/get_qrcode, downloadbill, downloadfundflow, billdownload/file,
                  text2audio, audio/speech, stream/v1/tts, v1/synthesize, cognitiveservices/v1, v1/text-to-speech]
  json-error-endpoint: [getwxacode, getwxacodeunlimit, createwxaqrcode, media/get, media/get/jssdk, wxa/get_qrcode, material/get_material, text2audio]
  content-path: ["{file,files,document,documents,blob,blobs,media,image,images,photo,recording,recordings}/{content,contents,raw,binary,bytes,$value}"]
  refusing-endpoint:
    - {match: [api.weixin.qq.com/, qyapi.weixin.qq.com/, oapi.dingtalk.com/], flag: errcode}
    - {match: "open.{feishu.cn,larksuite.com}/open-apis/bot/", flag: code}
    - {match: slack.com/api/, flag: ok}
  download-word: [download, attachment]
  about-file-word: [url, urls, uri, link, links, id, ids, ticket, token, list, count, counts, stats, statistics, info, meta, metadata, detail, details, status, progress, task, job,
                    history, record, records, config, settings, json, upload, add, create, update, delete, remove, apply, cancel, search]
  reference-word: [url, uri, link, href, location, ticket, id, key, token, base64, b64]

  cache-word: [cache, cached, snapshot, backup, latest, current, refresh, reload, renew, load, update, sync, poll]
  backup-word: [cache, cached, backup, snapshot]
  temporary-word: [tmp, temp, part, partial]
  request-word: [request, req, call, get, post]
