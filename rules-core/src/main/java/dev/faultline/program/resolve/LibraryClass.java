package dev.faultline.program.resolve;

import dev.faultline.program.Member;
import dev.faultline.program.Type;
import java.util.List;
import java.util.Map;

/**
 * The signatures in one class file.
 *
 * @param abstractMethods its own, but for those that {@code Object} implements
 */
public record LibraryClass(
    List<String> typeParameters,
    List<Type> supertypes,
    Map<String, List<Member>> methods,
    Map<String, Type> fields,
    Map<String, Object> constants,
    List<Member> abstractMethods) {}
