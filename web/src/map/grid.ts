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

  /** The box around all that has been seen. */
  extent(): Area {
    const rows = [...this.rows].filter(([, row]) => row.some((key) => key !== " "));
    const x = Math.min(...rows.map(([, row]) => row.findIndex((key) => key !== " ")));
    const right = Math.max(...rows.map(([, row]) => row.findLastIndex((key) => key !== " ")));
    const ys = rows.map(([y]) => y);
    return { x, y: Math.min(...ys), width: right - x + 1, height: Math.max(...ys) - Math.min(...ys) + 1 };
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
