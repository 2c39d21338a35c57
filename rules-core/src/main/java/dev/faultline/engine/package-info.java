/**
 * Runs the stages in order. The API, the command line and the Maven plugin all come through here.
 */
@NullMarked
package dev.faultline.engine;

import org.jspecify.annotations.NullMarked;
