import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { lights, variation } from "../board/scene";
import type { Unknown } from "../protocol";
import { askWhy } from "../state/actions";
import { soleValue } from "../state/domain";
import { counted, SHOWN, shownDomain, shownGuesses, showsRun } from "../state/shown";
import { watch } from "../state/signal";
import { store } from "../state/store";
import { controls } from "../styles/controls";
import { values, valueStyles } from "./values";

const PAGE = 150;
const MOST_BUTTONS = 12;

/** The board of a model without a grid: each unknown with its remaining values. */
@customElement("winnow-table")
export class UnknownTable extends LitElement {
  static override styles = [
    controls,
    valueStyles,
    css`
      :host {
        display: grid;
        align-content: safe center;
        justify-items: center;
        gap: 8px;
        overflow: auto;
      }
      [role="grid"] {
        display: grid;
        grid-template-columns: auto minmax(0, 1fr) auto;
        width: min(100%, 720px);
        border: 1px solid var(--winnow-line);
        border-radius: var(--winnow-radius);
        background: var(--winnow-surface);
      }
      [role="row"] {
        display: grid;
        grid-column: 1 / -1;
        grid-template-columns: subgrid;
        align-items: center;
        gap: 12px;
        padding: 5px 10px;
        outline-offset: -2px;
      }
      [role="row"] + [role="row"] {
        border-top: 1px solid var(--winnow-line);
      }
      [role="rowheader"] {
        max-width: 220px;
        font: 500 13px var(--winnow-font-mono);
        overflow-wrap: anywhere;
      }
      .tag {
        min-width: 58px;
        color: var(--tone, var(--winnow-text-muted));
        font-size: 12px;
        font-weight: 600;
        text-align: right;
      }
      [aria-selected="true"] {
        box-shadow: inset 3px 0 var(--winnow-accent);
      }
      .guess {
        --tone: var(--winnow-guess);
        --winnow-accent: var(--winnow-guess);
        background: var(--winnow-guess-soft);
      }
      .subject {
        --tone: var(--winnow-accent);
        background: var(--winnow-accent-soft);
      }
      .cause {
        --tone: var(--winnow-cause);
        background: var(--winnow-cause-soft);
      }
      .clash {
        --tone: var(--winnow-danger);
        background: var(--winnow-danger-soft);
      }
    `,
  ];

  @state() private limit = PAGE;

  constructor() {
    super();
    watch(this, [...SHOWN, store.selection, store.spotlight, store.clash, store.breaks]);
  }

  override render(): TemplateResult {
    const { unknowns } = store.model.value.board;
    if (unknowns.length === 0) return html`<p class="muted">This model has no unknowns.</p>`;
    const tagOf = tags();
    const { state, position } = store.progress.value.frame;
    const clicks = `${state} ${position > 0} ${showsRun()}`;
    const more = Math.min(PAGE, unknowns.length - this.limit);
    return html`<div role="grid" aria-label="Unknowns" @keydown=${this.onKey}>
        ${unknowns.slice(0, this.limit).map((unknown, index) => {
          const tag = tagOf(unknown);
          const selection = store.selection.value;
          const selected = selection === unknown.variable;
          const tabbable = selected || (selection === undefined && index === 0);
          return guard([unknown, shownDomain(unknown), ...tag, selected, tabbable, clicks], () =>
            row(unknown, tag, selected, tabbable),
          );
        })}
      </div>
      ${
        more > 0
          ? html`<button @click=${() => (this.limit += PAGE)}>
              Show ${counted(more, "more unknown")}
            </button>`
          : nothing
      }`;
  }

  private onKey(event: KeyboardEvent): void {
    const current = (event.target as HTMLElement).closest("[role=row]");
    const next = {
      ArrowUp: current?.previousElementSibling,
      ArrowDown: current?.nextElementSibling,
    }[event.key];
    if (!(next instanceof HTMLElement)) return;
    next.focus();
    event.preventDefault();
  }
}

/** A row's style, and the word that says the same without colour. */
type Tag = [style: string, word: string];

function tags(): (unknown: Unknown) => Tag {
  const lit = lights();
  const guesses = shownGuesses();
  const last = showsRun() ? store.progress.value.frame.events.at(-1) : undefined;
  return (unknown) => {
    const { variable } = unknown;
    const role = lit.get(variable)?.role;
    const guess = guesses.get(variable);
    if (role && role !== "scope") return [role, role === "subject" ? "why?" : role];
    if (last?.involved?.includes(variable)) return ["clash", "dead end"];
    if (guess) return ["guess", `${guess.alternative ? "else" : "guess"} ${guess.depth}`];
    if (variation(unknown) && soleValue(shownDomain(unknown)) === undefined) {
      return ["cause", "varies"];
    }
    return ["", store.breaks.value.has(variable) ? "break" : ""];
  };
}

function row(unknown: Unknown, tag: Tag, selected: boolean, tabbable: boolean): TemplateResult {
  const ask = (event: Event): void => {
    if (!(event.target instanceof HTMLButtonElement)) askWhy(unknown.variable);
  };
  return html`<div
    role="row"
    class=${tag[0]}
    aria-selected=${selected}
    tabindex=${tabbable ? 0 : -1}
    @focusin=${() => store.selection.set(unknown.variable)}
    @click=${ask}
    @keydown=${(event: KeyboardEvent) => event.key === "Enter" && ask(event)}
  >
    <div role="rowheader">${unknown.name}</div>
    <div role="gridcell">${values(unknown, MOST_BUTTONS, selected)}</div>
    <div role="gridcell" class="tag">${tag[1]}</div>
  </div>`;
}
