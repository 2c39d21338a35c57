package dev.faultline.source;

/** A stretch of a file. Lines and columns count from 1, and the end is inclusive. */
public record Span(int line, int column, int endLine, int endColumn) {}
