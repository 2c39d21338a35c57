/** What names say about values: word lists, and the code around a name. */
@NullMarked
package dev.faultline.facts.logs.names;

import org.jspecify.annotations.NullMarked;
