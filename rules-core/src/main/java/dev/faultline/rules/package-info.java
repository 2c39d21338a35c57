/** The only user of Drools: runs the precompiled rules over the facts. */
@NullMarked
package dev.faultline.rules;

import org.jspecify.annotations.NullMarked;
