package dev.faultline.parse;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** One instance of each name and of each plain type, for all the files of a check. Thread-safe. */
final class Pool {
  private final Map<String, TypeRef> plainTypes = new ConcurrentHashMap<>();

  String text(String text) {
    return type(text).name();
  }

  TypeRef type(String name) {
    TypeRef known = plainTypes.get(name);
    return known != null ? known : plainTypes.computeIfAbsent(name, TypeRef::of);
  }
}
