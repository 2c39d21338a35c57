package dev.faultline.parse;

import dev.faultline.source.Span;
import java.util.Map;

/** An annotation as written. A nested annotation is a {@link Kind#NEW} node that carries it. */
public record AnnotationUse(String name, Map<String, Node> members, Span span) {}
