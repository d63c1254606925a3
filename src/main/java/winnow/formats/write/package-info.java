/**
 * Puzzles as text for other programs and for people. Whatever is written here reads back as the
 * same puzzle, and holds no words from the model unless it is the model.
 */
package winnow.formats.write;
