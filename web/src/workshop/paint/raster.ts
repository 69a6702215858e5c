// A room and a drawing are both rows of symbols.
import type { Point } from "../../api/protocol";
import { sides } from "../../map/grid";

export type Rows = string[];

export function sizeOf(rows: Rows): { width: number; height: number } {
  return { width: Math.max(1, ...rows.map((row) => [...row].length)), height: rows.length };
}

export function symbolAt(rows: Rows, { x, y }: Point): string {
  return [...(rows[y] ?? "")][x] ?? " ";
}

export function mapCells(rows: Rows, change: (symbol: string, cell: Point) => string): Rows {
  const { width } = sizeOf(rows);
  return rows.map((row, y) => {
    const symbols = [...row];
    return Array.from({ length: width }, (_, x) => change(symbols[x] ?? " ", { x, y })).join("");
  });
}

export function painted(rows: Rows, cells: Point[], symbol: string): Rows {
  const wanted = new Set(cells.map(({ x, y }) => `${x},${y}`));
  return mapCells(rows, (old, { x, y }) => (wanted.has(`${x},${y}`) ? symbol : old));
}

function lineBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  const along = (start: number, end: number, step: number) =>
    Math.round(start + ((end - start) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
}

function boxBetween(from: Point, to: Point): Point[] {
  return lineBetween(from, { x: from.x, y: to.y }).flatMap((start) =>
    lineBetween(start, { x: to.x, y: start.y }),
  );
}

/** The cells joined to one by others like it. */
function patchAt(rows: Rows, start: Point): Point[] {
  const cells: (string | undefined)[][] = mapCells(rows, (symbol) => symbol).map((row) => [...row]);
  const wanted = symbolAt(rows, start);
  const patch: Point[] = [];
  const reach = ({ x, y }: Point) => {
    const row = cells[y];
    if (row?.[x] !== wanted) return;
    row[x] = undefined;
    patch.push({ x, y });
  };
  reach(start);
  for (const { x, y } of patch) for (const [dx, dy] of sides) reach({ x: x + dx, y: y + dy });
  return patch;
}

export const tools = ["brush", "line", "box", "fill"] as const;
export type Tool = (typeof tools)[number];

/** The cells that a tool covers when it is dragged along a trail. */
export function cellsCovered(tool: Tool, rows: Rows, trail: Point[]): Point[] {
  const [first, last] = [trail[0], trail.at(-1)];
  if (!first || !last) return [];
  if (tool === "fill") return patchAt(rows, first);
  if (tool === "box") return boxBetween(first, last);
  if (tool === "line") return lineBetween(first, last);
  return trail.flatMap((cell, index) => lineBetween(trail[index - 1] ?? cell, cell));
}
