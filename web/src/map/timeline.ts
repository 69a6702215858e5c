import type { Feature } from "../api/protocol";
import { at, box, type Context, haze, line, oval } from "./brush";
import type { Area } from "./camera";
import { css, ink, parseColor, shade } from "./color";
import { alongSide } from "./floors";
import { type Cell, sides } from "./grid";
import type { Moment } from "./painter";
import type { Sprites } from "./sprites";

/** Washes a floor in its timeline's colour, and rules a line of it around what a shift might clear away. */
export function paintTimeline(ctx: Context, { view, grid }: Moment, area: Area, cells: Cell[]): void {
  const color = parseColor(view.place?.color);
  ctx.globalCompositeOperation = "soft-light";
  box(ctx, css(color, 0.55), area.x, area.y, area.width, area.height);
  // In a fight, where one can stand must be plain at a glance.
  ctx.globalCompositeOperation = "overlay";
  for (const { x, y, tile } of cells) {
    if (tile.shape === "wall") box(ctx, css(ink, 0.1), x, y, 1, 1);
    else if (!tile.elsewhen) box(ctx, shade(color, 0.7, grid.lit(x, y) ? 0.5 : 0.4), x, y, 1, 1);
  }
  ctx.globalCompositeOperation = "source-over";
  for (const { x, y, tile } of cells) {
    if (tile.walkable && grid.lit(x, y)) oval(ctx, shade(color, 0.8, 0.4), x + 0.5, y + 0.5, 0.04);
  }
  for (const { x, y } of cells.filter(({ tile }) => tile.obstacle)) {
    const rim = shade(color, 0.35, grid.lit(x, y) ? 0.95 : 0.5);
    for (const [side, [dx, dy]] of sides.entries()) {
      if (!grid.tile(x + dx, y + dy)?.walkable) continue;
      at(ctx, x, y, () =>
        alongSide(ctx, side, () => {
          for (const along of [0.1, 0.6]) line(ctx, rim, 0.07, [along, 0.02, 0.3, 0]);
        }),
      );
    }
  }
}

export function paintFeature(ctx: Context, sprites: Sprites, feature: Feature): void {
  const [x, y] = [feature.x + 0.5, feature.y + 0.5];
  const isWayOut = feature.kind === "exit" || feature.kind === "rift";
  oval(ctx, css(ink, 0.6), x, y + 0.3, 0.45, 0.17);
  haze(ctx, parseColor(feature.color), isWayOut ? 0.7 : 0.4, x, y, isWayOut ? 1.4 : 0.8);
  sprites.draw(ctx, feature, x, y + 0.48, isWayOut ? 1.15 : 0.95);
}
