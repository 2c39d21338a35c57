package dev.faultline.report.quote;

import java.nio.file.Path;
import java.util.List;

/** Some lines of a file before and after a finding's edits, with credentials hidden. */
public record Hunk(Path file, int line, List<String> before, List<String> after) {}
