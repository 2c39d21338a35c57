package com.acme;

/** The in-house payment client. The ruleset's models make a charge an HTTP write. */
public interface Gateway {
  void charge(String order);
}
