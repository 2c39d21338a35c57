# The calls that turn claims into a signed token.
types:
  io.jsonwebtoken.Jwts: {returns: {builder: io.jsonwebtoken.JwtBuilder}}
  io.jsonwebtoken.JwtBuilder: {returns: {compact: java.lang.String, "*": this}}
  com.auth0.jwt.JWT: {returns: {create: com.auth0.jwt.JWTCreator.Builder}}
  com.auth0.jwt.JWTCreator.Builder: {returns: {sign: java.lang.String, "*": this}}

models:
  gives:
    - match: ["io.jsonwebtoken.JwtBuilder#compact", "com.auth0.jwt.JWTCreator.Builder#sign"]
      part: token
