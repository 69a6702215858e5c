import { blankCanvas, type Context } from "./brush";

const maxStamps = 1500;
const stamps = new Map<string, HTMLCanvasElement>();

/**
 * Paints a square of `side` cells from the origin. Whatever has the same key must look the same: it is painted
 * once and then copied, which is what keeps repainting cheap as each step reveals more.
 */
export function stamp(ctx: Context, key: string, side: number, paint: (ctx: Context) => void): void {
  const { a, b } = ctx.getTransform();
  const pixels = Math.round(Math.hypot(a, b) * side);
  let picture = stamps.get(`${pixels} ${key}`);
  if (!picture) {
    if (stamps.size >= maxStamps) stamps.clear();
    const blank = blankCanvas(pixels);
    blank.scale(pixels / side, pixels / side);
    paint(blank);
    picture = blank.canvas;
    stamps.set(`${pixels} ${key}`, picture);
  }
  ctx.drawImage(picture, 0, 0, side, side);
}
