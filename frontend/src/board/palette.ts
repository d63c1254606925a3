import { store } from "../state/store";

const COLOURS = [
  "paper",
  "ink",
  "pencil",
  "grid-line",
  "grid-border",
  "shade",
  "on-shade",
  "accent",
  "accent-soft",
  "on-accent",
  "guess",
  "guess-soft",
  "cause",
  "cause-soft",
  "danger",
  "danger-soft",
  "success",
] as const;

/** The name of a `--winnow-*` colour token. */
export type Colour = (typeof COLOURS)[number];

export interface Palette {
  font: string;
  colours: Record<Colour, string>;
}

const palettes = new Map<string, Palette>();

/** The current theme's tokens, resolved to values that a canvas understands. */
export function palette(): Palette {
  const found = palettes.get(store.theme.value) ?? resolve();
  palettes.set(store.theme.value, found);
  return found;
}

function resolve(): Palette {
  const probe = document.body.appendChild(document.createElement("span"));
  const style = getComputedStyle(probe);
  const entries = COLOURS.map((name) => {
    probe.style.color = `var(--winnow-${name})`;
    return [name, style.color];
  });
  const font = style.getPropertyValue("--winnow-font");
  probe.remove();
  return { font, colours: Object.fromEntries(entries) as Palette["colours"] };
}
