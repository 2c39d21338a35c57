package com.acme;

/** Marks a method that the platform runs at most once for each event. */
public @interface Once {}
