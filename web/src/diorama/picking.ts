import type { Block } from "../api/protocol";
import { axes } from "./surface";
import { blockAt, type Triple, type Volume } from "./volume";

export interface Hit {
  block: Block;
  voxel: Triple;
  /** The voxel that the ray was in just before. */
  before: Triple;
  distance: number;
}

const farthest = 400;

/** The first voxel along a ray that `stops` it. `heading` has a length of 1. */
export function castRay(
  volume: Volume,
  from: Triple,
  heading: Triple,
  stops: (block: Block, voxel: Triple) => boolean,
): Hit | undefined {
  const voxel = from.map(Math.floor) as Triple;
  const crossings = axes.map((axis) =>
    heading[axis] === 0
      ? Number.POSITIVE_INFINITY
      : (voxel[axis] + Number(heading[axis] > 0) - from[axis]) / heading[axis],
  ) as Triple;
  for (let distance = 0; distance < farthest; ) {
    const axis = axes.reduce((first, each) => (crossings[each] < crossings[first] ? each : first));
    const before: Triple = [...voxel];
    distance = crossings[axis];
    voxel[axis] += Math.sign(heading[axis]);
    crossings[axis] += 1 / Math.abs(heading[axis]);
    const block = blockAt(volume, ...voxel);
    if (block && stops(block, voxel)) return { block, voxel, before, distance };
  }
  return undefined;
}
