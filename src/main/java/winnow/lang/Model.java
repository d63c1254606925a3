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
  public Member member(MemberId id) {
    return classes.get(id.classIndex()).members().get(id.index());
  }

  public Optional<ModelClass> classNamed(String name) {
    return classes.stream().filter(each -> each.name().equals(name)).findFirst();
  }
}
