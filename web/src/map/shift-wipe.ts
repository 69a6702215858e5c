import type { Point } from "../api/protocol";
import { blankCanvas, contextOf } from "./brush";
import { type Camera, toScreen } from "./camera";
import { parseColor, type Rgb, shade } from "./color";

const seconds = 0.55;

/** A shift spreads from the climber as a ring: the new timeline inside it, and the old one outside. */
export class ShiftWipe {
  private readonly before = blankCanvas();
  private color: Rgb = parseColor(undefined);
  private progress = 1;

  begin(canvas: HTMLCanvasElement, color?: string): void {
    this.before.canvas.width = canvas.width;
    this.before.canvas.height = canvas.height;
    this.before.drawImage(canvas, 0, 0);
    this.color = parseColor(color);
    this.progress = 0;
  }

  /** Whether it is still spreading. */
  advance(elapsed: number): boolean {
    this.progress += elapsed / seconds;
    return this.progress < 1;
  }

  paint(canvas: HTMLCanvasElement, camera: Camera, from: Point): void {
    if (this.progress >= 1) return;
    const { width, height } = camera;
    const { x, y } = toScreen(camera, { x: from.x + 0.5, y: from.y + 0.5 });
    const ring = new Path2D();
    ring.arc(x, y, camera.cell + (this.progress ** 1.6 * Math.hypot(width, height)) / 2, 0, 2 * Math.PI);
    const outside = new Path2D(ring);
    outside.rect(0, 0, width, height);

    const ctx = contextOf(canvas);
    ctx.save();
    ctx.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0);
    ctx.clip(outside, "evenodd");
    ctx.drawImage(this.before.canvas, 0, 0, width, height);
    for (const [thickness, paleness, alpha] of [
      [44, 0, 0.2],
      [18, 0, 0.5],
      [5, 0.7, 1],
    ] as const) {
      ctx.lineWidth = thickness;
      ctx.strokeStyle = shade(this.color, paleness, alpha);
      ctx.stroke(ring);
    }
    ctx.restore();
  }
}
