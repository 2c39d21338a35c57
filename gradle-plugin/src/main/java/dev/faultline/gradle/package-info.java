/**
 * The Gradle plugin. Each project describes itself in a file, one task of the root project analyses
 * them all in a worker process, and each {@code faultlineCheck} reads its verdict off that. Only
 * {@code Goals} and {@code DescribedBuild} use the engine, which only the worker has.
 */
@NullMarked
package dev.faultline.gradle;

import org.jspecify.annotations.NullMarked;
