package winnow.lang;

import java.util.List;
import java.util.Optional;

/**
 * A model whose names and types are checked.
 *
 * @param classes modules and classes in the order declared; there may be no module, or several
 * @param data the tables in the order written; a class may have several
 */
public record Model(Source source, String name, List<ModelClass> classes, List<Table> data) {
  /** How deep brackets, prefixes, comparisons, implications and dots may nest in all. */
  public static final int MAX_NESTING = 200;

  /** Reads and checks a model, or throws a {@link ModelException} with every mistake found. */
  public static Model parse(Source source) {
    return new Checker(source, Observer.NONE).model();
  }

  /** As {@link #parse(Source)}, after {@link Source#of} has cleaned the text. */
  public static Model parse(String text) {
    return parse(Source.of(text));
  }

  public Member member(MemberId id) {
    return classes.get(id.classIndex()).members().get(id.index());
  }

  public Optional<ModelClass> classNamed(String name) {
    return classes.stream().filter(each -> each.name().equals(name)).findFirst();
  }
}
