import type { Point } from "../api/protocol";
import { gold, parseColor, type Rgb } from "./color";
import type { Cell } from "./grid";
import type { Moment } from "./painter";

export interface Lamp extends Point {
  color: Rgb;
  /** In cells. */
  reach: number;
  /** From 0 to 1. */
  strength: number;
}

/** Between 0.94 and 1.06, and different for each flame. */
function flicker(seconds: number, phase: number): number {
  return 1 + 0.04 * Math.sin(seconds * 3.1 + phase) + 0.02 * Math.sin(seconds * 7.7 + phase * 3);
}

/** Whatever gives light in sight: glowing cells, open doors and the player's lantern. */
export function lampsOf({ self, view, grid, seconds }: Moment, inSight: Cell[]): Lamp[] {
  const lamp = (
    { x, y }: Point,
    color: Rgb,
    reach: number,
    strength: number,
    phase = x * 5 + y * 3,
  ): Lamp => {
    return { x: x + 0.5, y: y + 0.5, color, strength, reach: reach * flicker(seconds, phase) };
  };
  const glowing = inSight.filter(({ tile }) => tile.glow);
  const lamps = glowing.map((cell) => {
    // Lights that stand together share their strength, or a glowing pool would be a white glare.
    const company = glowing.filter(
      ({ x, y, tile }) => tile === cell.tile && Math.hypot(x - cell.x, y - cell.y) < 4.5,
    );
    const isSurface = cell.tile.shape === "ground" || cell.tile.shape === "liquid";
    return lamp(cell, parseColor(cell.tile.glow), isSurface ? 2.4 : 3.4, company.length ** -0.6);
  });
  for (const door of Object.values(view.doors ?? {})) {
    if (door.known && grid.lit(door.x, door.y)) lamps.push(lamp(door, gold, 1.8, 0.7));
  }
  if (self) lamps.push(lamp(self, gold, 3, 0.8, 0));
  return lamps;
}
