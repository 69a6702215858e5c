import { seeded } from "../art/random";
import { at, box, type Context, fade } from "./brush";
import { css, ink, mix, parseColor, shade } from "./color";
import { alongSide } from "./floors";
import { type Cell, type Grid, sides } from "./grid";
import { paintFace, paintTexture } from "./textures";

/** A wall with a floor behind it is cut down to fit its own cell. Others rise above theirs by this much. */
const rise = 0.35;

/** A dark top with a bright rim and, unless another wall stands in front, a face to the south. */
export function paintWall(ctx: Context, grid: Grid, cell: Cell): void {
  const { x, y, tile } = cell;
  const isFloor = (dx: number, dy: number) => (grid.tile(x + dx, y + dy)?.shape ?? "wall") !== "wall";
  if (!grid.tile(x, y - 1)) at(ctx, 0, -rise, () => paintTop(ctx, cell));
  paintTop(ctx, cell);
  for (const [side, [dx, dy]] of sides.entries()) {
    if (!isFloor(dx, dy)) continue;
    alongSide(ctx, side, () => {
      box(ctx, css(ink), 0, 0, 1, 0.16);
      box(ctx, shade(parseColor(tile.color), 0.3), 0, 0.035, 1, 0.09);
    });
  }
  if (grid.tile(x, y + 1)?.shape === "wall") return;
  const height = isFloor(0, 1) && !isFloor(0, -1) ? 1 : 1 - rise;
  at(ctx, 0, 1 - height, () => {
    ctx.scale(1, height);
    paintFront(ctx, cell, isFloor(0, 1));
  });
}

function paintTop(ctx: Context, { x, y, tile }: Cell): void {
  const color = mix(parseColor(tile.color), [30, 26, 72], tile.texture === "leaves" ? 0.2 : 0.6);
  paintTexture(ctx, tile.texture, color, seeded(x, y));
  box(ctx, shade(color, -0.25, 0.4), 0, 0, 1, 1);
}

/** An inner face stands on a floor. An outer one falls away into the dark. */
function paintFront(ctx: Context, { x, y, tile }: Cell, inner: boolean): void {
  const color = parseColor(tile.color);
  paintFace(ctx, tile.texture, color, seeded(x, y, 1));
  const gloom = inner ? [0, 0.15, 0.6] : [0.35, 0.65, 1];
  box(ctx, fade(ctx, [0, 0, 0, 1], ...gloom.map((alpha) => css(ink, alpha))), 0, 0, 1, 1);
  box(ctx, css(ink, 0.7), 0, -0.1, 1, 0.18);
  box(ctx, shade(color, inner ? 0.35 : -0.15), 0, -0.07, 1, 0.1);
}
