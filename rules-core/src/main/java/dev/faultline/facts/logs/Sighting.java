package dev.faultline.facts.logs;

import dev.faultline.program.Field;
import org.jspecify.annotations.Nullable;

/**
 * Something sensitive at the far end of a route.
 *
 * @param what names it in a message
 * @param key the header, key or field that holds it, if that is one
 * @param declared the field that an object prints, if no value in the code stands for it
 */
record Sighting(
    Route route,
    Sensitivity sensitivity,
    String what,
    @Nullable String key,
    @Nullable Field declared) {}
