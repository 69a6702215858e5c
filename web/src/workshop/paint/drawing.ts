import type { Point } from "../../api/protocol";
import { blankCanvas, type Context } from "../../map/brush";
import type { AssetKind } from "../protocol";
import { mapCells, painted, type Rows, sizeOf } from "./raster";

/** A pixel is a space, which is clear, or a symbol in `inks`. */
export interface Drawing {
  rows: Rows;
  inks: Record<string, string>;
}

export const paints = {
  Ink: "#14122e",
  Indigo: "#26246a",
  Violet: "#5a4596",
  Lilac: "#b79cf0",
  Slate: "#6f6688",
  Mist: "#bdb7dc",
  Cream: "#f6ead0",
  White: "#ffffff",
  Wine: "#86262f",
  Red: "#d8484a",
  Rose: "#f0a0b8",
  Ember: "#f08060",
  Amber: "#f0a848",
  Gold: "#f8dc80",
  Peach: "#f4c9a0",
  Tan: "#c48c5c",
  Chestnut: "#8a5634",
  Peat: "#4c2e24",
  Pine: "#1f5248",
  Grass: "#4f9f60",
  Moss: "#b0dc88",
  Deep: "#2c5aa8",
  Sky: "#6cb0ec",
  Ice: "#bcecf0",
};

/** A portrait's own proportions. Equipment is square. */
export function blankDrawing(kind: AssetKind): Drawing {
  const [width, height] = kind === "equipment" ? [24, 24] : [40, 52];
  return { rows: Array.from({ length: height }, () => " ".repeat(width)), inks: {} };
}

/** Hills under a moon, to paint over. */
export function duskDrawing(): Drawing {
  const { Ink, Indigo, Violet, Rose, Amber, Cream, Pine } = paints;
  const rows = mapCells(blankDrawing("background").rows, (_, { x, y }) => {
    if (y > 44 + 2 * Math.sin(x / 6 + 2)) return "k";
    if (y > 38 + 3 * Math.sin(x / 7)) return "p";
    if (Math.hypot(x - 30, y - 9) < 5 && Math.hypot(x - 27, y - 7) > 4.5) return "c";
    if (y < 22 && (x * x * 7 + y * y * 13 + x * y) % 61 === 5) return "c";
    return "iiiiiivvvrraa"[Math.min(12, Math.floor((y + ((x + y) % 2) * 3) / 3.2))] ?? "a";
  });
  return { rows, inks: { k: Ink, i: Indigo, v: Violet, r: Rose, a: Amber, c: Cream, p: Pine } };
}

/** With no colour, it rubs out. */
export function paintDrawing(
  drawing: Drawing,
  cells: Point[],
  color: string | undefined,
  mirrored: boolean,
): Drawing {
  const { rows, inks } = drawing;
  const { width } = sizeOf(rows);
  const all = mirrored
    ? cells.flatMap(({ x, y }) => [
        { x, y },
        { x: width - 1 - x, y },
      ])
    : cells;
  if (!color) return { inks, rows: painted(rows, all, " ") };
  const symbol =
    Object.keys(inks).find((each) => inks[each] === color) ??
    String.fromCodePoint(0x100 + Object.keys(inks).length);
  return { inks: { ...inks, [symbol]: color }, rows: painted(rows, all, symbol) };
}

/** One pixel to a cell. */
export function render({ rows, inks }: Drawing, ctx: Context = blankCanvas()): HTMLCanvasElement {
  Object.assign(ctx.canvas, sizeOf(rows));
  for (const [y, row] of rows.entries()) {
    for (const [x, symbol] of [...row].entries()) {
      ctx.fillStyle = inks[symbol] ?? "transparent";
      ctx.fillRect(x, y, 1, 1);
    }
  }
  return ctx.canvas;
}
