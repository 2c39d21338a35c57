/** What each name and expression means: types, members, overloads and roles. */
@NullMarked
package dev.faultline.program.resolve;

import org.jspecify.annotations.NullMarked;
