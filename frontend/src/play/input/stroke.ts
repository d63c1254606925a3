import { draft, make, openCells } from "../game";
import { select, selected } from "../selection";
import { inputLayer } from "./index";
import type { Brush } from "./layer";

/** One click, tap or drag over cells. It writes or selects, and can be cancelled until it ends. */
export class Stroke {
  private readonly crossed = new Set<number>();
  private readonly before = [...selected.value];
  private readonly brush?: Brush;

  /** With `adding`, it adds to the selection, or takes from it if it starts on a selected cell. */
  constructor(
    private readonly first: number,
    private readonly adding: boolean,
    rightButton: boolean,
  ) {
    const [cell] = openCells([first]);
    this.brush = cell && !adding ? inputLayer().brush(cell, rightButton) : undefined;
    this.crossed.add(first);
  }

  /** Whether it has left its first cell. */
  get isDrag(): boolean {
    return this.crossed.size > 1;
  }

  /** Returns whether the cell is new to the stroke. */
  cross(variable: number): boolean {
    return this.crossed.size < this.crossed.add(variable).size;
  }

  show(): void {
    const crossed = [...this.crossed];
    if (this.brush) {
      draft.set(this.brush(openCells(crossed)));
      select(crossed.slice(-1));
    } else if (!this.adding) {
      select(crossed);
    } else if (this.before.includes(this.first)) {
      select(this.before.filter((variable) => !this.crossed.has(variable)));
    } else {
      select([...this.before, ...crossed]);
    }
  }

  end(): void {
    this.show();
    make(draft.value);
    draft.set(undefined);
  }

  cancel(): void {
    draft.set(undefined);
    select(this.before);
  }
}
