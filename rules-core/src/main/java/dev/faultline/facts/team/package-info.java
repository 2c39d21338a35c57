/** What the selectors of a team's YAML rules pick out of the program. */
@NullMarked
package dev.faultline.facts.team;

import org.jspecify.annotations.NullMarked;
