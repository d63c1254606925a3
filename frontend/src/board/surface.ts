import type { CellView } from "./cell-view";
import { paintCell } from "./layers";
import type { Layout } from "./layout";
import { palette } from "./palette";
import { CanvasPen } from "./pen";

/** Browsers refuse a canvas much larger than this, in device pixels. */
const LONGEST_SIDE = 8192;

/**
 * Clears a canvas and sizes it for cells of about `pixels`. Returns the function that paints one.
 * When the page is magnified by `zoom`, cells are drawn with the detail of that much larger ones.
 */
export function prepare(
  canvas: HTMLCanvasElement,
  { columns, rows }: Layout,
  pixels: number,
  zoom = 1,
): (view: CellView) => void {
  const ratio = Math.min(
    devicePixelRatio * zoom,
    LONGEST_SIDE / (pixels * Math.max(columns, rows)),
  );
  const side = Math.max(1, Math.floor(pixels * ratio));
  canvas.width = side * columns;
  canvas.height = side * rows;
  canvas.style.width = `${canvas.width / ratio}px`;
  canvas.style.height = `${canvas.height / ratio}px`;
  const context = canvas.getContext("2d");
  const pen = context && new CanvasPen(context, palette(), side, ratio / zoom);
  return (view) => {
    if (!pen) return;
    pen.moveTo(view.cell.column, view.cell.row);
    paintCell(pen, view);
  };
}
