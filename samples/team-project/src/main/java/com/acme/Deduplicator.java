package com.acme;

/** Remembers the ids of the messages that have been handled. */
public interface Deduplicator {
  boolean isFirst(String messageId);
}
