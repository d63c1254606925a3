import { playScene } from "../play/scene";
import { Progress } from "../state/progress";
import { shownSolution } from "../state/shown";
import { store, type Mark } from "../state/store";
import type { CellView } from "./cell-view";
import { Effects } from "./effects";
import { Layout } from "./layout";
import { scene, showsNotes } from "./scene";

/** Keeps a picture of the board up to date, by repainting only the cells that have changed. */
export class Painter {
  private readonly effects = new Effects();
  private readonly stale = new Set<number>();
  private allStale = true;
  private scheduled = false;
  private progress = Progress.NONE;
  private mode = "";
  private pointed?: Mark;

  constructor(private readonly paint: (view: CellView) => void) {}

  repaintAll(): void {
    this.allStale = true;
    this.schedule();
  }

  hover(mark: Mark | undefined): void {
    if (mark?.variable === this.pointed?.variable && mark?.value === this.pointed?.value) return;
    this.repaint([this.pointed, mark].flatMap((each) => each?.variable ?? []));
    this.pointed = mark;
  }

  /** Takes in the store's latest frame. */
  follow(): void {
    const [before, after] = [this.progress, store.progress.value];
    const { domains, guesses, snapshot } = after.frame;
    const mode = `${showsNotes()} ${shownSolution()?.number}`;
    if (snapshot || mode !== this.mode) this.repaintAll();
    this.repaint(this.effects.variables);
    if (after === Progress.NONE) this.effects.clear();
    else this.effects.begin(store.model.value, before, after, performance.now());
    this.repaint(this.effects.variables);
    this.repaint([...domains, ...guesses, ...before.frame.guesses].map(({ variable }) => variable));
    this.progress = after;
    this.mode = mode;
  }

  /** Paints what is stale, now. */
  flush(): void {
    const fading = this.effects.advance(performance.now());
    fading.forEach((variable) => this.stale.add(variable));
    const layout = Layout.of(store.model.value);
    const playing = store.mode.value === "play";
    const view = playing ? playScene(layout) : scene(layout, this.effects, this.pointed);
    for (const place of layout.places) {
      if (this.allStale || this.stale.has(place.cell.variable)) this.paint(view(place));
    }
    this.stale.clear();
    this.allStale = false;
    if (fading.length > 0) this.schedule();
  }

  private repaint(variables: number[]): void {
    variables.forEach((variable) => this.stale.add(variable));
    this.schedule();
  }

  private schedule(): void {
    if (this.scheduled) return;
    this.scheduled = true;
    requestAnimationFrame(() => {
      this.scheduled = false;
      this.flush();
    });
  }
}
