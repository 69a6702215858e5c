import type { Point, Terrain, Tile } from "../api/protocol";
import type { Area } from "./camera";

export interface Cell extends Point {
  tile: Tile;
}

/** A view's terrain, by cell. */
export class Grid {
  private readonly rows = new Map<number, string[]>();

  constructor(readonly terrain: Terrain = {}) {
    for (const [y, row] of Object.entries(terrain.rows ?? {})) this.rows.set(Number(y), [...row]);
  }

  /** Undefined where nothing has been seen. */
  tile(x: number, y: number): Tile | undefined {
    return this.terrain.legend?.[this.rows.get(y)?.[x] ?? " "];
  }

  lit(x: number, y: number): boolean {
    return this.terrain.lit?.[y]?.[x] === "1";
  }

  /** The cells seen in an area, from back to front. */
  cells(area: Area): Cell[] {
    const cells: Cell[] = [];
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) {
        const tile = this.tile(x, y);
        if (tile) cells.push({ x, y, tile });
      }
    }
    return cells;
  }
}

export const sides = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;
