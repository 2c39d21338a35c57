package dev.faultline;

import java.nio.file.Path;

/**
 * One step on the path that leads to a finding.
 *
 * @param file the file, as an absolute path
 * @param line the line, counted from 1
 * @param message what happens there
 */
public record Step(Path file, int line, String message) {}
