import type { Rgb } from "../map/color";
import type { Triple } from "./volume";

/** Quads, ready for the graphics card. `paints` is red, green, blue and how much each vertex glows. */
export interface Geometry {
  positions: Float32Array;
  normals: Int8Array;
  paints: Uint8Array;
  indices: Uint32Array;
}

export type Axis = 0 | 1 | 2;
export type Paint = readonly [...Rgb, glow: number];

export const axes = [0, 1, 2] as const;
const unpainted: Paint = [0, 0, 0, 0];

/** The other two axes, in the order that makes them turn about the first. */
export function acrossOf(axis: Axis): [Axis, Axis] {
  return [((axis + 1) % 3) as Axis, ((axis + 2) % 3) as Axis];
}

export interface Box {
  low: Triple;
  high: Triple;
  paint: Paint;
}

/** By the middle of its base. */
export function boxOf(
  [east, up, south]: Triple,
  [across, tall, along]: Triple,
  color: Rgb,
  glow: number,
): Box {
  return {
    low: [east - across / 2, up, south - along / 2],
    high: [east + across / 2, up + tall, south + along / 2],
    paint: [...color, glow * 255],
  };
}

export class Surface {
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly paints: number[] = [];

  /** One face of the box from `low` to `high`. */
  face(low: Triple, high: Triple, axis: Axis, sign: number, paint = unpainted): void {
    const [first, second] = sign > 0 ? acrossOf(axis) : acrossOf(axis).reverse();
    for (let corner = 0; corner < 4; corner++) {
      for (const each of axes) {
        const isHigh =
          each === first ? corner === 1 || corner === 2 : each === second ? corner >= 2 : sign > 0;
        this.positions.push(isHigh ? high[each] : low[each]);
        this.normals.push(each === axis ? sign * 127 : 0);
      }
      this.paints.push(paint[0], paint[1], paint[2], paint[3]);
    }
  }

  /** Those that show. The underside never does, as the camera is never below it. */
  faces({ low, high, paint }: Box, shows: (axis: Axis, sign: number) => boolean): void {
    for (const axis of axes) {
      if (shows(axis, 1)) this.face(low, high, axis, 1, paint);
      if (axis !== 1 && shows(axis, -1)) this.face(low, high, axis, -1, paint);
    }
  }

  box(base: Triple, size: Triple, color: Rgb, glow = 0): void {
    this.faces(boxOf(base, size, color, glow), () => true);
  }

  finish(): Geometry {
    const indices = new Uint32Array(this.positions.length / 2);
    for (let quad = 0; quad < indices.length / 6; quad++) {
      const first = quad * 4;
      indices.set([first, first + 1, first + 2, first, first + 2, first + 3], quad * 6);
    }
    return {
      positions: Float32Array.from(this.positions),
      normals: Int8Array.from(this.normals),
      paints: Uint8Array.from(this.paints),
      indices,
    };
  }
}
