package dev.faultline.facts.settings;

import dev.faultline.source.Span;

/** A key and its value in one document of a settings file. */
record KeyValue(String key, String value, Span span) {}
