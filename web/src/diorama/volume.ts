import type { Block, Point } from "../api/protocol";

/** East, up and south: the axes of the scene. */
export type Triple = [number, number, number];

export const chunkSide = 16;

/** A box of voxels, with a margin of air all round so that every voxel of the place has six neighbours. */
export interface Volume {
  /** Where the first voxel, which is margin, lies in the scene. */
  corner: Triple;
  size: Triple;
  /** Indices into `blocks`. 0 is air, which has no entry. */
  cells: Uint8Array;
  blocks: (Block | undefined)[];
}

/** `size` is east, up and south, without the margin. */
export function emptyVolume(origin: Point, size: Triple, blocks: Volume["blocks"]): Volume {
  const padded = size.map((side) => side + 2) as Triple;
  const cells = new Uint8Array(padded[0] * padded[1] * padded[2]);
  return { corner: [origin.x - 1, -1, origin.y - 1], size: padded, cells, blocks };
}

export function stridesOf([across, high]: Triple): Triple {
  return [1, across, across * high];
}

/** The index in `cells` of a voxel of the scene, or -1 if it lies outside. */
export function indexIn({ corner, size }: Volume, east: number, up: number, south: number): number {
  const [x, y, z] = [east - corner[0], up - corner[1], south - corner[2]];
  const inside = x >= 0 && y >= 0 && z >= 0 && x < size[0] && y < size[1] && z < size[2];
  return inside ? x + size[0] * (y + size[1] * z) : -1;
}

export function blockAt(volume: Volume, east: number, up: number, south: number): Block | undefined {
  return volume.blocks[volume.cells[indexIn(volume, east, up, south)] ?? 0];
}

export function isLiquid(block?: Block): boolean {
  return block?.shape === "liquid";
}

/** Whether it fills its voxel, and so hides the faces that it touches. */
export function isFull(block?: Block): boolean {
  return !!block && !isLiquid(block) && ["cube", "roof", "glass", "foliage"].includes(block.form);
}

/** For inner loops: 1 at the index of each block that passes. */
export function tableOf({ blocks }: Volume, passes: (block?: Block) => boolean): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, index) => Number(passes(blocks[index])));
}

/** The height at which to stand in a column, of those nearest to `near`. */
export function footingNear(volume: Volume, east: number, south: number, near: number): number {
  const bears = (up: number) => {
    const block = blockAt(volume, east, up, south);
    return !!block && (block.solid ? block.shape !== "thing" : up === 0);
  };
  const start = Math.round(near);
  for (let away = 0; away < volume.size[1]; away++) {
    for (const up of [start - away, start + away]) if (bears(up - 1) && !bears(up)) return up;
  }
  return start;
}
