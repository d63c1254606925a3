package winnow.compile;

/** A condition that is constant. */
enum Truth implements Formula {
  TRUE,
  FALSE
}
