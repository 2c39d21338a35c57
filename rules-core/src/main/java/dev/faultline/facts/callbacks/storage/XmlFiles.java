package dev.faultline.facts.callbacks.storage;

import dev.faultline.facts.Observations;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import dev.faultline.source.XmlElement;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import javax.xml.stream.XMLStreamException;

/** The XML resources of a program. Their DTDs and entities are never read. */
public final class XmlFiles {
  private final Sources sources;
  private final Map<SourceFile, String> texts = new LinkedHashMap<>();

  private XmlFiles(Observations observations) {
    sources = observations.program().sources();
    sources.all().stream()
        .filter(file -> !file.isTest() && file.name().toLowerCase(Locale.ROOT).endsWith(".xml"))
        .forEach(file -> texts.put(file, sources.text(file)));
  }

  public static XmlFiles in(Observations observations) {
    return observations.shared(XmlFiles.class, XmlFiles::new);
  }

  /** The root elements of the files whose text holds a fragment. A malformed one gets a warning. */
  public Map<SourceFile, XmlElement> holding(String fragment) {
    Map<SourceFile, XmlElement> roots = new LinkedHashMap<>();
    texts.forEach(
        (file, text) -> {
          try {
            if (text.contains(fragment)) {
              roots.put(file, XmlElement.parse(text));
            }
          } catch (XMLStreamException e) {
            sources.warn(file.name() + " is not well-formed XML, so what it declares is not seen.");
          }
        });
    return roots;
  }
}
