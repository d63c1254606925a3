/** Still pictures of a board, drawn by the board's own layers. */
import type { CellView } from "../board/cell-view";
import { Effects } from "../board/effects";
import { paintCell } from "../board/layers";
import { Layout } from "../board/layout";
import { palette, type Palette } from "../board/palette";
import { CanvasPen } from "../board/pen";
import { scene } from "../board/scene";
import { playScene } from "../play/scene";
import { listed } from "../state/domain";
import type { Model } from "../state/model";
import { store } from "../state/store";
import type { Progress } from "./protocol";
import { svgElement, SvgPen } from "./svg-pen";

export interface Picture {
  columns: number;
  rows: number;
  views: CellView[];
}

/** In CSS pixels: the frame around the cells, and the paper around the frame of a file. */
const FRAME = 2;
const MARGIN = 10;

/** Safari refuses a canvas of more than this side squared. */
const LONGEST_PNG_SIDE = 4096;

/** No grid shows more candidates in a cell. */
const MOST_CANDIDATES = 100;

export function cluesOf(model: Model): Picture | undefined {
  if (!model.board.grid) return undefined;
  const layout = Layout.of(model);
  const views = layout.places.map((place) => layout.plainView(place, place.unknown.domain));
  return { columns: layout.columns, rows: layout.rows, views };
}

/** What the board shows now, without the selection, the highlights and the animations. */
export function position(): Picture | undefined {
  const clues = cluesOf(store.model.value);
  if (!clues) return undefined;
  const layout = Layout.of(store.model.value);
  const shown = store.mode.value === "play" ? playScene(layout) : scene(layout, new Effects());
  const views = layout.places.map((place) => {
    const { domain, value, shaded, notes } = shown(place);
    return { ...layout.plainView(place, domain), value, shaded, notes };
  });
  return { ...clues, views };
}

/** Whether the position shows anything that the clues do not. */
export function hasProgress({ views }: Picture): boolean {
  return views.some(({ unknown, value, clue, notes }) =>
    unknown.type === "boolean"
      ? value !== undefined && listed(unknown.domain, 1) === undefined
      : clue === undefined && (value !== undefined || notes),
  );
}

export function progressOf({ views }: Picture): Progress {
  const shadedValue = store.model.value.board.grid?.shadedValue;
  return {
    cells: views.map(({ unknown, value, domain, notes }) => {
      if (unknown.type === "boolean") {
        const decided = value === shadedValue ? "shaded" : "unshaded";
        return { digit: 0, candidates: [], shade: value === undefined ? "open" : decided };
      }
      const marks = notes && value === undefined ? listed(domain, MOST_CANDIDATES) : [];
      return { digit: value ?? 0, candidates: marks ?? [], shade: "open" };
    }),
  };
}

/** A cell's side in a file: large enough for its candidates to be digits, not dots. */
function cellPixels({ views }: Picture): number {
  const slots = views.find((view) => view.notes && view.unknown.type === "integer")?.slots;
  return slots && !slots.empty ? Math.max(48, Math.ceil(12 / slots.size)) : 48;
}

function draw(
  picture: Picture,
  colours: Palette,
  side: number,
  ratio: number,
  margin: number,
): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  const [frame, inset] = [Math.round(FRAME * ratio), Math.round(margin * ratio)];
  const [width, height] = [picture.columns * side, picture.rows * side];
  canvas.width = width + 2 * (frame + inset);
  canvas.height = height + 2 * (frame + inset);
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  context.fillStyle = colours.colours.paper;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.translate(frame + inset, frame + inset);
  context.strokeStyle = colours.colours["grid-border"];
  context.lineWidth = frame;
  context.strokeRect(-frame / 2, -frame / 2, width + frame, height + frame);
  paint(new CanvasPen(context, colours, side, ratio), picture);
  return canvas;
}

function paint(pen: CanvasPen | SvgPen, { views }: Picture): void {
  for (const view of views) {
    pen.moveTo(view.cell.column, view.cell.row);
    paintCell(pen, view);
  }
}

/** A crisp canvas whose longer side is at most so many CSS pixels. */
export function preview(picture: Picture, pixels: number, colours: Palette): HTMLCanvasElement {
  const longer = Math.max(picture.columns, picture.rows);
  const side = Math.max(1, Math.floor(((pixels - 2 * FRAME) * devicePixelRatio) / longer));
  const canvas = draw(picture, colours, side, devicePixelRatio, 0);
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  canvas.role = "img";
  canvas.ariaLabel = `Preview of the ${picture.columns} by ${picture.rows} grid`;
  return canvas;
}

/** Files are for paper and for other people's pages, so they are light in either theme. */
export function toPng(picture: Picture): Promise<Blob> {
  const longer = Math.max(picture.columns, picture.rows);
  const room = Math.floor((LONGEST_PNG_SIDE - 4 * (FRAME + MARGIN)) / longer);
  const side = Math.min(2 * cellPixels(picture), room);
  const canvas = draw(picture, palette("light"), side, side < 72 ? 1 : 2, MARGIN);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("The picture is too large.")),
    ),
  );
}

export function toSvg(picture: Picture, title: string): SVGElement {
  const colours = palette("light");
  const side = cellPixels(picture);
  const inset = FRAME + MARGIN;
  const [across, down] = [picture.columns * side, picture.rows * side];
  const [width, height] = [across + 2 * inset, down + 2 * inset];
  const svg = svgElement("svg", { width, height, viewBox: `0 0 ${width} ${height}`, role: "img" });
  const cells = svgElement("g", {
    transform: `translate(${inset} ${inset})`,
    "font-family": `${colours.font.replace("system-ui", "Inter, Helvetica, Arial")}`,
    "text-anchor": "middle",
    "stroke-linecap": "round",
  });
  paint(new SvgPen(cells, colours, side), picture);
  svg.append(
    Object.assign(svgElement("title", {}), { textContent: title }),
    svgElement("rect", { width, height, fill: colours.colours.paper }),
    cells,
    // It overlaps the cells' own borders a little, so that no seam shows at any scale.
    svgElement("rect", {
      x: inset - FRAME / 4,
      y: inset - FRAME / 4,
      width: across + FRAME / 2,
      height: down + FRAME / 2,
      fill: "none",
      stroke: colours.colours["grid-border"],
      "stroke-width": 1.5 * FRAME,
    }),
  );
  return svg;
}
