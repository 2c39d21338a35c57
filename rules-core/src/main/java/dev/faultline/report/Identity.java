package dev.faultline.report;

import java.nio.file.Path;

/**
 * What makes a finding the same finding after its code has moved or its message has changed.
 *
 * @param member the enclosing declaration or the key of a setting
 * @param subject the write, effect or secret concerned
 * @param code a hash of the reported code. It only says which of several copies is the old one
 */
public record Identity(Path file, String rule, String member, String subject, String code) {}
