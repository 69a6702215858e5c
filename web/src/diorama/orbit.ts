import { PerspectiveCamera, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Place, Point } from "../api/protocol";
import { isShortcut } from "../ui/use-shortcuts";

/** A long lens makes the land look like a model of itself. */
const fieldOfView = 26;
const firstAngle = 0.5;
const firstTilt = 0.93;
const outdoorDistance = 52;
/** A place that needs more than this to be seen whole is followed instead. */
const farthestIndoors = 38;
/** In pixels. A hand that moves less than this meant to click. */
const slack = 6;
const upward = new Vector3(0, 1, 0);

/** The camera: it circles what it looks at, and glides after it. */
export class Orbit {
  readonly camera = new PerspectiveCamera(fieldOfView, 1, 2, 400);
  /** Whether the pointer has been turning the view since it was last pressed. */
  dragged = false;
  private readonly controls: OrbitControls;
  private readonly listening = new AbortController();
  private pressedAt?: Point;
  private turnLeft = 0;
  /** The middle of a place that is seen whole. */
  private middle?: Vector3;
  private wholeFrom = 0;

  constructor(canvas: HTMLCanvasElement, onChange: () => void) {
    this.camera.position.setFromSphericalCoords(outdoorDistance, firstTilt, firstAngle);
    this.controls = Object.assign(new OrbitControls(this.camera, canvas), {
      enablePan: false,
      minDistance: 14,
      maxDistance: 170,
      minPolarAngle: 0.15,
      maxPolarAngle: 1.35,
      rotateSpeed: 0.6,
    });
    this.controls.addEventListener("change", onChange);
    const { signal } = this.listening;
    canvas.addEventListener(
      "pointerdown",
      (event) => {
        this.pressedAt = event;
        this.dragged = false;
      },
      { signal },
    );
    canvas.addEventListener(
      "pointermove",
      ({ x, y, buttons }) => {
        const from = this.pressedAt;
        this.dragged =
          buttons !== 0 && (this.dragged || (!!from && Math.hypot(x - from.x, y - from.y) > slack));
      },
      { signal, capture: true },
    );
    addEventListener(
      "keydown",
      (event) => {
        if (!isShortcut(event)) return;
        if (event.key === "q" || event.key === "e")
          this.turnLeft += ((event.key === "q" ? 1 : -1) * Math.PI) / 2;
        else if (["+", "=", "-"].includes(event.key))
          this.standOff(this.distance * (event.key === "-" ? 1.25 : 0.8));
        else return;
        onChange();
      },
      { signal },
    );
  }

  /** Anticlockwise from the south, where the camera faces north. */
  get angle(): number {
    return this.controls.getAzimuthalAngle();
  }

  get distance(): number {
    return this.controls.getDistance();
  }

  get quarterTurns(): number {
    return -Math.round((this.angle + this.turnLeft) / (Math.PI / 2)) & 3;
  }

  /** Shows a small place whole, and a large one from a comfortable distance. */
  frame({ width, height, sky }: Place): void {
    const lens = 2 * Math.tan((fieldOfView * Math.PI) / 360);
    const across = Math.hypot(width, height);
    const whole = Math.max(across / this.camera.aspect, across * 0.56 + 4) / lens;
    this.middle = whole <= farthestIndoors * 1.5 ? new Vector3(width / 2, 1.2, height / 2) : undefined;
    this.standOff(sky ? outdoorDistance : this.middle ? whole : farthestIndoors);
    this.wholeFrom = whole;
  }

  /** Whether it has further to go. */
  follow(feet: Vector3, elapsed: number): boolean {
    const { target } = this.controls;
    const goal = feet.clone().setY(feet.y + 1);
    // Drawing close to a small place leads from its middle to the player.
    if (this.middle) goal.lerp(this.middle, Math.min(1, (this.distance / this.wholeFrom) ** 2));
    const share = target.distanceTo(goal) > 40 ? 1 : 1 - Math.exp(-elapsed * 7);
    const offset = this.camera.position
      .clone()
      .sub(target)
      .applyAxisAngle(upward, this.turnLeft * share);
    this.turnLeft *= 1 - share;
    this.camera.position.copy(target.lerp(goal, share)).add(offset);
    this.controls.update();
    this.camera.updateMatrixWorld();
    return target.distanceTo(goal) > 0.02 || Math.abs(this.turnLeft) > 0.002;
  }

  dispose(): void {
    this.controls.dispose();
    this.listening.abort();
  }

  private standOff(distance: number): void {
    this.camera.position.sub(this.controls.target).setLength(distance).add(this.controls.target);
    this.controls.update();
  }
}
