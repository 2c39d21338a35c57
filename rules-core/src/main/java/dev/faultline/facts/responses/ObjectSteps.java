package dev.faultline.facts.responses;

import dev.faultline.parse.Kind;
import dev.faultline.program.Contexts;
import dev.faultline.program.Field;
import dev.faultline.program.Value;
import java.util.Objects;

/** The steps of a {@link Trail} into and out of objects: documents, holders and buffers. */
final class ObjectSteps {
  private final Trail trail;

  ObjectSteps(Trail trail) {
    this.trail = trail;
  }

  /** Follows an object into one of its own methods. */
  void enter(Piece self) {
    for (Value value : self.value().frame().values()) {
      Value parent = value.parent();
      if (value.is(Kind.THIS) || value.is(Kind.SUPER)) {
        trail.add(value, self.form(), self);
      } else if (value.is(Kind.NAME) && parent != null && self.value().equals(value.container())) {
        read(self, value);
      }
    }
  }

  /** Follows an object to a field, getter or key that is read from it. */
  void read(Piece owner, Value read) {
    Form form = owner.form();
    Form held = form.of();
    Value parent = read.parent();
    String property = read.property();
    if (parent != null && parent.is(Kind.ASSIGN) && parent.child(0).equals(read)) {
      return;
    }
    if (form.is(Form.Part.HOLDER)) {
      if (held != null && form.name().equals(Objects.requireNonNullElse(property, ""))) {
        trail.add(read, held, owner);
      }
    } else if (form.isParsed()) {
      Field field = read.field();
      String name = field != null ? Vocabulary.nameOf(field) : property;
      trail.add(read, name == null ? form.element() : form.field(name), owner);
    } else {
      trail.add(read, form.computed(), owner);
    }
  }

  void assign(Piece assignment, Value target) {
    Value owner = target.container();
    if (owner == null) {
      trail.handOut(assignment);
    } else {
      fill(owner, assignment.form().heldAs(target.is(Kind.INDEX) ? "" : target.name()), assignment);
    }
  }

  /** Follows a piece into an object that it is put into, from where that object is made. */
  void fill(Value object, Form form, Piece piece) {
    if (piece.form().isAboutData()) {
      return;
    }
    object.lineage().values().stream()
        .filter(value -> value.is(Kind.METHOD))
        .limit(1)
        .forEach(self -> trail.add(self, form, piece));
    for (Value origin : object.origins()) {
      if (Contexts.isPassedIn(origin)) {
        trail.escape(new Piece(origin, form, piece, piece.decoding()));
      } else if (outlivesCall(origin)) {
        trail.handOut(piece);
      }
      if (!origin.is(Kind.LITERAL)) {
        trail.add(origin, form, piece);
      }
    }
  }

  /** Whether an object made at this origin is a service or its state, not made for one answer. */
  private boolean outlivesCall(Value origin) {
    return origin.is(Kind.METHOD)
        || origin.field() != null
        || !origin.frame().root().equals(trail.start().frame().root());
  }
}
