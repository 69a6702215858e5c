import { Raycaster, Scene, Vector2, Vector3, WebGLRenderer } from "three";
import type { Connection } from "../api/connection";
import type { Block, Point, View } from "../api/protocol";
import type { Cue } from "../game/game";
import { Bubbles } from "../map/bubbles";
import { Crowd } from "../map/crowd";
import { Grid } from "../map/grid";
import { Labels } from "../map/labels";
import type { Pointer, Target, Viewer } from "../map/viewer";
import { Atmosphere } from "./atmosphere";
import { Carvings } from "./carvings";
import { Cast } from "./cast";
import { Cursor } from "./cursor";
import { Landscape } from "./landscape";
import type { Model } from "./modeller";
import { Orbit } from "./orbit";
import { castRay } from "./picking";
import { puppetHeight } from "./puppets";
import { Studio } from "./studio";
import { footingNear, type Triple } from "./volume";

/** Water needs few frames. A machine that is slow to draw one is given longer between them. */
const ambientFrameMs = 66;
const slowestAmbientFrameMs = 100;
const growths = ["tuft", "flower"];

/** The place in 3D. It draws a frame only when something has moved. */
export class Diorama implements Viewer {
  private readonly renderer: WebGLRenderer;
  private readonly studio: Studio;
  private readonly orbit: Orbit;
  private readonly labels: Labels;
  private readonly scene = new Scene();
  private readonly atmosphere = new Atmosphere();
  private readonly carvings = new Carvings(() => this.recastShadows());
  private readonly landscape = new Landscape(this.atmosphere, this.carvings);
  private readonly cast = new Cast(this.atmosphere, this.carvings);
  private readonly cursor = new Cursor();
  private readonly bubbles = new Bubbles();
  private readonly resizing = new ResizeObserver(() => this.resize());
  private readonly stillness = matchMedia("(prefers-reduced-motion: reduce)");
  private crowd = new Crowd();
  private grid = new Grid();
  private view: View = {};
  private self = "";
  private model?: Model;
  private pointer?: Pointer;
  private pointedHeight = 1;
  private dirty = true;
  private snap = true;
  private lastTick = 0;
  private lastPaint = 0;
  private frameMs = 0;
  private request: number;

  /** Throws if there is no WebGL. `fail` is told why, should it stop working later. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    labelLayer: HTMLElement,
    private readonly connection: Connection,
    fail: (why: string) => void,
  ) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    this.renderer.shadowMap.enabled = true;
    this.renderer.shadowMap.autoUpdate = false;
    canvas.addEventListener("webglcontextlost", () => fail("The browser has taken WebGL away"));
    this.studio = new Studio(
      (model) => this.unveil(model),
      () => fail("The 3D view has stopped working"),
    );
    this.orbit = new Orbit(canvas, () => this.invalidate());
    this.labels = new Labels(labelLayer);
    this.scene.add(
      this.atmosphere.sun,
      this.atmosphere.motes,
      this.landscape.group,
      this.cast.group,
      this.cursor.group,
    );
    this.resizing.observe(canvas);
    this.resize();
    connection.watchVoxels((update) => {
      this.studio.feed(update);
      this.invalidate();
    });
    this.request = requestAnimationFrame((now) => this.tick(now));
  }

  get quarterTurns(): number {
    return this.orbit.quarterTurns;
  }

  dispose(): void {
    cancelAnimationFrame(this.request);
    this.connection.watchVoxels();
    this.resizing.disconnect();
    this.studio.dispose();
    this.orbit.dispose();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  show(view: View, self: string): void {
    const { place, terrain = {} } = view;
    if (view === this.view || !place) return;
    if (place.id !== this.view.place?.id) {
      this.crowd = new Crowd();
      this.bubbles.clear();
      this.point(undefined);
    }
    const [before, origin] = [this.view.place?.origin, place.origin];
    if (before && origin && before !== origin)
      this.crowd.shift({ x: before.x - origin.x, y: before.y - origin.y });
    if (place !== this.view.place) this.canvas.style.background = this.atmosphere.light(place);
    if (terrain !== this.view.terrain) {
      this.grid = new Grid(terrain);
      this.atmosphere.see(place, terrain);
    }
    this.view = view;
    this.self = self;
    this.crowd.update(view.agents ?? {}, this.grid);
    this.orderModel();
    this.invalidate();
  }

  play(cue: Cue): void {
    if (cue.kind === "walk") this.crowd.follow(cue.agent, cue.path);
    if (cue.kind === "speech") this.bubbles.add(cue.agent, cue.words);
    this.invalidate();
  }

  cellUnder({ x, y }: Point, building: boolean): Target | undefined {
    if (!this.model || this.orbit.dragged) return undefined;
    const caster = new Raycaster();
    const onScreen = new Vector2(
      (2 * x) / this.canvas.clientWidth - 1,
      1 - (2 * y) / this.canvas.clientHeight,
    );
    caster.setFromCamera(onScreen, this.orbit.camera);
    const { origin, direction } = caster.ray;
    const stops = ({ form }: Block, voxel: Triple) => {
      if (form === "foliage") return building && !this.isInPeephole(voxel);
      return !growths.includes(form) && !(form === "trunk" && this.isInPeephole(voxel));
    };
    const hit = castRay(this.model.volume, origin.toArray(), direction.toArray(), stops);
    const figure = building
      ? undefined
      : this.cast.along(caster.ray, (hit?.distance ?? Number.POSITIVE_INFINITY) + 0.2);
    if (figure) {
      const block = { ...figure, z: 0 };
      return { ...figure, name: "", block, before: block };
    }
    if (!hit) return undefined;
    const [block, before] = [this.inView(hit.voxel), this.inView(hit.before)];
    this.pointedHeight = before.z;
    const cell = building || hit.block.shape !== "wall" ? block : before;
    return { x: cell.x, y: cell.y, name: hit.block.shape === "thing" ? hit.block.name : "", block, before };
  }

  point(pointer: Pointer | undefined): void {
    if (JSON.stringify(pointer) === JSON.stringify(this.pointer)) return;
    this.pointer = pointer;
    this.cursor.show(pointer, this.origin, pointer ? this.groundAt(pointer).y : 0);
    this.invalidate();
  }

  private get origin(): Point {
    return this.view.place?.origin ?? { x: 0, y: 0 };
  }

  private inView([east, up, south]: Triple) {
    return { x: east - this.origin.x, y: south - this.origin.y, z: up };
  }

  private groundAt({ x, y }: Point): Vector3 {
    const [east, south] = [this.origin.x + x, this.origin.y + y];
    const up = this.model ? footingNear(this.model.volume, east, south, this.pointedHeight) : 1;
    return new Vector3(east + 0.5, up, south + 0.5);
  }

  /** As the shaders judge it, so that what they leave out cannot be clicked. */
  private isInPeephole(voxel: Triple): boolean {
    const focus = this.atmosphere.uniforms.focus.value;
    const toEye = this.orbit.camera.position.clone().sub(focus).normalize();
    const off = new Vector3(...voxel).addScalar(0.5).sub(focus);
    const level = toEye.clone().setY(0).normalize();
    const aside = off.clone().projectOnPlane(toEye);
    const away = aside.y > 0 ? Math.abs(off.x * level.z - off.z * level.x) : aside.length();
    return off.dot(level) > 1 && off.y > 1 && away < this.atmosphere.uniforms.peephole.value;
  }

  private invalidate(): void {
    this.dirty = true;
    this.canvas.setAttribute("aria-busy", "true");
  }

  private recastShadows(): void {
    this.renderer.shadowMap.needsUpdate = true;
    this.invalidate();
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width === 0 || height === 0) return;
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.setSize(width, height, false);
    this.orbit.camera.aspect = width / height;
    this.orbit.camera.updateProjectionMatrix();
    this.invalidate();
  }

  private orderModel(): void {
    const { place, terrain = {}, agents } = this.view;
    const self = agents?.[this.self];
    if (!place || !self) return;
    const { angle } = this.orbit;
    const eighth = (part: number) => (Math.abs(part) < 0.38 ? 0 : Math.sign(part));
    this.studio.ask({
      place: place.id,
      plan:
        "climb" in this.view ? { terrain, size: { width: place.width, height: place.height } } : undefined,
      vantage: {
        feet: [this.origin.x + self.x, self.z ?? 1, this.origin.y + self.y],
        facing: [eighth(-Math.sin(angle)), eighth(-Math.cos(angle))],
        outdoors: place.sky !== undefined,
      },
    });
  }

  private unveil(model?: Model): void {
    this.invalidate();
    if (!model) return;
    if (model.place !== this.model?.place) {
      this.cast.clear();
      this.carvings.clear();
      if (this.view.place) this.orbit.frame(this.view.place);
      this.snap = true;
      if (!this.stillness.matches) this.canvas.animate({ opacity: [0, 1] }, 500);
    }
    this.model = model;
    this.atmosphere.load(model);
    this.landscape.show(model);
    this.recastShadows();
  }

  private tick(now: number): void {
    this.request = requestAnimationFrame((next) => this.tick(next));
    const sinceLast = now - this.lastTick;
    if (this.lastTick === this.lastPaint) this.frameMs = sinceLast;
    this.lastTick = now;
    if (this.bubbles.expire(now)) this.invalidate();
    const still = this.stillness.matches;
    const ripples = !still && this.frameMs < slowestAmbientFrameMs && now - this.lastPaint >= ambientFrameMs;
    if (!this.model || this.model.place !== this.view.place?.id || !(this.dirty || ripples)) return;
    this.lastPaint = now;
    this.dirty = false;
    this.paint(
      this.model,
      still || this.snap ? Number.POSITIVE_INFINITY : sinceLast / 1000,
      still ? 0 : now / 1000,
    );
    this.snap = false;
    this.canvas.setAttribute(
      "aria-busy",
      String(this.dirty || this.studio.busy || this.carvings.awaited > 0),
    );
  }

  private paint({ volume }: Model, elapsed: number, seconds: number): void {
    const { view, orbit, crowd, cast } = this;
    const { uniforms } = this.atmosphere;
    const walking = crowd.advance(elapsed);
    const [walkers, self] = [[...crowd.walkers.values()], crowd.walkers.get(this.self)];
    const settling = cast.arrange({
      view,
      walkers,
      self,
      volume,
      cameraAngle: orbit.angle,
      elapsed,
      seconds,
    });
    const feet = uniforms.focus.value.copy(cast.placeOf(this.self) ?? uniforms.focus.value);
    if (orbit.follow(feet, elapsed) || walking || settling) this.invalidate();
    this.landscape.face(orbit.angle);
    this.orderModel();
    uniforms.seconds.value = seconds % 3600;
    uniforms.hazeStart.value = orbit.distance * (view.place?.sky ? 0.92 : 1.1);
    this.renderer.render(this.scene, orbit.camera);
    this.showLabels();
  }

  private showLabels(): void {
    const placed = this.cast.labels();
    const above = (at: Vector3, height: number) => at.clone().setY(at.y + height);
    for (const [key, text] of this.bubbles.latest()) {
      const feet = this.cast.placeOf(key);
      if (feet) placed.push({ key, kind: "speech", text, at: above(feet, puppetHeight + 0.2) });
    }
    const { pointer } = this;
    if (pointer?.text && !placed.some(({ text }) => text === pointer.text))
      placed.push({ key: "", kind: "pointer", text: pointer.text, at: above(this.groundAt(pointer), 2) });
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const labels = placed.flatMap(({ at, ...label }) => {
      const { x, y, z } = at.project(this.orbit.camera);
      return z < 1 ? [{ ...label, x: ((1 + x) * width) / 2, y: ((1 - y) * height) / 2 }] : [];
    });
    this.labels.show(labels, { x: 0, y: 0, cell: 1, width, height });
  }
}
