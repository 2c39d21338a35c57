package dev.faultline.source;

/** Something that stands at one place in the sources. */
public interface Placed {
  Place place();
}
