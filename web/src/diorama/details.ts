import type { Rgb } from "../map/color";
import { type Axis, acrossOf, type Box, boxOf, type Geometry, Surface } from "./surface";
import { indexIn, type Triple, type Volume } from "./volume";

/** Less than any gap that a model leaves on purpose, and more than any error of rounding. */
const hair = 0.001;

/** The small boxes of a column's models, less the faces that lie inside or against full blocks and each other. */
export class Details {
  private readonly boxes: Box[] = [];
  /** By the index of each voxel that they reach into. */
  private readonly boxesIn = new Map<number, Box[]>();

  /** `full` says which of the volume's blocks fill their voxels. */
  constructor(
    private readonly volume: Volume,
    private readonly full: Uint8Array,
  ) {}

  box(base: Triple, size: Triple, color: Rgb, glow = 0): void {
    const box = boxOf(base, size, color, glow);
    const { low, high } = box;
    this.boxes.push(box);
    for (let z = Math.floor(low[2] + hair); z < high[2] - hair; z++) {
      for (let y = Math.floor(low[1] + hair); y < high[1] - hair; y++) {
        for (let x = Math.floor(low[0] + hair); x < high[0] - hair; x++) {
          const index = indexIn(this.volume, x, y, z);
          if (this.isFull(index)) continue;
          const others = this.boxesIn.get(index);
          if (others) others.push(box);
          else this.boxesIn.set(index, [box]);
        }
      }
    }
  }

  finish(): Geometry {
    const surface = new Surface();
    for (const box of this.boxes) surface.faces(box, (axis, sign) => !this.isHidden(box, axis, sign));
    return surface.finish();
  }

  private isFull(index: number): boolean {
    return index >= 0 && this.full[this.volume.cells[index] as number] === 1;
  }

  /** Each voxel's share of the face may be hidden by something else. */
  private isHidden({ low, high }: Box, axis: Axis, sign: number): boolean {
    const [u, v] = acrossOf(axis);
    const front = sign > 0 ? high[axis] + hair : low[axis] - hair;
    const voxel: Triple = [0, 0, 0];
    voxel[axis] = Math.floor(front);
    const spans = (other: Box, across: Axis) =>
      other.low[across] - hair <= Math.max(low[across], voxel[across]) &&
      other.high[across] + hair >= Math.min(high[across], voxel[across] + 1);
    const hides = (other: Box) =>
      other.low[axis] < front && front < other.high[axis] && spans(other, u) && spans(other, v);
    for (voxel[u] = Math.floor(low[u] + hair); voxel[u] < high[u] - hair; voxel[u]++) {
      for (voxel[v] = Math.floor(low[v] + hair); voxel[v] < high[v] - hair; voxel[v]++) {
        const index = indexIn(this.volume, voxel[0], voxel[1], voxel[2]);
        if (!this.isFull(index) && !this.boxesIn.get(index)?.some(hides)) return false;
      }
    }
    return true;
  }
}
