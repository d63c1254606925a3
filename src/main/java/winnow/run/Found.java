package winnow.run;

import winnow.engine.Assignment;

/** A solution as the engine found it: its number, the number of its event, and its values. */
record Found(long number, long position, Assignment assignment) {}
