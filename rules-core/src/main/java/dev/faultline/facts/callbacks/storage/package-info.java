/** Reads and writes of databases, shared stores and caches, and the transactions around them. */
@NullMarked
package dev.faultline.facts.callbacks.storage;

import org.jspecify.annotations.NullMarked;
