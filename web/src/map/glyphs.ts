import type { Look, Point } from "../api/protocol";
import { seeded } from "../art/random";
import { danger } from "./beasts";
import { at, box, type Context, letter } from "./brush";
import { areaAround } from "./camera";
import { candle, css, gold, ink, mix, parseColor, type Rgb, shade } from "./color";
import type { Cell } from "./grid";
import type { Moment } from "./painter";
import { stamp } from "./stamp";

const dusk: Rgb = [58, 62, 128];
const glyphSize = 0.82;

/** The map in ASCII: one glyph a cell, on a ground that is tinted by the place and lit by the lantern. */
export function paintGlyphs(ctx: Context, moment: Moment): void {
  const { view, grid, camera, walkers, beasts, self } = moment;
  const area = areaAround(camera);
  box(ctx, css(ink), area.x, area.y, area.width, area.height);
  for (const cell of grid.cells(area)) paintCell(ctx, moment, cell);

  const put = ({ x, y }: Point, { glyph, color }: Look, ground = css(ink, 0.92)) => {
    box(ctx, ground, x, y, 1, 1, 0.12);
    letter(ctx, shade(parseColor(color), 0.25), glyph, x + 0.5, y + 0.5, glyphSize);
  };
  const marks = beasts.flatMap(({ creature }) => creature.marks);
  const marked = (cell: Point) =>
    marks.some(({ x, y }) => x === cell.x && y === cell.y) ? "#a81824" : undefined;
  for (const mark of marks) put(mark, { glyph: "×", color: "#ffb4a0" }, marked(mark));
  for (const door of Object.values(view.doors ?? {}))
    put(door, { glyph: door.known ? "+" : "?", color: "#ffc468" });
  for (const rift of Object.values(view.rifts ?? {})) put(rift, { glyph: "Ω", color: "#c090ff" });
  for (const part of [view.features, view.props, view.people]) {
    for (const thing of Object.values<Point & Look>(part ?? {})) put(thing, thing, marked(thing));
  }
  for (const { creature, ...spot } of beasts) {
    put(spot, creature, marked(creature) ?? (creature.side === "foe" ? shade(danger, -0.72) : undefined));
  }
  for (const walker of walkers) {
    if (walker !== self) put(walker, { glyph: "@", color: walker.agent.color });
  }
  if (!self) return;
  const threat = marked(self.agent);
  put(self, { glyph: "@", color: "#fff" }, threat ?? shade(gold, -0.62));
}

function paintCell(ctx: Context, { view, grid, self }: Moment, { x, y, tile }: Cell): void {
  const tint = parseColor(view.place?.color, candle);
  const own = parseColor(tile.color);
  const solid = tile.shape === "wall" || tile.shape === "liquid" || tile.obstacle;
  const base = parseColor(solid ? tile.color : (tile.ground ?? tile.color));
  const ground = mix(mix(base, tint, tile.shape === "wall" ? 0.5 : 0.2), ink, solid ? 0.42 : 0.74);
  const figure =
    tile.shape === "wall" ? mix(ground, ink, 0.55) : mix(own, candle, tile.shape === "ground" ? 0.15 : 0.35);
  const lit = grid.lit(x, y);
  const [back, fore] = lit
    ? [css(ground), css(figure)]
    : [
        shade(mix(ground, dusk, 0.6), tile.elsewhen ? -0.85 : solid ? -0.25 : -0.62),
        css(tile.shape === "wall" ? mix(ink, dusk, 0.3) : mix(figure, dusk, 0.6)),
      ];
  at(ctx, x, y, () => {
    stamp(ctx, `glyph ${tile.glyph} ${back} ${fore}`, 1, (cell) => {
      box(cell, back, 0, 0, 1, 1);
      letter(cell, fore, tile.glyph === "." ? "·" : tile.glyph, 0.5, 0.5, glyphSize);
    });
    if (!lit || !self) return;
    const away = Math.hypot(x - self.x, y - self.y) + seeded(x, y)(-0.7, 0.7);
    box(
      ctx,
      away < 5 ? css(gold, (5 - away) * 0.035) : css(ink, Math.min(0.3, (away - 5) * 0.05)),
      0,
      0,
      1,
      1,
    );
  });
}
