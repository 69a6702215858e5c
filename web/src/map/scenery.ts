import { seeded } from "../art/random";
import { at, blankCanvas, box, type Context, haze, line, oval } from "./brush";
import type { Area } from "./camera";
import { css, ink, parseColor } from "./color";
import { paintEdges, paintFloor } from "./floors";
import { type Cell, type Grid, sides } from "./grid";
import type { Sprites } from "./sprites";
import { paintWall } from "./walls";

const night = "#24245c";
const mist = [150, 140, 225] as const;

/** Everything that holds still, painted once for the area around the camera and kept until that changes. */
export class Scenery {
  private readonly ctx = blankCanvas();
  private paintedFrom: unknown[] = [];

  constructor(private readonly sprites: Sprites) {}

  picture(grid: Grid, area: Area, pixelsPerCell: number): HTMLCanvasElement {
    const { rows, legend } = grid.terrain;
    const sources = [rows, legend, pixelsPerCell, this.sprites.revision, ...Object.values(area)];
    if (sources.some((source, index) => source !== this.paintedFrom[index])) {
      this.paintedFrom = sources;
      this.ctx.canvas.width = area.width * pixelsPerCell;
      this.ctx.canvas.height = area.height * pixelsPerCell;
      this.ctx.scale(pixelsPerCell, pixelsPerCell);
      this.ctx.translate(-area.x, -area.y);
      this.paint(grid, area);
    }
    return this.ctx.canvas;
  }

  private paint(grid: Grid, area: Area): void {
    const { ctx } = this;
    const cells = grid.cells(area);
    const each = (some: Cell[], paint: (ctx: Context, grid: Grid, cell: Cell) => void) => {
      for (const cell of some) at(ctx, cell.x, cell.y, () => paint(ctx, grid, cell));
    };
    const floors = cells.filter(({ tile }) => tile.shape !== "wall");
    const walls = cells.filter(({ tile }) => tile.shape === "wall");
    paintUnknown(ctx, area);
    each(walls, () => haze(ctx, ink, 0.9, 0.5, 0.8, 1.5));
    each(floors, paintFloor);
    each(floors, paintEdges);
    each(walls, paintWall);
    each(floors, paintFrontier);
    each(cells, (_ctx, _grid, cell) => this.paintThing(cell));
  }

  private paintThing({ tile }: Cell): void {
    if (tile.shape === "thing") {
      oval(this.ctx, css(ink, 0.4), 0.55, 0.86, 0.42, 0.15);
      this.sprites.draw(this.ctx, tile, 0.5, 0.98, tile.level > 2 ? 1.5 : 1.1);
    } else if (tile.icon) {
      this.sprites.draw(this.ctx, tile, 0.5, 0.92, 0.75);
    } else if (tile.glow && tile.shape === "wall") {
      haze(this.ctx, parseColor(tile.glow), 1, 0.5, 0.6, 0.4);
    }
  }
}

/** What has not been seen is night, with banks of mist, an engraver's curls and a few stars. */
function paintUnknown(ctx: Context, area: Area): void {
  box(ctx, night, area.x, area.y, area.width, area.height);
  for (let y = area.y - 2; y < area.y + area.height + 2; y++) {
    for (let x = area.x - 2; x < area.x + area.width + 2; x++) {
      const random = seeded(x, y, 7);
      const [kind, left, top] = [random(), x + random(), y + random()];
      if (kind < 0.07) {
        haze(ctx, mist, 0.3, left, top, random(1.5, 3));
      } else if (kind < 0.13) {
        for (let stroke = 0; stroke < 3; stroke++) {
          line(ctx, css(mist, 0.3), 0.02, [
            left + stroke * 0.2,
            top + stroke * 0.11,
            1.3 - stroke * 0.3,
            0,
            -0.22,
          ]);
        }
      } else if (kind < 0.4) {
        oval(ctx, `rgb(255 244 220 / ${random(0.2, 0.9)})`, left, top, random(0.012, 0.032));
      }
    }
  }
}

/** Mist laps over a floor that ends at the unknown. */
function paintFrontier(ctx: Context, grid: Grid, { x, y }: Cell): void {
  for (const [dx, dy] of sides) {
    if (grid.tile(x + dx, y + dy)) continue;
    for (const along of [-0.33, 0, 0.33]) {
      haze(ctx, parseColor(night), 1, 0.5 + dx * 0.55 + dy * along, 0.5 + dy * 0.55 + dx * along, 0.7);
    }
  }
}
