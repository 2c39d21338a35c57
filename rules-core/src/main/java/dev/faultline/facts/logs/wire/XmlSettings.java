package dev.faultline.facts.logs.wire;

import dev.faultline.facts.settings.Settings;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import dev.faultline.source.Span;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads the XML file of a logging library as a list of its elements, each with its line. */
final class XmlSettings {
  private XmlSettings() {}

  /**
   * One element.
   *
   * @param name in lower case
   * @param profile the profiles that the file's name or a {@code springProfile} around it names
   * @param span the line on which its start tag ends
   */
  record Element(
      String name,
      Map<String, String> attributes,
      StringBuilder text,
      @Nullable Element parent,
      String profile,
      Span span) {
    boolean isIn(@Nullable Element other) {
      return Objects.equals(parent, other);
    }
  }

  /** The elements in order, up to the first syntax error. */
  static List<Element> read(SourceFile file, String fileProfile, Sources sources) {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    List<Element> elements = new ArrayList<>();
    try {
      XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(sources.text(file)));
      Element open = null;
      while (xml.hasNext()) {
        xml.next();
        if (xml.isStartElement()) {
          open = element(xml, open, open == null ? fileProfile : open.profile());
          elements.add(open);
        } else if (open != null && xml.isEndElement()) {
          open = open.parent();
        } else if (open != null && xml.isCharacters()) {
          open.text().append(xml.getText());
        }
      }
    } catch (XMLStreamException e) {
      Settings.unreadable(
          file,
          e.getLocation() == null ? 1 : e.getLocation().getLineNumber(),
          "a syntax error",
          sources);
    }
    return elements;
  }

  private static Element element(XMLStreamReader xml, @Nullable Element parent, String profile) {
    Map<String, String> attributes = new HashMap<>();
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
    }
    String name = xml.getLocalName().toLowerCase(Locale.ROOT);
    int line = xml.getLocation().getLineNumber();
    return new Element(
        name,
        attributes,
        new StringBuilder(),
        parent,
        name.equals("springprofile") ? attributes.getOrDefault("name", profile) : profile,
        new Span(line, 1, line, Math.max(1, xml.getLocation().getColumnNumber() - 1)));
  }
}
