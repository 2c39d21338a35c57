package dev.faultline.ruleset.yaml;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Parsed built-in files as bytes that are quick to read back: a run of numbers, then the texts
 * whose lengths are among them. A value is its line, its column, its kind and its content.
 */
public final class PackedYaml {
  private static final int EMPTY = 0;
  private static final int SCALAR = 1;
  private static final int LIST = 2;
  private static final int MAPPING = 3;

  private PackedYaml() {}

  public static byte[] pack(List<Yaml> files) throws IOException {
    Packer packer = new Packer();
    files.forEach(packer::file);
    return packer.bytes();
  }

  /** The values are not checked again. */
  public static Map<FileLocation, Yaml> unpack(byte[] bytes) {
    return new Unpacker(bytes).files();
  }

  private static final class Packer {
    private final List<Integer> numbers = new ArrayList<>();
    private final ByteArrayOutputStream texts = new ByteArrayOutputStream();

    void file(Yaml file) {
      text(file.location().path());
      text(file.fingerprint());
      value(file);
    }

    private void value(Yaml value) {
      numbers.add(value.position().line());
      numbers.add(value.position().column());
      if (value.isMapping()) {
        numbers.addAll(List.of(MAPPING, value.entries().size()));
        for (Yaml.Entry entry : value.entries()) {
          value(entry.key());
          value(entry.value());
        }
      } else if (value.isList()) {
        numbers.addAll(List.of(LIST, value.items().size()));
        value.items().forEach(this::value);
      } else if (value.isEmpty()) {
        numbers.add(EMPTY);
      } else {
        numbers.add(SCALAR);
        text(value.text());
      }
    }

    private void text(String text) {
      byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
      numbers.add(bytes.length);
      texts.writeBytes(bytes);
    }

    byte[] bytes() throws IOException {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      DataOutputStream out = new DataOutputStream(bytes);
      out.writeInt(numbers.size());
      for (int number : numbers) {
        out.writeInt(number);
      }
      texts.writeTo(out);
      return bytes.toByteArray();
    }
  }

  private static final class Unpacker {
    private final int[] numbers;
    private final byte[] bytes;
    private int nextNumber;
    private int nextText;

    Unpacker(byte[] bytes) {
      ByteBuffer buffer = ByteBuffer.wrap(bytes);
      numbers = new int[buffer.getInt()];
      buffer.asIntBuffer().get(numbers);
      this.bytes = bytes;
      nextText = buffer.position() + numbers.length * Integer.BYTES;
    }

    Map<FileLocation, Yaml> files() {
      Map<FileLocation, Yaml> files = new LinkedHashMap<>();
      while (nextNumber < numbers.length) {
        FileLocation location = new FileLocation(FileLocation.Store.BUILT_IN, text());
        Yaml.Source source = new Yaml.Source(location, text(), new Mistakes(), false);
        files.put(location, value(source, location.toString()));
      }
      return Map.copyOf(files);
    }

    private Yaml value(Yaml.Source source, String file) {
      Position position = new Position(file, number(), number());
      return switch (number()) {
        case SCALAR -> Yaml.scalar(source, position, text());
        case LIST -> Yaml.list(source, position, items(source, file));
        case MAPPING -> Yaml.mapping(source, position, entries(source, file));
        default -> Yaml.empty(source, position);
      };
    }

    private List<Yaml> items(Yaml.Source source, String file) {
      List<Yaml> items = new ArrayList<>();
      for (int left = number(); left > 0; left--) {
        items.add(value(source, file));
      }
      return items;
    }

    private Map<String, Yaml.Entry> entries(Yaml.Source source, String file) {
      Map<String, Yaml.Entry> entries = new LinkedHashMap<>();
      for (int left = number(); left > 0; left--) {
        Yaml key = value(source, file);
        entries.put(key.text(), new Yaml.Entry(key, value(source, file)));
      }
      return entries;
    }

    private String text() {
      int length = number();
      String text = new String(bytes, nextText, length, StandardCharsets.UTF_8);
      nextText += length;
      return text;
    }

    private int number() {
      return numbers[nextNumber++];
    }
  }
}
