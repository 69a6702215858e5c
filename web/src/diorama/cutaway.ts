import { times } from "../art/random";
import { blockAt, indexIn, isFull, type Triple, type Volume } from "./volume";

/** What decides which voxels are taken away so that the player can be seen. */
export interface Vantage {
  feet: Triple;
  /** Indoors, the way that the camera faces, to the nearest eighth: each of east and south is -1, 0 or 1. */
  facing?: [number, number];
}

/** How far from the player a roof is lifted. */
const roomReach = 14;
/** More than this overhead is the ground over a cave, and no roof. */
const thickestRoof = 4;
/** A wall hides about this many cells behind it. */
const wallShadow = 3;

function clearAbove(volume: Volume, east: number, south: number, lowest: number): void {
  for (let up = lowest; up < volume.size[1] - 1; up++) volume.cells[indexIn(volume, east, up, south)] = 0;
}

function eachColumn({ corner, size }: Volume, visit: (east: number, south: number) => void): void {
  for (let z = 1; z < size[2] - 1; z++)
    for (let x = 1; x < size[0] - 1; x++) visit(corner[0] + x, corner[2] + z);
}

function coverOver(volume: Volume, east: number, south: number, feet: number): number {
  let cover = 0;
  for (let up = feet + 2; up < volume.size[1]; up++) {
    const block = blockAt(volume, east, up, south);
    if (isFull(block) && block?.form !== "foliage") cover++;
  }
  return cover;
}

/** Lifts the roof off the room that the player is in, with the top of its walls. */
function liftRoof(volume: Volume, [east, feet, south]: Triple): void {
  const cover = coverOver(volume, east, south, feet);
  if (cover === 0) return;
  if (cover > thickestRoof) {
    eachColumn(volume, (x, z) => clearAbove(volume, x, z, feet + 2));
    return;
  }
  const room = new Map([[`${east},${south}`, [east, south] as const]]);
  for (const [x, z] of room.values()) {
    for (const next of [
      [x + 1, z],
      [x - 1, z],
      [x, z + 1],
      [x, z - 1],
    ] as const) {
      const isNear = Math.max(Math.abs(next[0] - east), Math.abs(next[1] - south)) <= roomReach;
      if (isNear && !room.has(next.join()) && coverOver(volume, next[0], next[1], feet) > 0) {
        // Walls are under the roof too, but a hillside that the room leans on is no part of it.
        if (blockAt(volume, next[0], feet + 2, next[1])?.shape !== "ground") room.set(next.join(), next);
      }
    }
  }
  for (const [x, z] of room.values()) clearAbove(volume, x, z, feet + 2);
}

/** As in a doll's house, a wall is only a kerb unless it is the backdrop to a floor and hides none. */
function lowerNearWalls(volume: Volume, feet: number, [east, south]: [number, number]): void {
  const isWall = (x: number, z: number) => blockAt(volume, x, feet, z)?.shape === "wall";
  const isFloor = (x: number, z: number) => blockAt(volume, x, 0, z) !== undefined && !isWall(x, z);
  eachColumn(volume, (x, z) => {
    if (!isWall(x, z)) return;
    const hides = times(wallShadow, (gap) => isFloor(x + east * (gap + 1), z + south * (gap + 1))).includes(
      true,
    );
    const isBackdrop = isFloor(x - east, z - south) || isFloor(x - east, z) || isFloor(x, z - south);
    if (hides || !isBackdrop) clearAbove(volume, x, z, feet + 1);
  });
}

export function cutAway(volume: Volume, { feet, facing }: Vantage): void {
  liftRoof(volume, feet);
  if (facing) lowerNearWalls(volume, 1, facing);
}
