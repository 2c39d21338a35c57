package dev.faultline.facts.callbacks.gates;

import dev.faultline.program.Gap;
import dev.faultline.source.Place;
import org.jspecify.annotations.Nullable;

/**
 * Whether some patterns pick an endpoint.
 *
 * @param gap why that is open, or null. If it is open, {@code covers} is true
 */
record PathCover(boolean covers, @Nullable Gap gap) {
  static final PathCover YES = new PathCover(true, null);
  static final PathCover NO = new PathCover(false, null);

  static PathCover of(boolean covers) {
    return covers ? YES : NO;
  }

  static PathCover open(Place place, String what) {
    return new PathCover(true, new Gap(place, Gap.Reason.UNKNOWN_VALUE, what));
  }

  PathCover or(PathCover other) {
    return !covers || other.equals(YES) ? other : this;
  }

  PathCover and(PathCover other) {
    return equals(YES) || !other.covers ? other : this;
  }

  PathCover not() {
    return gap != null ? this : of(!covers);
  }
}
