import type { Cell, Domain, Unknown } from "../protocol";
import { soleValue } from "../state/domain";
import type { Model } from "../state/model";
import { shadedValue } from "../state/shown";
import type { CellView } from "./cell-view";
import type { Side } from "./pen";
import { Slots } from "./slots";

/** A cell, with what never changes about it during a run. */
export interface Place {
  cell: Cell;
  unknown: Unknown;
  thickSides: Side[];
}

const NEIGHBOURS: [Side, number, number][] = [
  ["top", 0, -1],
  ["right", 1, 0],
  ["bottom", 0, 1],
  ["left", -1, 0],
];

const layouts = new WeakMap<Model, Layout>();

/** The fixed part of a grid's picture, worked out once for the board and all its thumbnails. */
export class Layout {
  readonly columns: number;
  readonly rows: number;
  readonly places: Place[];
  readonly slots: Slots;

  private constructor(model: Model) {
    const { grid } = model.board;
    this.columns = grid?.columns ?? 1;
    this.rows = grid?.rows ?? 1;
    this.places = (grid?.cells ?? []).flatMap((cell) => {
      const unknown = model.unknown(cell.variable);
      return unknown ? [{ cell, unknown, thickSides: thickSides(model, cell) }] : [];
    });
    this.slots = Slots.of(this.places.map(({ unknown }) => unknown));
  }

  static of(model: Model): Layout {
    const layout = layouts.get(model) ?? new Layout(model);
    layouts.set(model, layout);
    return layout;
  }

  /** A cell with nothing on it but its clue and its values. */
  plainView({ cell, unknown, thickSides }: Place, domain: Domain): CellView {
    const value = soleValue(domain);
    const decided = unknown.type === "boolean" && value !== undefined;
    return {
      cell,
      unknown,
      domain,
      value,
      shaded: decided ? value === shadedValue() : undefined,
      clue: cell.clue,
      thickSides,
      slots: this.slots,
      notes: false,
      effects: [],
    };
  }
}

/** The sides on which a cell meets another region, a hole or the outside. */
function thickSides(model: Model, cell: Cell): Side[] {
  return NEIGHBOURS.filter(([, across, down]) => {
    const neighbour = model.cellAt(cell.column + across, cell.row + down);
    return !neighbour || neighbour.region !== cell.region;
  }).map(([side]) => side);
}
