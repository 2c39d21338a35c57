package dev.faultline.facts;

import dev.faultline.program.Gap;

/**
 * A gap that touches another fact. The rules say whether it leaves a verdict open.
 *
 * @param of the fact that is not known to be whole
 */
public record LostSight(Object of, Gap gap) {}
