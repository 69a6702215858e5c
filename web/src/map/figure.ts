import { figurePaths } from "../art/figure-paths";
import { at, type Context, fade, oval } from "./brush";
import { css, gold, ink, parseColor, shade } from "./color";
import type { Walker } from "./crowd";

const { cloak, fold, hood, face, eyes, lantern, arm } = Object.fromEntries(
  Object.entries(figurePaths).map(([part, path]) => [part, new Path2D(path)]),
) as Record<keyof typeof figurePaths, Path2D>;

/** In cells. */
export const figureHeight = 1.15;

/** The player's own figure carries a lantern and stands in a ring. The dead are pale and float. */
export function paintFigure(ctx: Context, walker: Walker, isSelf: boolean, seconds: number): void {
  const { alive } = walker.agent;
  const color = alive ? parseColor(walker.agent.color) : ([206, 222, 255] as const);
  const part = (path: Path2D, paint: string | CanvasGradient, outlined = true) => {
    ctx.fillStyle = paint;
    if (outlined) ctx.stroke(path);
    ctx.fill(path);
  };
  at(ctx, walker.x + 0.5, walker.y + 0.82, () => {
    ctx.scale((walker.facing * figureHeight) / 100, figureHeight / 100);
    oval(ctx, css(ink, 0.45), 0, 0, 36, 13);
    if (isSelf) {
      ctx.strokeStyle = css(gold, 0.9);
      ctx.lineWidth = 3;
      ctx.stroke();
    }
    const hop = walker.moving ? Math.abs(Math.sin(seconds * 16)) * 7 : 0;
    ctx.translate(0, alive ? -hop : -10 - Math.sin(seconds * 2) * 4);
    ctx.scale(1, 1 + Math.sin(seconds * 2 + walker.agent.name.length) * 0.012);
    ctx.globalAlpha = alive ? 1 : 0.65;
    ctx.strokeStyle = css(ink);
    ctx.lineWidth = 6;
    ctx.lineJoin = "round";
    part(cloak, fade(ctx, [24, -50, -28, 0], shade(color, 0.15), shade(color, -0.4)));
    part(fold, shade(color, -0.5), false);
    if (isSelf) {
      part(lantern, "#ffe39a");
      part(arm, shade(color, 0.1));
    }
    part(hood, fade(ctx, [16, -96, -16, -52], shade(color, 0.4), shade(color, -0.15)));
    part(face, css(ink), false);
    part(eyes, "#ffe9b0", false);
  });
}
