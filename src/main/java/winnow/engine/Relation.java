package winnow.engine;

/** How a {@link Literal} compares its variable with its value. */
public enum Relation {
  EQUAL,
  NOT_EQUAL,
  AT_LEAST,
  AT_MOST
}
