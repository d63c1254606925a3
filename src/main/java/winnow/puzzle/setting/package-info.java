/**
 * What the setter of a puzzle needs: the verdict on a grid ({@link
 * winnow.puzzle.setting.Assessment}), its difficulty, and new grids ({@link
 * winnow.puzzle.setting.Generator}). It all works from a model's board and its genre's folder.
 */
package winnow.puzzle.setting;
