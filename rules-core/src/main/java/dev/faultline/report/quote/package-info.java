/** The only way from source text into a report. Credentials are hidden here. */
@NullMarked
package dev.faultline.report.quote;

import org.jspecify.annotations.NullMarked;
