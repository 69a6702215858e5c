import { seeded } from "../art/random";
import { type Context, haze, line, oval } from "./brush";
import { candle, css, gold, parseColor, shade } from "./color";
import type { Cell } from "./grid";

export function paintShimmer(ctx: Context, cells: Cell[], seconds: number): void {
  for (const { x, y, tile } of cells) {
    if (tile.shape !== "liquid") continue;
    const random = seeded(x, y);
    for (let ripple = 0; ripple < 3; ripple++) {
      const swell = Math.sin(seconds * random(0.7, 1.4) + random(0, 7));
      const paint = shade(parseColor(tile.color), 0.65, 0.3 + 0.28 * swell);
      const [left, top] = [x + random(0.15, 0.5) + swell * 0.05, y + 0.25 + ripple * 0.22 + random(0, 0.1)];
      line(ctx, paint, 0.03, [left, top, random(0.18, 0.36), 0, 0.25]);
    }
  }
}

/** Specks of light that rise from a few of the cells in sight, fade, and rise again. */
export function paintMotes(ctx: Context, cells: Cell[], seconds: number): void {
  for (const { x, y, tile } of cells) {
    const random = seeded(x, y, 3);
    if (random() > (tile.glow && tile.shape === "thing" ? 1 : 0.1)) continue;
    const age = (seconds / random(5, 10) + random()) % 1;
    const strength = Math.sin(age * Math.PI);
    const [left, top] = [x + 0.5 + Math.sin(age * 6 + random(0, 7)) * 0.35, y + 0.5 - age * 1.6];
    haze(ctx, gold, strength * 0.45, left, top, 0.16);
    oval(ctx, css(candle, strength), left, top, 0.022);
  }
}
