package dev.faultline.source;

import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** An element of an XML document that was read without its DTD and entities. */
public final class XmlElement {
  private final String name;
  private final StringBuilder text = new StringBuilder();
  private final List<XmlElement> children = new ArrayList<>();
  private final Map<String, String> attributes = new HashMap<>();

  /** How much of its parent's text comes before it. */
  private final int offset;

  private XmlElement(String name, int offset) {
    this.name = name;
    this.offset = offset;
  }

  /** The root element. */
  public static XmlElement parse(String xml) throws XMLStreamException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    XMLStreamReader reader = factory.createXMLStreamReader(new StringReader(xml.stripLeading()));
    Deque<XmlElement> open = new ArrayDeque<>(List.of(new XmlElement("", 0)));
    while (reader.hasNext()) {
      switch (reader.next()) {
        case XMLStreamConstants.START_ELEMENT -> {
          XmlElement element = new XmlElement(reader.getLocalName(), open.element().text.length());
          for (int i = 0; i < reader.getAttributeCount(); i++) {
            element.attributes.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
          }
          open.element().children.add(element);
          open.push(element);
        }
        case XMLStreamConstants.END_ELEMENT -> open.pop();
        case XMLStreamConstants.CHARACTERS -> open.element().text.append(reader.getText());
        default -> {}
      }
    }
    return open.element().children.get(0);
  }

  public String name() {
    return name;
  }

  public List<XmlElement> children() {
    return children;
  }

  /** An attribute's value, or an empty text. */
  public String attribute(String key) {
    return attributes.getOrDefault(key, "");
  }

  /** Its text, with what the function makes of each child in that child's place. */
  public String content(Function<XmlElement, String> ofChild) {
    StringBuilder content = new StringBuilder();
    int done = 0;
    for (XmlElement child : children) {
      content.append(text, done, child.offset).append(' ').append(ofChild.apply(child)).append(' ');
      done = child.offset;
    }
    return content.append(text, done, text.length()).toString();
  }

  /** The elements at the end of a path of names. */
  public Stream<XmlElement> all(String... path) {
    Stream<XmlElement> found = Stream.of(this);
    for (String step : path) {
      found = found.flatMap(each -> each.children.stream()).filter(each -> each.name.equals(step));
    }
    return found;
  }

  /** The text of the first element at the end of a path, unless it is blank. */
  public Optional<String> text(String... path) {
    return all(path)
        .findFirst()
        .map(each -> each.text.toString().strip())
        .filter(text -> !text.isEmpty());
  }
}
