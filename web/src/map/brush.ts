import { css, type Rgb } from "./color";

export type Context = CanvasRenderingContext2D;
type Paint = string | CanvasGradient;

export function blankCanvas(width = 1, height = width): Context {
  return contextOf(Object.assign(document.createElement("canvas"), { width, height }));
}

export function contextOf(canvas: HTMLCanvasElement): Context {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}

/** Paints with the origin moved, and leaves the context as it was. */
export function at(ctx: Context, x: number, y: number, paint: () => void): void {
  ctx.save();
  ctx.translate(x, y);
  paint();
  ctx.restore();
}

export function box(
  ctx: Context,
  paint: Paint,
  x: number,
  y: number,
  w: number,
  h: number,
  radius = 0,
): void {
  ctx.fillStyle = paint;
  if (radius === 0) {
    ctx.fillRect(x, y, w, h);
    return;
  }
  ctx.beginPath();
  ctx.roundRect(x, y, w, h, radius);
  ctx.fill();
}

export function oval(ctx: Context, paint: Paint, x: number, y: number, rx: number, ry = rx, turn = 0): void {
  ctx.fillStyle = paint;
  ctx.beginPath();
  ctx.ellipse(x, y, rx, ry, turn, 0, 2 * Math.PI);
  ctx.fill();
}

/** A stroke from (x, y) by (dx, dy), bowed sideways by `bend`. */
export function line(ctx: Context, paint: Paint, width: number, [x, y, dx, dy, bend = 0]: Stroke): void {
  ctx.strokeStyle = paint;
  ctx.lineWidth = width;
  ctx.lineCap = "round";
  ctx.beginPath();
  ctx.moveTo(x, y);
  ctx.quadraticCurveTo(x + dx / 2 - dy * bend, y + dy / 2 + dx * bend, x + dx, y + dy);
  ctx.stroke();
}
type Stroke = [x: number, y: number, dx: number, dy: number, bend?: number];

export function fade(ctx: Context, [x0, y0, x1, y1]: Span, ...colors: string[]): CanvasGradient {
  const gradient = ctx.createLinearGradient(x0, y0, x1, y1);
  for (const [index, color] of colors.entries()) gradient.addColorStop(index / (colors.length - 1), color);
  return gradient;
}
type Span = [x0: number, y0: number, x1: number, y1: number];

/** A soft round patch of light, mist or shadow. */
export function haze(ctx: Context, color: Rgb, alpha: number, x: number, y: number, radius: number): void {
  const gradient = ctx.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, css(color, alpha));
  gradient.addColorStop(0.35, css(color, alpha * 0.55));
  gradient.addColorStop(0.7, css(color, alpha * 0.15));
  gradient.addColorStop(1, css(color, 0));
  box(ctx, gradient, x - radius, y - radius, radius * 2, radius * 2);
}

/** Centred on (x, y). It is set large and scaled down, as browsers round a tiny font's size. */
export function letter(ctx: Context, paint: Paint, glyph: string, x: number, y: number, size: number): void {
  at(ctx, x, y, () => {
    ctx.scale(size / 32, size / 32);
    ctx.font = 'bold 32px ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';
    ctx.textAlign = "center";
    ctx.textBaseline = "middle";
    ctx.fillStyle = paint;
    ctx.fillText(glyph, 0, 2, 36);
  });
}
