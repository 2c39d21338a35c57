package dev.faultline.program.flow;

import dev.faultline.program.Field;
import dev.faultline.program.Value;

/** A field of the object that is made, or enters the chain of calls, at {@code creation}. */
record Slot(Value creation, Field field) {}
