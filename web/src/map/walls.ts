import { seeded } from "../art/random";
import { at, box, type Context, fade } from "./brush";
import { css, ink, mix, parseColor, shade } from "./color";
import { alongSide } from "./floors";
import { type Cell, type Grid, sides } from "./grid";
import { paintTexture } from "./textures";

/** How much of a cell a wall's south face takes. It stays within the cell, so it never hides a floor. */
const faceHeight = 0.7;

export function paintWall(ctx: Context, grid: Grid, { x, y, tile }: Cell): void {
  const isWall = (dx: number, dy: number) => grid.tile(x + dx, y + dy)?.shape === "wall";
  const color = parseColor(tile.color);
  const rim = shade(color, 0.28);

  paintTexture(ctx, tile.texture, mix(color, [34, 30, 78], 0.45), seeded(x, y));
  box(ctx, css(mix(color, ink, 0.62), 0.45), 0, 0, 1, 1);
  for (const [side, [dx, dy]] of sides.entries()) {
    if (isWall(dx, dy) || !grid.tile(x + dx, y + dy)) continue;
    alongSide(ctx, side, () => {
      box(ctx, fade(ctx, [0, 0, 0, 0.3], shade(color, 0.1, 0.55), shade(color, 0, 0)), 0, 0, 1, 0.3);
      box(ctx, css(ink, 0.8), 0, 0, 1, 0.03);
      box(ctx, rim, 0, 0.03, 1, 0.04);
    });
  }
  if (isWall(0, 1)) return;

  at(ctx, 0, 1 - faceHeight, () => {
    ctx.scale(1, faceHeight);
    paintTexture(ctx, tile.texture ?? "brick", mix(color, [255, 238, 204], 0.1), seeded(x, y, 1));
    // An outer face falls away into the dark; an inner one stands on a floor.
    const foot = grid.tile(x, y + 1) ? 0.5 : 1;
    box(
      ctx,
      fade(ctx, [0, 0, 0, 1], css(ink, foot - 0.5), css(ink, foot - 0.35), css(ink, foot)),
      0,
      0,
      1,
      1,
    );
    box(ctx, shade(color, 0.28, 1.4 - foot), 0, -0.04, 1, 0.08);
    box(ctx, css(ink, 0.45), 0, 0.04, 1, 0.06);
  });
}
