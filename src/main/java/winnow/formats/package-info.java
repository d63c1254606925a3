/**
 * Puzzles on their way in and out: files, links and solutions. This is the one package that may
 * know a genre by name.
 */
package winnow.formats;
