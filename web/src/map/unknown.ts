import { seeded } from "../art/random";
import { at, box, type Context, haze, line, oval } from "./brush";
import type { Area } from "./camera";
import { css, type Rgb, shade } from "./color";
import { type Cell, type Grid, sides } from "./grid";
import { stamp } from "./stamp";

const night: Rgb = [36, 36, 92];
const mist: Rgb = [150, 140, 225];
/** The night repeats after this many cells. */
const period = 12;

/** What has not been seen is night, with banks of mist, an engraver's curls and a few stars. */
export function paintUnknown(ctx: Context, area: Area): void {
  const first = (edge: number) => Math.floor(edge / period) * period;
  for (let y = first(area.y); y < area.y + area.height; y += period) {
    for (let x = first(area.x); x < area.x + area.width; x += period) {
      at(ctx, x, y, () => stamp(ctx, "night", period, paintNight));
    }
  }
}

function paintNight(ctx: Context): void {
  box(ctx, css(night), 0, 0, period, period);
  // What reaches over one edge comes back in at the other.
  for (let y = -3; y < period + 3; y++) {
    for (let x = -3; x < period + 3; x++) {
      const random = seeded((x + period) % period, (y + period) % period, 7);
      const [kind, left, top] = [random(), x + random(), y + random()];
      if (kind < 0.08) haze(ctx, mist, 0.34, left, top, random(1.5, 3));
      else if (kind < 0.14) paintCurl(ctx, left, top);
      else if (kind < 0.45) oval(ctx, shade(mist, 1, random(0.3, 1)), left, top, random(0.015, 0.038));
    }
  }
}

function paintCurl(ctx: Context, x: number, y: number): void {
  for (let stroke = 0; stroke < 3; stroke++) {
    line(ctx, css(mist, 0.35), 0.025, [x + stroke * 0.2, y + stroke * 0.12, 1.3 - stroke * 0.3, 0, -0.22]);
  }
}

/** A floor known only from another timeline is a draughtsman's plan of one. */
export function paintElsewhen(ctx: Context): void {
  box(ctx, "#3a3f86", 0, 0, 1, 1);
  box(ctx, css(mist, 0.5), 0, 0, 1, 0.04);
  box(ctx, css(mist, 0.5), 0, 0, 0.04, 1);
}

/** Mist laps over a floor that ends at the unknown. */
export function paintFrontier(ctx: Context, grid: Grid, { x, y }: Cell): void {
  for (const [dx, dy] of sides) {
    if (grid.tile(x + dx, y + dy)) continue;
    for (const along of [-0.33, 0, 0.33]) {
      at(ctx, dx * 0.6 + dy * along - 0.1, dy * 0.6 + dx * along - 0.1, () => {
        stamp(ctx, "frontier", 1.2, (puff) => haze(puff, night, 1, 0.6, 0.6, 0.6));
      });
    }
  }
}
