import type { Block } from "../api/protocol";
import { times } from "../art/random";
import { sides } from "../map/grid";
import { blockAt, indexIn, isFull, stridesOf, type Triple, tableOf, type Volume } from "./volume";

/** What decides which voxels are taken away so that the player can be seen. */
export interface Vantage {
  feet: Triple;
  /** The way that the camera faces, to the nearest eighth: each of east and south is -1, 0 or 1. */
  facing: [number, number];
  outdoors: boolean;
}

/** How far from the player a roof is lifted. */
const roomReach = 14;
/** A wall hides about this many cells behind it. */
const wallShadow = 3;

function clearAbove(volume: Volume, east: number, south: number, lowest: number): void {
  for (let up = lowest; up < volume.size[1] - 1; up++) volume.cells[indexIn(volume, east, up, south)] = 0;
}

function eachColumn({ corner, size }: Volume, visit: (east: number, south: number) => void): void {
  for (let z = 1; z < size[2] - 1; z++)
    for (let x = 1; x < size[0] - 1; x++) visit(corner[0] + x, corner[2] + z);
}

/** The lowest block over someone's head, leaves aside. */
function coverOver(volume: Volume, east: number, south: number, feet: number): Block | undefined {
  for (let up = feet + 2; up < volume.size[1]; up++) {
    const block = blockAt(volume, east, up, south);
    if (isFull(block) && block?.form !== "foliage") return block;
  }
  return undefined;
}

/** In a cave, a tunnel or a shaft. */
function isUnderground(volume: Volume, [east, feet, south]: Triple): boolean {
  const isBuried = (x: number, z: number) => coverOver(volume, east + x, south + z, feet)?.shape === "ground";
  return isBuried(0, 0) || sides.every(([x, z]) => isBuried(2 * x, 2 * z));
}

/** Lifts the roof off the room that the player is in, with the top of its walls and more of the near ones. */
function liftRoof(volume: Volume, { feet: [east, feet, south], facing }: Vantage): void {
  const room = new Map<string, [number, number]>();
  const enter = (x: number, z: number) => {
    const cover = coverOver(volume, x, z, feet);
    const isNear = Math.max(Math.abs(x - east), Math.abs(z - south)) <= roomReach;
    if (isNear && cover && cover.shape !== "ground") room.set(`${x},${z}`, [x, z]);
  };
  enter(east, south);
  for (const [x, z] of room.values()) for (const side of sides) enter(x + side[0], z + side[1]);
  for (const [x, z] of room.values()) {
    const isInFront = (x - east) * facing[0] + (z - south) * facing[1] < 0;
    clearAbove(volume, x, z, feet + (isInFront ? 1 : 2));
  }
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

/** The window's side cuts some crowns off from their trunks, and they would hang in the air. */
function dropSeveredCrowns(volume: Volume): void {
  const { cells, size } = volume;
  const leafy = tableOf(volume, (block) => block?.form === "foliage");
  const steps = stridesOf(size).flatMap((stride) => [stride, -stride]);
  const met = new Uint8Array(cells.length);
  const dropFrom = (start: number) => {
    if (met[start] || !leafy[cells[start] ?? 0]) return;
    const crown = [start];
    let isHeld = false;
    for (const at of crown) {
      for (const next of steps.map((step) => at + step)) {
        if (!leafy[cells[next] ?? 0]) isHeld ||= Boolean(cells[next]);
        else if (!met[next]) crown.push(next);
        met[next] = 1;
      }
    }
    if (!isHeld) for (const at of crown) cells[at] = 0;
  };
  eachColumn(volume, (east, south) => {
    const [x, z] = [east - volume.corner[0], south - volume.corner[2]];
    if (Math.min(x, z, size[0] - 1 - x, size[2] - 1 - z) > 1) return;
    for (let up = 0; up < size[1] - 2; up++) dropFrom(indexIn(volume, east, up, south));
  });
}

export function cutAway(volume: Volume, vantage: Vantage): void {
  const { feet, facing, outdoors } = vantage;
  if (isUnderground(volume, feet)) eachColumn(volume, (x, z) => clearAbove(volume, x, z, feet[1] + 1));
  else liftRoof(volume, vantage);
  if (outdoors) dropSeveredCrowns(volume);
  else lowerNearWalls(volume, 1, facing);
}
