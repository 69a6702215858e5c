import type { Block } from "../api/protocol";
import { type Random, times } from "../art/random";
import { candle, ink, mix, type Rgb } from "../map/color";
import type { Triple } from "./volume";

export type Near = (east: number, up: number, south: number) => Block | undefined;

/** What a model is made with. Boxes count from the middle of its voxel's floor. */
export interface Kit {
  block: Block;
  color: Rgb;
  side: Rgb;
  glow: number;
  near: Near;
  random: Random;
  box(at: Triple, size: Triple, color: Rgb, glow?: number): void;
}

export function tone(color: Rgb, amount: number): Rgb {
  return mix(color, amount > 0 ? candle : ink, Math.abs(amount));
}

/** Somewhere within the voxel, for each of a few stems. */
export function scatter({ random }: Kit, count: number, spread = 0.34): [number, number][] {
  return times(count, () => [random(-spread, spread), random(-spread, spread)]);
}
