package dev.faultline;

import java.nio.file.Path;

/**
 * A stretch of a file and the text that is to take its place. Lines and columns count from 1, in
 * UTF-16 units and without a byte order mark. The end is exclusive, so an insertion ends where it
 * starts.
 *
 * @param file the file, as an absolute path
 * @param line the line on which the stretch starts
 * @param column the column at which it starts
 * @param endLine the line on which it ends
 * @param endColumn the first column after it
 * @param replacement the new text, with the file's own line ends
 */
public record Edit(
    Path file, int line, int column, int endLine, int endColumn, String replacement) {}
