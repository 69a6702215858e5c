import type { Place } from "../api/protocol";
import { at, blankCanvas, box, type Context, haze, line } from "./brush";
import type { Area } from "./camera";
import { candle, css, daylightUnder, ink, mix, parseColor, type Rgb } from "./color";
import type { Cell, Grid } from "./grid";
import type { Lamp } from "./lamps";
import { stamp } from "./stamp";

/** Light is soft, so it is worked out at a few pixels a cell and stretched. */
const pixelsPerCell = 6;
const moonlight: Rgb = [122, 122, 186];
const sunshine: Rgb = [250, 248, 240];
const memory: Rgb = [104, 106, 164];

/** Shades the scenery: lamps and the place's own tint where the agent can see, and a cold dusk elsewhere. */
export class Light {
  private readonly ctx = blankCanvas();
  private readonly sight = blankCanvas();

  paint(target: Context, grid: Grid, area: Area, cells: Cell[], lamps: Lamp[], place?: Place): void {
    const { ctx, sight } = this;
    sight.canvas.width = area.width;
    sight.canvas.height = area.height;
    for (const { x, y } of cells) if (grid.lit(x, y)) sight.fillRect(x - area.x, y - area.y, 1, 1);

    ctx.canvas.width = area.width * pixelsPerCell;
    ctx.canvas.height = area.height * pixelsPerCell;
    ctx.scale(pixelsPerCell, pixelsPerCell);
    ctx.translate(-area.x, -area.y);
    const whole = [area.x, area.y, area.width, area.height] as const;
    const ambient = mix(moonlight, sunshine, place?.sky ? 0.35 + 0.65 * daylightUnder(place.sky) : 0);
    box(ctx, css(mix(ambient, parseColor(place?.color, candle), 0.22)), ...whole);
    ctx.globalCompositeOperation = "screen";
    for (const lamp of lamps) haze(ctx, lamp.color, lamp.strength, lamp.x, lamp.y, lamp.reach * 1.5);
    ctx.globalCompositeOperation = "destination-in";
    ctx.drawImage(sight.canvas, ...whole);
    ctx.globalCompositeOperation = "destination-over";
    box(ctx, css(memory), ...whole);

    target.globalCompositeOperation = "multiply";
    target.drawImage(ctx.canvas, ...whole);
    target.globalCompositeOperation = "source-over";
  }
}

/** The warmth that a lamp adds to what is near it. Faint ones are many, costly and barely seen. */
export function paintHalos(ctx: Context, lamps: Lamp[]): void {
  const bright = lamps.filter(({ strength }) => strength > 0.25);
  ctx.globalCompositeOperation = "overlay";
  for (const { x, y, color, reach, strength } of bright) haze(ctx, color, 0.6 * strength, x, y, reach);
  ctx.globalCompositeOperation = "lighter";
  for (const { x, y, color, reach, strength } of bright)
    haze(ctx, color, 0.18 * strength, x, y, reach * 0.45);
  ctx.globalCompositeOperation = "source-over";
}

/** Hatching marks what is only remembered, so that it does not differ by colour alone. */
export function paintHatching(ctx: Context, remembered: Cell[]): void {
  for (const { x, y } of remembered) at(ctx, x, y, () => stamp(ctx, "hatching", 1, hatch));
}

function hatch(ctx: Context): void {
  for (let offset = 0.25; offset < 2; offset += 0.5)
    line(ctx, css(ink, 0.3), 0.03, [0, offset, offset, -offset]);
}
