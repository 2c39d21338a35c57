package dev.faultline;

import java.nio.file.Path;

/**
 * A site on which the sources hold too little evidence for a verdict. It is never a finding.
 *
 * @param file the file, as an absolute path
 * @param line the line, counted from 1
 * @param reason what could not be seen
 */
public record Undecided(Path file, int line, String reason) {}
