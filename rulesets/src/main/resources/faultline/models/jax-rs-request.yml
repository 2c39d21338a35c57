# The request that a JAX-RS resource or filter is serving. A resource method's parameter without an annotation is the body.
types:
  "{javax,jakarta}.ws.rs.core.UriInfo":
    returns: {"{getRequestUri,getAbsolutePath,getBaseUri}": java.net.URI, getPath: java.lang.String}
  "{javax,jakarta}.ws.rs.core.HttpHeaders": {returns: {getHeaderString: java.lang.String}}
  javax.ws.rs.container.ContainerRequestContext:
    returns: {getUriInfo: javax.ws.rs.core.UriInfo, getEntityStream: java.io.InputStream, getHeaderString: java.lang.String}
  jakarta.ws.rs.container.ContainerRequestContext:
    returns: {getUriInfo: jakarta.ws.rs.core.UriInfo, getEntityStream: java.io.InputStream, getHeaderString: java.lang.String}

models:
  incoming:
    - {match: "@{javax,jakarta}.ws.rs.HeaderParam", part: header}
    - {match: "@{javax,jakarta}.ws.rs.{QueryParam,FormParam,PathParam,MatrixParam}", part: parameter}
    - {match: "@{javax,jakarta}.ws.rs.CookieParam", part: cookie}
    - {match: "{javax,jakarta}.ws.rs.{container.ContainerRequestContext,core.HttpHeaders,core.UriInfo}", part: request}
    - {match: "{javax,jakarta}.ws.rs.container.ContainerRequestContext#getEntityStream", part: body}
    - {match: "{javax,jakarta}.ws.rs.{container.ContainerRequestContext,core.HttpHeaders}#{getHeaderString,getRequestHeader}", part: header}
    - {match: "{javax,jakarta}.ws.rs.{container.ContainerRequestContext#getHeaders,core.HttpHeaders#getRequestHeaders}", part: headers}
    - {match: "{javax,jakarta}.ws.rs.{container.ContainerRequestContext,core.HttpHeaders}#getCookies", part: cookies}
    - {match: "{javax,jakarta}.ws.rs.core.UriInfo#getQueryParameters", part: query}
    - {match: "{javax,jakarta}.ws.rs.core.UriInfo#getRequestUri", part: url}
    - {match: "{javax,jakarta}.ws.rs.core.UriInfo#{getPath,getAbsolutePath}", part: path}
  incoming-entity:
    - "@{javax,jakarta}.ws.rs.{POST,PUT,PATCH}"
