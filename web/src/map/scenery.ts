import { at, blankCanvas, type Context, haze, oval } from "./brush";
import type { Area } from "./camera";
import { css, ink, parseColor } from "./color";
import { paintEdges, paintFloor } from "./floors";
import type { Cell, Grid } from "./grid";
import type { Sprites } from "./sprites";
import { paintElsewhen, paintFrontier, paintUnknown } from "./unknown";
import { paintWall } from "./walls";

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
    const floors = cells.filter(({ tile }) => tile.shape !== "wall" && !tile.elsewhen);
    const walls = cells.filter(({ tile }) => tile.shape === "wall");
    paintUnknown(ctx, area);
    each(
      cells.filter(({ tile }) => tile.elsewhen),
      paintElsewhen,
    );
    each(floors, paintFloor);
    each(floors, paintEdges);
    each(walls, paintWall);
    each(floors, paintFrontier);
    each(cells, (_ctx, _grid, cell) => this.paintThing(cell));
  }

  private paintThing({ tile }: Cell): void {
    if (tile.shape === "thing") {
      oval(this.ctx, css(ink, 0.4), 0.55, 0.86, 0.42, 0.15);
      this.sprites.draw(this.ctx, tile, 0.5, 0.98, tile.level > 2 && !tile.walkable ? 1.5 : 1.1);
    } else if (tile.icon) {
      this.sprites.draw(this.ctx, tile, 0.5, 0.92, 0.75);
    } else if (tile.glow && tile.shape === "wall") {
      haze(this.ctx, parseColor(tile.glow), 1, 0.5, 0.6, 0.4);
    }
  }
}
