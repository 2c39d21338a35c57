package dev.faultline.facts.callbacks.senders;

import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.program.Gap;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import org.jspecify.annotations.Nullable;

/**
 * An effect runs only for a request that has passed this.
 *
 * @param gap why that is not sure, or null
 */
public record SenderProof(Effect effect, String description, Place place, @Nullable Gap gap)
    implements Placed {}
