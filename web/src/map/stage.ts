import type { Point, View } from "../api/protocol";
import type { Cue } from "../game/game";
import { Bubbles } from "./bubbles";
import { type Camera, cellAt, centreOn, frame, type Size, takeIn } from "./camera";
import { Crowd, type Walker } from "./crowd";
import { Effects } from "./effects";
import { fightLabels } from "./fight-labels";
import { figureHeight } from "./figure";
import { Grid } from "./grid";
import { Herd } from "./herd";
import { type Label, Labels } from "./labels";
import { Painter } from "./painter";
import { ShiftWipe } from "./shift-wipe";
import type { Pointer, Target, Viewer } from "./viewer";

/** Flames and water need fewer frames than a walking figure does. */
const ambientFrameMs = 66;
/** In a crowd only the nearest are named, or the names would hide the place. */
const maxNameTags = 12;

/** In cells: where a name goes if overhead it would hide the player's own figure. */
const underfoot = 1.55;

function standsJustBehind(back: Point, front: Point): boolean {
  return Math.abs(front.x - back.x) < 0.9 && front.y - back.y > 0.5 && front.y - back.y < 1.5;
}

export interface Dress {
  ascii: boolean;
  wholeFloor: boolean;
}

/** The living map: keeps time, moves the figures and the camera, and has each frame painted and labelled. */
export class Stage implements Viewer {
  readonly quarterTurns = 0;
  private readonly painter: Painter;
  private readonly labels: Labels;
  private readonly resizing = new ResizeObserver(() => this.invalidate());
  private readonly stillness = matchMedia("(prefers-reduced-motion: reduce)");
  private readonly bubbles = new Bubbles();
  private readonly effects = new Effects();
  private readonly herd = new Herd();
  private readonly wipe = new ShiftWipe();
  private look: Dress = { ascii: false, wholeFloor: false };
  private crowd = new Crowd();
  private view: View = {};
  private grid = new Grid();
  private self = "";
  private camera?: Camera;
  private pointer?: Pointer;
  private dirty = true;
  private lastTick = 0;
  private lastPaint = 0;
  private request = requestAnimationFrame((now) => this.tick(now));

  constructor(
    private readonly canvas: HTMLCanvasElement,
    labelLayer: HTMLElement,
  ) {
    this.painter = new Painter(canvas, () => this.invalidate());
    this.labels = new Labels(labelLayer);
    this.resizing.observe(canvas);
  }

  dispose(): void {
    cancelAnimationFrame(this.request);
    this.resizing.disconnect();
  }

  dress(look: Dress): void {
    this.look = look;
    this.invalidate();
  }

  show(view: View, self: string): void {
    if (view === this.view) return;
    const arrived = view.place?.id !== this.view.place?.id;
    const shifted = !arrived && view.climb?.timeline !== this.view.climb?.timeline;
    if (shifted && !this.stillness.matches) this.wipe.begin(this.canvas, view.place?.color);
    this.herd.update(view.creatures ?? {}, arrived || shifted);
    if (arrived) {
      this.effects.clear();
      this.crowd = new Crowd();
      this.bubbles.clear();
      this.pointer = undefined;
      if (!this.stillness.matches) this.canvas.animate({ opacity: [0, 1] }, 500);
    }
    const [before, origin] = [this.view.place?.origin, view.place?.origin];
    if (before && origin && before !== origin)
      this.crowd.shift({ x: before.x - origin.x, y: before.y - origin.y });
    if (view.terrain !== this.view.terrain) this.grid = new Grid(view.terrain);
    this.view = view;
    this.self = self;
    this.crowd.update(view.agents ?? {}, this.grid);
    this.invalidate();
  }

  play(cue: Cue): void {
    if (cue.kind === "walk") this.crowd.follow(cue.agent, cue.path);
    else if (cue.kind === "speech") this.bubbles.add(cue.agent, cue.words);
    else this.effects.add(cue.effects, this.stillness.matches);
    this.invalidate();
  }

  cellUnder(point: Point): Target | undefined {
    if (!this.camera) return undefined;
    const cell = cellAt(this.camera, point);
    const tile = this.grid.tile(cell.x, cell.y);
    if (!tile) return undefined;
    const [block, before] = [
      { ...cell, z: tile.level - 1 },
      { ...cell, z: tile.level },
    ];
    return {
      ...cell,
      name: tile.shape === "thing" || tile.obstacle || tile.elsewhen ? tile.name : "",
      block,
      before,
    };
  }

  point(pointer: Pointer | undefined): void {
    if (JSON.stringify(pointer) === JSON.stringify(this.pointer)) return;
    this.pointer = pointer;
    this.invalidate();
  }

  private invalidate(): void {
    this.dirty = true;
  }

  private tick(now: number): void {
    this.request = requestAnimationFrame((next) => this.tick(next));
    const still = this.stillness.matches;
    if (this.bubbles.expire(now)) this.invalidate();
    const elapsed = (now - this.lastTick) / 1000;
    this.lastTick = now;
    if (!this.dirty && (still || now - this.lastPaint < ambientFrameMs)) return;
    this.lastPaint = now;
    const passed = still ? Number.POSITIVE_INFINITY : elapsed;
    const walking = this.crowd.advance(passed);
    // Blows wait for the walk that led to them.
    const arriving = (this.crowd.walkers.get(this.self)?.route.length ?? 0) > 1;
    const stirring = [
      this.herd.advance(passed),
      this.effects.advance(arriving ? 0 : elapsed),
      this.wipe.advance(elapsed),
    ];
    this.dirty = walking || stirring.includes(true);
    this.paint(still ? 0 : now / 1000);
  }

  private paint(seconds: number): void {
    const { view, grid, pointer, canvas } = this;
    if (!view.place || canvas.clientWidth === 0 || canvas.clientHeight === 0) return;
    const self = this.crowd.walkers.get(this.self);
    const walkers = [...this.crowd.walkers.values()];
    const screen = { width: canvas.clientWidth, height: canvas.clientHeight };
    const camera = this.aim(view.place, screen, self ?? { x: 0, y: 0 });
    const beasts = [...this.herd.beasts.values()];
    const effects = this.effects.playing();
    this.camera = camera;
    this.painter.paint({
      view,
      grid,
      camera,
      walkers,
      self,
      beasts,
      effects,
      ascii: this.look.ascii,
      pointer,
      seconds,
    });
    if (self) this.wipe.paint(canvas, camera, self);
    const fight = self
      ? [...fightLabels(view, beasts, self, camera), ...this.effects.labels(self.agent)]
      : [];
    this.labels.show([...this.figureLabels(walkers, self), ...fight, ...this.placeLabels(self)], camera);
  }

  private aim(place: Size, screen: Size, focus: Point): Camera {
    if (!this.view.climb) return frame(place, screen, focus);
    return this.look.wholeFloor ? takeIn(this.grid.extent(), screen) : centreOn(focus, screen);
  }

  private figureLabels(walkers: Walker[], self?: Walker): Label[] {
    const overhead = (walker: Walker, kind: Label["kind"], text: string): Label => {
      return { key: walker.id, kind, text, x: walker.x + 0.5, y: walker.y + 0.78 - figureHeight };
    };
    const away = ({ agent }: Walker) =>
      Math.hypot(agent.x - (self?.agent.x ?? 0), agent.y - (self?.agent.y ?? 0));
    const names = walkers
      .filter((walker) => walker !== self)
      .sort((a, b) => away(a) - away(b))
      .slice(0, maxNameTags)
      .map((walker) => {
        const tag = overhead(walker, "name", walker.agent.name);
        return self && standsJustBehind(self, walker) ? { ...tag, y: walker.y + underfoot } : tag;
      });
    const speech = this.bubbles.latest().flatMap(([id, words]) => {
      const speaker = this.crowd.walkers.get(id);
      return speaker ? [overhead(speaker, "speech", words)] : [];
    });
    return [...names, ...speech];
  }

  private placeLabels(self?: Walker): Label[] {
    const above = ({ x, y }: Point) => ({ x: x + 0.5, y: y - 0.2 });
    // Above a door is just where one stands on coming in from the south.
    const clear = (door: Point) =>
      self && standsJustBehind(self, door) ? { x: door.x + 0.5, y: door.y + underfoot } : above(door);
    const labels = Object.entries(this.view.doors ?? {})
      .filter(([, door]) => door.known)
      .map(([key, door]): Label => ({ key, kind: "door", text: door.label, ...clear(door) }));
    for (const [key, person] of Object.entries(this.view.people ?? {})) {
      const spot =
        self && standsJustBehind(self, person) ? clear(person) : { x: person.x + 0.5, y: person.y - 0.4 };
      labels.push({ key, kind: "name", text: person.name, ...spot });
    }
    const { pointer } = this;
    if (pointer?.text && !labels.some(({ text }) => text === pointer.text)) {
      labels.push({ key: "", kind: "pointer", text: pointer.text, ...above(pointer) });
    }
    return labels;
  }
}
