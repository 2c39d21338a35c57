package com.acme;

/** The audit trail. The ruleset's models make it a log. */
public interface Audit {
  void record(String event);
}
