package dev.faultline.program;

import dev.faultline.source.Placed;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class, method, field or parameter. */
public interface Annotated extends Placed {
  /** The annotations written on it. */
  List<Annotation> annotations();

  /** The annotation of this qualified name, or one whose own declaration carries it. */
  default @Nullable Annotation annotation(String name) {
    return annotations().stream()
        .flatMap(each -> each.withMetaAnnotations().stream())
        .filter(each -> each.name().equals(name))
        .findFirst()
        .orElse(null);
  }

  /** The first annotation that plays a role, directly or as a meta-annotation. */
  default @Nullable Annotation annotationIn(String role) {
    return annotations().stream()
        .flatMap(each -> each.withMetaAnnotations().stream())
        .filter(each -> each.model(role) != null)
        .findFirst()
        .orElse(null);
  }
}
