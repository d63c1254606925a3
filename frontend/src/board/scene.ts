import type { Unknown, Value } from "../protocol";
import { addMarks } from "../setting/marks";
import { soleValue } from "../state/domain";
import { placeOf } from "../state/model";
import { shadedValue, shownDomain, shownGuesses, showsRun } from "../state/shown";
import { store, type Mark } from "../state/store";
import type { CellView, Light } from "./cell-view";
import type { Effects } from "./effects";
import type { Layout, Place } from "./layout";

/** Whether the solver's notes show: not before it starts or after it ends, nor on a solution. */
export function showsNotes(): boolean {
  const { state, position } = store.progress.value.frame;
  if (!showsRun() || state === "finished") return false;
  return position > 0 || state === "paused" || state === "running";
}

/** The part that each variable plays in the explanation or the clash on show. */
export function lights(): Map<number, Light> {
  const found = new Map<number, Light>();
  const light = (role: Light["role"], { variable, value }: Mark): void => {
    const earlier = found.get(variable);
    const values = earlier?.role === role ? earlier.values : [];
    found.set(variable, { role, values: value === undefined ? values : [...values, value] });
  };
  const spotlight = store.spotlight.value;
  store.clash.value?.variables.forEach((variable) => light("clash", { variable }));
  spotlight?.scope?.forEach((variable) => light("scope", { variable }));
  spotlight?.causes.forEach((mark) => light("cause", mark));
  if (spotlight?.subject) light("subject", spotlight.subject);
  return found;
}

/** Reads the store once, and returns how each cell looks now. */
export function scene(layout: Layout, effects: Effects, hover?: Mark): (place: Place) => CellView {
  const guesses = shownGuesses();
  const lit = lights();
  const notes = showsNotes();
  const live = showsRun();
  return (place) => {
    const { variable } = place.unknown;
    const view = layout.plainView(place, shownDomain(place.unknown));
    const pending = store.pendingClues.value.get(placeOf(place.cell));
    if (pending !== undefined) {
      view.clue = pending || undefined;
      view.value = undefined;
    }
    view.guess = guesses.get(variable);
    view.light = lit.get(variable);
    view.variation = soleValue(view.domain) === undefined ? variation(place.unknown) : undefined;
    view.notes = notes || view.variation !== undefined;
    view.selected = store.selection.value === variable;
    view.hover = hover?.variable === variable ? hover : undefined;
    view.breaks = store.breaks.value.has(variable);
    view.effects = live ? effects.on(variable) : [];
    addMarks(view);
    return view;
  };
}

/** How an unknown varies among the solutions that the overlay compares. */
export function variation(unknown: Unknown): CellView["variation"] {
  const overlay = store.overlay.value;
  const index = store.model.value.indexOf(unknown.variable);
  const shades = (value: Value | undefined): boolean => value === shadedValue();
  if (overlay?.kind === "heat") {
    const tally = overlay.tallies[index]?.find(({ value }) => shades(value));
    const shade = (tally?.count ?? 0) / overlay.total;
    return { shade, label: `${Math.min(99, Math.max(1, Math.round(100 * shade)))}%` };
  }
  if (overlay?.kind !== "difference") return undefined;
  const shading = shades(overlay.first.values[index]) ? overlay.first : overlay.second;
  return { shade: 0.5, label: `#${shading.number}` };
}
