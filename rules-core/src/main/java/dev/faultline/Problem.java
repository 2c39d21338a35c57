package dev.faultline;

import java.nio.file.Path;

/**
 * Something that kept the check from being whole, such as a source that cannot be read.
 *
 * @param file the file concerned
 * @param line the line, or 0 if the whole file is meant
 * @param message the cause
 */
public record Problem(Path file, int line, String message) {}
