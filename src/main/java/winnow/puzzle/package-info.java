/**
 * What a compiled model means to a person: its board, edits to its clues, its solutions, the clash
 * behind "no solution", and the catalogue of genres. Nothing here knows a genre by name.
 */
package winnow.puzzle;
