package dev.faultline.program;

import java.util.List;
import java.util.Map;

/** The signatures in one class file. */
record LibraryClass(
    List<String> typeParameters,
    List<Type> supertypes,
    Map<String, List<Member>> methods,
    Map<String, Type> fields,
    Map<String, Object> constants) {}
