import type { Point } from "../../api/protocol";
import type { BlockLook, Card, Layout } from "../protocol";
import { asList, asRecord, asText } from "../values";
import { mapCells, painted, sizeOf } from "./raster";

/** One of a layout's own symbols, a new door, or a block. */
export type RoomBrush = "." | "#" | "~" | " " | "@" | "door" | BlockLook;

const sideLimits = { least: 4, most: 32 };
const mostDoors = 9;
const spareSymbols = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ$%&*+"];

export const bareRoom: Layout = {
  rows: [
    "#####1#####",
    "#.........#",
    "#.........#",
    "#.........2",
    "#.........#",
    "#....@....#",
    "###########",
  ],
};

export const isDoor = (symbol: string) => /^[1-9]$/.test(symbol);

export function layoutOf({ layout }: Card): Layout | undefined {
  const { rows, key } = asRecord(layout);
  return asList(rows).length > 0 ? { rows: asList(rows).map(asText), key: key as Layout["key"] } : undefined;
}

/** From the bottom up. */
export function pileOf({ key }: Layout, symbol: string): string[] {
  return asList(key?.[symbol]).map(asText);
}

export function doorsOf({ rows }: Layout): string[] {
  return [...new Set([...rows.join("")].filter(isDoor))].sort();
}

/** Doors are numbered with no gap, and the key holds only what is drawn. */
function settled(layout: Layout): Layout {
  const doors = doorsOf(layout);
  const rows = mapCells(layout.rows, (symbol) =>
    isDoor(symbol) ? String(doors.indexOf(symbol) + 1) : symbol,
  );
  const drawn = `.#~${rows.join("")}`;
  return {
    rows,
    key: Object.fromEntries(Object.entries(layout.key ?? {}).filter(([symbol]) => drawn.includes(symbol))),
  };
}

export function paintRoom(layout: Layout, cells: Point[], brush: RoomBrush): Layout {
  const { rows, key = {} } = layout;
  const last = cells.slice(-1);
  if (brush === "@") {
    const cleared = mapCells(rows, (symbol) => (symbol === "@" ? "." : symbol));
    return settled({ key, rows: painted(cleared, last, "@") });
  }
  if (brush === "door") {
    const cleared = settled({ key, rows: painted(rows, last, ".") });
    const count = doorsOf(cleared).length;
    return count < mostDoors ? { ...cleared, rows: painted(cleared.rows, last, String(count + 1)) } : layout;
  }
  if (typeof brush === "string") return settled({ key, rows: painted(rows, cells, brush) });
  const symbol =
    Object.keys(key).find(
      (each) => pileOf(layout, each).join() === brush.id && !isDoor(each) && each !== "@",
    ) ?? spareSymbols.find((each) => !(each in key));
  return symbol
    ? settled({ key: { ...key, [symbol]: brush.id }, rows: painted(rows, cells, symbol) })
    : layout;
}

/** Grows or shrinks by one, just inside the east or south wall, so that the wall moves with it. */
export function resized({ rows, key }: Layout, way: "width" | "height", change: 1 | -1): Layout {
  const side = sizeOf(rows)[way];
  if (change > 0 ? side >= sideLimits.most : side <= sideLimits.least) return { rows, key };
  const cells = mapCells(rows, (symbol) => symbol).map((row) => [...row]);
  const plain = (symbol: string, index: number, line: unknown[]) => {
    if (index > 0 && index < line.length - 1) return ".";
    return isDoor(symbol) || symbol === "@" ? "#" : symbol;
  };
  if (change < 0) for (const line of way === "width" ? cells : [cells]) line.splice(-2, 1);
  else if (way === "height") cells.splice(-1, 0, (cells.at(-2) ?? []).map(plain));
  else for (const [y, row] of cells.entries()) row.splice(-1, 0, plain(row.at(-2) ?? ".", y, cells));
  return settled({ key, rows: cells.map((row) => row.join("")) });
}

/** What this world has no block for becomes plain floor, wall or water. */
export function withKnownBlocks(layout: Layout, blocks: BlockLook[]): Layout {
  const isKnown = (symbol: string) =>
    pileOf(layout, symbol).every((id) => blocks.some((block) => block.id === id));
  return {
    rows: mapCells(layout.rows, (symbol) => (isKnown(symbol) || "#~".includes(symbol) ? symbol : ".")),
    key: Object.fromEntries(Object.entries(layout.key ?? {}).filter(([symbol]) => isKnown(symbol))),
  };
}
