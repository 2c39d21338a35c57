/** One renderer for each format. They show a report and decide nothing. */
@NullMarked
package dev.faultline.report.render;

import org.jspecify.annotations.NullMarked;
