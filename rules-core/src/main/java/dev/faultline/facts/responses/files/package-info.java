/** Recognises the requests that ask for a file, and the places that keep an answer. */
@NullMarked
package dev.faultline.facts.responses.files;

import org.jspecify.annotations.NullMarked;
