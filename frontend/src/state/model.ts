import type { Board, Cell, Unknown } from "../protocol";

/** A board, indexed for look-ups. */
export class Model {
  private readonly indexes = new Map<number, number>();
  private readonly cellsByVariable = new Map<number, Cell>();
  private readonly cellsByPlace = new Map<string, Cell>();

  constructor(readonly board: Board) {
    board.unknowns.forEach((unknown, index) => this.indexes.set(unknown.variable, index));
    for (const cell of board.grid?.cells ?? []) {
      this.cellsByVariable.set(cell.variable, cell);
      this.cellsByPlace.set(placeOf(cell), cell);
    }
  }

  /** Where the variable stands among the unknowns, and so among a solution's values; or -1. */
  indexOf(variable: number): number {
    return this.indexes.get(variable) ?? -1;
  }

  unknown(variable: number): Unknown | undefined {
    return this.board.unknowns[this.indexOf(variable)];
  }

  cellOf(variable: number | undefined): Cell | undefined {
    return variable === undefined ? undefined : this.cellsByVariable.get(variable);
  }

  cellAt(column: number, row: number): Cell | undefined {
    return this.cellsByPlace.get(placeOf({ column, row }));
  }
}

/** A cell's key that, unlike its variable, outlives an edit. */
export function placeOf({ column, row }: { column: number; row: number }): string {
  return `${column},${row}`;
}
