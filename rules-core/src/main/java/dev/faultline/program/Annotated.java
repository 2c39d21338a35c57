package dev.faultline.program;

import dev.faultline.source.Placed;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A class, method, field or parameter. */
public interface Annotated extends Placed {
  /** The annotations written on it. */
  List<Annotation> annotations();

  /** The annotation of this qualified name, or one whose own declaration carries it. */
  default @Nullable Annotation annotation(String name) {
    return firstAnnotation(each -> each.name().equals(name));
  }

  /** The first annotation that plays a role, directly or as a meta-annotation. */
  default @Nullable Annotation annotationIn(String role) {
    return firstAnnotation(each -> each.model(role) != null);
  }

  private @Nullable Annotation firstAnnotation(Predicate<Annotation> wanted) {
    for (Annotation written : annotations()) {
      for (Annotation each : written.withMetaAnnotations()) {
        if (wanted.test(each)) {
          return each;
        }
      }
    }
    return null;
  }
}
