import type { Point, View, Voxel } from "../api/protocol";
import type { Cue } from "../game/game";

/** A cell that is pointed at, with the name of any thing that stands there. */
export interface Target extends Point {
  name: string;
  block: Voxel;
  /** The open voxel against the face of `block` that is pointed at. */
  before: Voxel;
}

export interface Pointer extends Point {
  text: string;
  /** Work that a click would do, by its opposite corners. */
  plan?: { from: Voxel; to: Voxel; isLine: boolean; color: string };
}

/** A way of showing the place: from above, or in 3D. */
export interface Viewer {
  /** How far the camera faces clockwise of north. */
  readonly quarterTurns: number;
  show(view: View, self: string): void;
  play(cue: Cue): void;
  /** Undefined where nothing has been seen. A builder points past figures, at the blocks alone. */
  cellUnder(point: Point, building: boolean): Target | undefined;
  /** Outlines a cell and names what is there. */
  point(pointer: Pointer | undefined): void;
  dispose(): void;
}
