import type { Point, View } from "../api/protocol";
import { paintMotes, paintShimmer } from "./ambience";
import { paintBeast, paintMarks, paintVitals } from "./beasts";
import { type Context, contextOf, haze, oval } from "./brush";
import { areaAround, type Camera } from "./camera";
import { candle, css, gold, ink } from "./color";
import type { Walker } from "./crowd";
import { paintDoor, paintRift } from "./doors";
import { type Playing, paintEffect } from "./effects";
import { paintFigure } from "./figure";
import { paintGlyphs } from "./glyphs";
import type { Grid } from "./grid";
import type { Beast } from "./herd";
import { lampsOf } from "./lamps";
import { Light, paintHalos, paintHatching } from "./light";
import { Scenery } from "./scenery";
import { Sprites } from "./sprites";
import { paintFeature, paintTimeline } from "./timeline";
import { paintWeather } from "./weather";

/** Sharper than this costs battery and shows nothing more. */
const maxPixelRatio = 2;

/** One moment of a place, as it is to be painted. */
export interface Moment {
  view: View;
  grid: Grid;
  camera: Camera;
  walkers: Walker[];
  self?: Walker;
  beasts: Beast[];
  effects: Playing[];
  ascii: boolean;
  pointer?: Point;
  seconds: number;
}

/** Paints the canvas, from the floor up. Once the camera is set, every unit is a cell. */
export class Painter {
  private readonly ctx: Context;
  private readonly sprites: Sprites;
  private readonly scenery: Scenery;
  private readonly light = new Light();

  constructor(canvas: HTMLCanvasElement, onIconArrival: () => void) {
    this.ctx = contextOf(canvas);
    this.sprites = new Sprites(onIconArrival);
    this.scenery = new Scenery(this.sprites);
  }

  paint(moment: Moment): void {
    const { ctx } = this;
    const pixelsPerCell = this.aim(moment.camera);
    if (moment.ascii) paintGlyphs(ctx, moment);
    else this.paintTiles(moment, pixelsPerCell);
    if (moment.pointer) this.paintPointer(moment.pointer);
    for (const beast of moment.beasts) paintVitals(ctx, beast, moment.ascii);
    for (const effect of moment.effects) paintEffect(ctx, effect, moment.view);
  }

  private paintTiles(moment: Moment, pixelsPerCell: number): void {
    const { ctx } = this;
    const { view, grid, camera, seconds } = moment;
    const area = areaAround(camera);
    const cells = grid.cells(area);
    const inSight = cells.filter(({ x, y }) => grid.lit(x, y));
    const remembered = cells.filter(({ x, y }) => !grid.lit(x, y));
    const lamps = lampsOf(moment, inSight);

    ctx.drawImage(this.scenery.picture(grid, area, pixelsPerCell), area.x, area.y, area.width, area.height);
    paintShimmer(ctx, inSight, seconds);
    paintHatching(ctx, remembered);
    this.light.paint(ctx, grid, area, cells, lamps, view.place);
    for (const door of Object.values(view.doors ?? {})) paintDoor(ctx, door);
    for (const rift of Object.values(view.rifts ?? {})) paintRift(ctx, rift, seconds);
    paintHalos(ctx, lamps);
    if (view.climb) paintTimeline(ctx, moment, area, cells);
    paintWeather(ctx, view.climb?.watch[view.climb.timeline - 1]?.weather ?? "", inSight, seconds);
    paintMarks(ctx, view, seconds);
    for (const feature of Object.values(view.features ?? {})) paintFeature(ctx, this.sprites, feature);
    this.paintProps(moment);
    this.paintPeople(moment);
    for (const beast of moment.beasts) paintBeast(ctx, this.sprites, beast, seconds);
    for (const walker of [...moment.walkers].sort((a, b) => a.y - b.y)) {
      paintFigure(ctx, walker, walker === moment.self, seconds);
    }
    paintMotes(ctx, inSight, seconds);
  }

  /** Keeps cells on whole pixels, so that no seams show between them, and gives a cell's side. */
  private aim(camera: Camera): number {
    const { canvas } = this.ctx;
    const pixelsPerCell = Math.round(camera.cell * Math.min(devicePixelRatio, maxPixelRatio));
    const pixels = (length: number) => Math.round((length * pixelsPerCell) / camera.cell);
    if (canvas.width !== pixels(camera.width)) canvas.width = pixels(camera.width);
    if (canvas.height !== pixels(camera.height)) canvas.height = pixels(camera.height);
    const [left, top] = [Math.round(-camera.x * pixelsPerCell), Math.round(-camera.y * pixelsPerCell)];
    this.ctx.setTransform(pixelsPerCell, 0, 0, pixelsPerCell, left, top);
    return pixelsPerCell;
  }

  private paintProps({ view, seconds }: Moment): void {
    for (const prop of Object.values(view.props ?? {})) {
      const [x, y] = [prop.x + 0.5, prop.y + 0.8];
      oval(this.ctx, css(ink, 0.4), x, y, 0.24, 0.08);
      haze(this.ctx, candle, 0.5, x, y - 0.35, 0.6);
      this.sprites.draw(this.ctx, prop, x, y - 0.04 - Math.sin(seconds * 2 + prop.x) * 0.03, 0.7);
    }
  }

  /** Like pieces on a board, so that none is taken for a player. */
  private paintPeople({ view, seconds }: Moment): void {
    for (const person of Object.values(view.people ?? {})) {
      const [x, y] = [person.x + 0.5, person.y + 0.82];
      oval(this.ctx, css(ink, 0.6), x, y + 0.03, 0.44, 0.17);
      oval(this.ctx, person.color, x, y - 0.02, 0.38, 0.13);
      this.sprites.draw(this.ctx, person, x, y + 0.02, 1.15 + Math.sin(seconds * 2 + person.x) * 0.015);
    }
  }

  private paintPointer({ x, y }: Point): void {
    this.ctx.strokeStyle = css(gold, 0.9);
    this.ctx.lineWidth = 0.04;
    this.ctx.beginPath();
    this.ctx.roundRect(x + 0.04, y + 0.04, 0.92, 0.92, 0.16);
    this.ctx.stroke();
  }
}
