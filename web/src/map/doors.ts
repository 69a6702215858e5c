import type { Door } from "../api/protocol";
import { at, box, type Context, fade, haze, oval } from "./brush";
import { css, ink } from "./color";

// Both in hundredths of a cell.
const surround = new Path2D("M4 100V34Q4-4 50-16Q96-4 96 34V100Z");
const opening = new Path2D("M19 100V37Q19 9 50-1Q81 9 81 37V100Z");
const joints = new Path2D(
  "M4 78H19M4 56H19M4 34L19 37M17 3L29 13M50-16V-1M83 3L71 13M96 34L81 37M96 56H81M96 78H81",
);
const leafAjar = new Path2D("M19 100V37Q19 18 35 12V90Z");

/** A known door stands open on lamplight. An unknown one is shut, with a question mark. */
export function paintDoor(ctx: Context, door: Door): void {
  at(ctx, door.x, door.y, () => {
    ctx.scale(0.01, 0.01);
    ctx.strokeStyle = css(ink);
    ctx.lineWidth = 4;
    ctx.fillStyle = fade(ctx, [0, -16, 0, 100], "#c9bbb4", "#6f6688");
    ctx.fill(surround);
    ctx.stroke(surround);
    ctx.lineWidth = 2;
    ctx.stroke(joints);
    if (door.known) paintOpen(ctx);
    else paintShut(ctx);
    ctx.lineWidth = 3;
    ctx.stroke(opening);
  });
}

const tear = new Path2D("M52-22 62 6 57 18 72 40 62 58 66 72 48 100 40 76 44 64 28 44 42 22 38 8Z");

/** A tear in the air, which breathes. */
export function paintRift(ctx: Context, rift: Door, seconds: number): void {
  haze(ctx, [170, 130, 255], 0.7, rift.x + 0.5, rift.y + 0.4, 1.1 + Math.sin(seconds * 2) * 0.1);
  at(ctx, rift.x, rift.y, () => {
    ctx.scale(0.01, 0.01);
    ctx.fillStyle = fade(ctx, [0, -20, 0, 100], "#120a38", "#4a2aa0", "#0c3a58");
    ctx.fill(tear);
    ctx.strokeStyle = "#eadcff";
    ctx.lineWidth = 4;
    ctx.stroke(tear);
  });
}

function paintOpen(ctx: Context): void {
  ctx.fillStyle = fade(ctx, [0, 0, 0, 100], "#a8502c", "#f5b04f", "#fff0c2");
  ctx.fill(opening);
  ctx.fillStyle = "#54301f";
  ctx.fill(leafAjar);
}

function paintShut(ctx: Context): void {
  ctx.fillStyle = fade(ctx, [0, 0, 0, 100], "#5a4596", "#2b2258");
  ctx.fill(opening);
  for (const x of [34, 49, 64]) box(ctx, css(ink, 0.4), x, 10, 2, 90);
  oval(ctx, "#f3c56b", 72, 68, 3.5);
  ctx.font = "700 62px Alegreya, serif";
  ctx.textAlign = "center";
  ctx.fillText("?", 50, 68);
}
