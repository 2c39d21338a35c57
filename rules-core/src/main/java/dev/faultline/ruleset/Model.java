package dev.faultline.ruleset;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One line of library knowledge: the code named by a signature plays a role.
 *
 * @param details what the role needs to know besides, such as which argument is the URL
 */
public record Model(String role, Signature signature, Map<String, List<String>> details) {
  public List<String> list(String key) {
    return details.getOrDefault(key, List.of());
  }

  public List<String> listOr(String key, String... otherwise) {
    return list(key).isEmpty() ? List.of(otherwise) : list(key);
  }

  public @Nullable String text(String key) {
    List<String> values = list(key);
    return values.isEmpty() ? null : values.get(0);
  }

  public String text(String key, String otherwise) {
    return Objects.requireNonNullElse(text(key), otherwise);
  }

  public int number(String key, int otherwise) {
    String text = text(key);
    return text == null ? otherwise : Integer.parseInt(text);
  }

  public boolean flag(String key) {
    return "true".equals(text(key));
  }
}
