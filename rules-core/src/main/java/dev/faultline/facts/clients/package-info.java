/**
 * Which client objects are built where, how they are set up, and which requests go through them.
 */
@NullMarked
package dev.faultline.facts.clients;

import org.jspecify.annotations.NullMarked;
