import type { Board, Cell, Edge, Look, Unknown } from "../protocol";

/** A board, indexed for look-ups. */
export class Model {
  /** The ways in which the grid shows its unknowns. */
  readonly looks = new Set<Look>();
  private readonly indexes = new Map<number, number>();
  private readonly drawings = new Map<number, Cell | Edge>();

  constructor(readonly board: Board) {
    board.unknowns.forEach((unknown, index) => this.indexes.set(unknown.variable, index));
    for (const drawn of [...(board.grid?.edges ?? []), ...(board.grid?.cells ?? [])]) {
      this.drawings.set(drawn.variable, drawn);
      this.looks.add(drawn.look);
    }
  }

  /** Where the variable stands among the unknowns, and so among a solution's values; or -1. */
  indexOf(variable: number): number {
    return this.indexes.get(variable) ?? -1;
  }

  unknown(variable: number): Unknown | undefined {
    return this.board.unknowns[this.indexOf(variable)];
  }

  /** What people call the board's unknowns. */
  get noun(): string {
    const { grid } = this.board;
    if (!grid || (grid.cells.length > 0 && grid.edges.length > 0)) return "unknown";
    return grid.edges.length > 0 ? "line" : "cell";
  }

  /** The cell or the edge that shows a variable. */
  drawn(variable: number): Cell | Edge | undefined {
    return this.drawings.get(variable);
  }
}
