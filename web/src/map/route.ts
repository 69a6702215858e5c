import type { Point } from "../api/protocol";
import { type Grid, sides } from "./grid";

/** A crowd may all move in one batch, so no search may be long. */
const maxCellsSearched = 1500;
const highestClimb = 1;
const ways = [...sides, [1, 1], [1, -1], [-1, 1], [-1, -1]] as const;

interface Trail extends Point {
  before?: Trail;
}

/**
 * A likely walk, as the server reports only where others end up: the cells between two ends, over ground that has
 * been seen. Undefined if there is no such way.
 */
export function routeBetween(grid: Grid, from: Point, to: Point): Point[] | undefined {
  const away = ({ x, y }: Point) => Math.max(Math.abs(x - to.x), Math.abs(y - to.y));
  const queue: Trail[] = [{ x: from.x, y: from.y }];
  const reached = new Set([`${from.x},${from.y}`]);
  for (const trail of queue) {
    if (away(trail) <= 1) return cellsOf(trail);
    if (queue.length > maxCellsSearched) break;
    const highest = (grid.tile(trail.x, trail.y)?.level ?? Number.POSITIVE_INFINITY) + highestClimb;
    for (const [dx, dy] of ways) {
      const [x, y] = [trail.x + dx, trail.y + dy];
      const tile = grid.tile(x, y);
      if (!tile?.walkable || tile.level > highest || reached.has(`${x},${y}`)) continue;
      reached.add(`${x},${y}`);
      queue.push({ x, y, before: trail });
    }
  }
  return undefined;
}

function cellsOf({ x, y, before }: Trail): Point[] {
  return before ? [...cellsOf(before), { x, y }] : [];
}
