# The request that a servlet, filter or controller is serving.
types:
  "{javax,jakarta}.servlet.ServletInputStream": {extends: [java.io.InputStream]}
  "{javax,jakarta}.servlet.http.Cookie": {returns: {"{getName,getValue}": java.lang.String}}
  "{javax,jakarta}.servlet.ServletRequest":
    returns:
      getInputStream: java.io.InputStream
      getReader: java.io.BufferedReader
      "{getParameter,getContentType,getRemoteAddr,getRemoteHost}": java.lang.String
      getParameterValues: "java.lang.String[]"
      getParameterNames: java.util.Enumeration<java.lang.String>
      getParameterMap: "java.util.Map<java.lang.String,java.lang.String[]>"
      getContentLength: int
  javax.servlet.http.HttpServletRequest:
    extends: [javax.servlet.ServletRequest]
    returns:
      "{getHeader,getMethod,getQueryString,getRequestURI,getServletPath,getPathInfo,getContextPath}": java.lang.String
      "{getHeaders,getHeaderNames}": java.util.Enumeration<java.lang.String>
      getRequestURL: java.lang.StringBuffer
      getCookies: "javax.servlet.http.Cookie[]"
  jakarta.servlet.http.HttpServletRequest:
    extends: [jakarta.servlet.ServletRequest]
    returns:
      "{getHeader,getMethod,getQueryString,getRequestURI,getServletPath,getPathInfo,getContextPath}": java.lang.String
      "{getHeaders,getHeaderNames}": java.util.Enumeration<java.lang.String>
      getRequestURL: java.lang.StringBuffer
      getCookies: "jakarta.servlet.http.Cookie[]"
  javax.servlet.http.HttpServletRequestWrapper: {extends: [javax.servlet.http.HttpServletRequest]}
  jakarta.servlet.http.HttpServletRequestWrapper: {extends: [jakarta.servlet.http.HttpServletRequest]}

models:
  incoming:
    - {match: "{javax,jakarta}.servlet.ServletRequest", part: request}
    - {match: "{javax,jakarta}.servlet.ServletRequest#{getInputStream,getReader}", part: body}
    - {match: "{javax,jakarta}.servlet.ServletRequest#{getParameter,getParameterValues}", part: parameter}
    - {match: "{javax,jakarta}.servlet.ServletRequest#getParameterMap", part: parameters}
    - {match: "{javax,jakarta}.servlet.ServletRequest#getParameterNames", part: parameter-names}
    - {match: "{javax,jakarta}.servlet.ServletRequest#{getRemoteAddr,getRemoteHost}", part: address}
    - {match: "{javax,jakarta}.servlet.http.HttpServletRequest#{getHeader,getHeaders}", part: header}
    - {match: "{javax,jakarta}.servlet.http.HttpServletRequest#getHeaderNames", part: header-names}
    - {match: "{javax,jakarta}.servlet.http.HttpServletRequest#getCookies", part: cookies}
    - {match: "{javax,jakarta}.servlet.http.HttpServletRequest#getQueryString", part: query}
    - {match: "{javax,jakarta}.servlet.http.HttpServletRequest#{getRequestURI,getRequestURL,getServletPath,getPathInfo}", part: path}
    - {match: "cn.hutool.extra.servlet.{ServletUtil,JakartaServletUtil}#{getBody,getBodyBytes}", part: body}
    - {match: "cn.hutool.extra.servlet.{ServletUtil,JakartaServletUtil}#{getParams,getParamMap}", part: parameters}
    - {match: "cn.hutool.extra.servlet.{ServletUtil,JakartaServletUtil}#{getHeaderMap,getHeadersMap}", part: headers}
    - {match: "cn.hutool.extra.servlet.{ServletUtil,JakartaServletUtil}#{getHeader,getHeaderIgnoreCase}", part: header, name: 1}
    - {match: "cn.hutool.extra.servlet.{ServletUtil,JakartaServletUtil}#getClientIP", part: address}
