import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import type { Block, VoxelUpdate } from "../api/protocol";
import { seeded } from "../art/random";
import { cutAway } from "./cutaway";
import { Details } from "./details";
import { bakeLight } from "./lamplight";
import { columnsOf, meshColumn } from "./mesher";
import { Modeller } from "./modeller";
import { castRay } from "./picking";
import { acrossOf, axes, type Geometry } from "./surface";
import { blockAt, emptyVolume, indexIn, isFull, type Triple, tableOf, type Volume } from "./volume";

const rock: Block = { name: "rock", shape: "ground", form: "cube", color: "#888", side: "#888", solid: true };
const wall: Block = { ...rock, name: "wall", shape: "wall" };
const lamp: Block = { ...rock, name: "lamp", shape: "thing", form: "lamp", glow: "#f80" };
const leaves: Block = { ...wall, name: "leaves", form: "foliage" };
const facing: [number, number] = [0, -1];

function eachVoxel([across, high, along]: Triple, visit: (...voxel: Triple) => void): void {
  for (let z = 0; z < along; z++)
    for (let y = 0; y < high; y++) for (let x = 0; x < across; x++) visit(x, y, z);
}

function volumeOf(size: Triple, blockNumber: (...voxel: Triple) => number): Volume {
  const volume = emptyVolume({ x: 0, y: 0 }, size, [undefined, rock, wall, lamp, leaves]);
  eachVoxel(size, (...voxel) => {
    volume.cells[indexIn(volume, ...voxel)] = blockNumber(...voxel);
  });
  return volume;
}

/** A roofed room from 2 to 6 each way with a lamp in its middle, on level ground. */
function hut(): Volume {
  return volumeOf([12, 6, 12], (x, y, z) => {
    const away = Math.max(Math.abs(x - 4), Math.abs(z - 4));
    if (y === 0) return 1;
    if (away <= 2 && (y === 4 || (y < 4 && away === 2))) return 2;
    return away === 0 && y === 1 ? 3 : 0;
  });
}

/** Each unit face that the quads cover, as the voxel behind it and the one in front. */
function facesIn({ positions, normals }: Geometry, offset: Triple): [Triple, Triple][] {
  const faces: [Triple, Triple][] = [];
  for (let at = 0; at < positions.length; at += 12) {
    const axis = axes.find((each) => normals[at + each]) ?? 0;
    const sign = Math.sign(normals[at + axis] ?? 0);
    const [low, high] = [at, at + 6].map((corner) =>
      axes.map((each) => (positions[corner + each] ?? 0) + offset[each]),
    ) as [Triple, Triple];
    const [u, v] = acrossOf(axis);
    for (let first = low[u]; first < high[u]; first++) {
      for (let second = low[v]; second < high[v]; second++) {
        const behind = low
          .with(u, first)
          .with(v, second)
          .with(axis, low[axis] - Number(sign > 0)) as Triple;
        faces.push([behind, behind.with(axis, behind[axis] + sign) as Triple]);
      }
    }
  }
  return faces;
}

test.each([1, 2, 3])("covers every visible face once, and nothing in the open (seed %i)", (seed) => {
  const random = seeded(seed);
  const size: Triple = [20, 6, 18];
  const volume = volumeOf(size, (_x, y) => (random() > y / 7 + 0.1 ? Math.ceil(random(0, 2)) : 0));
  const visible: string[] = [];
  eachVoxel(size, (...voxel) => {
    for (const next of axes.flatMap((axis) =>
      [1, -1].map((sign) => voxel.with(axis, voxel[axis] + sign) as Triple),
    ))
      if (blockAt(volume, ...voxel) && !blockAt(volume, ...next)) visible.push(`${voxel} ${next}`);
  });
  const meshes = columnsOf(volume).map((column) => meshColumn(volume, column));
  const covered = meshes.flatMap(({ land, offset }) => facesIn(land, offset));
  expect(covered.filter(([behind]) => !blockAt(volume, ...behind))).toEqual([]);
  const shown = covered.filter(([, ahead]) => !blockAt(volume, ...ahead)).map((face) => face.join(" "));
  expect(shown.sort()).toEqual(visible.sort());
  expect(meshes.reduce((sum, { faces }) => sum + faces, 0)).toBe(visible.length);
});

test("lifts a roof only for someone under it, and lowers only the near walls", () => {
  const [outside, inside, dollsHouse] = [hut(), hut(), hut()];
  cutAway(outside, { feet: [9, 1, 9], facing, outdoors: true });
  expect(outside.cells).toEqual(hut().cells);
  cutAway(inside, { feet: [3, 1, 3], facing, outdoors: true });
  expect([2, 3, 4].map((up) => blockAt(inside, 4, up, 2))).toEqual([wall, undefined, undefined]);
  expect([1, 2].map((up) => blockAt(inside, 4, up, 6))).toEqual([wall, undefined]);

  for (let east = 0; east < 12; east++)
    for (const south of [0, 1]) dollsHouse.cells[indexIn(dollsHouse, east, 0, south)] = 0;
  cutAway(dollsHouse, { feet: [9, 1, 9], facing, outdoors: false });
  expect([blockAt(dollsHouse, 4, 2, 6), blockAt(dollsHouse, 4, 2, 2)]).toEqual([undefined, wall]);
});

test("takes the ground off a tunnel, and drops leaves that the window has cut from their tree", () => {
  const tunnel = volumeOf([8, 8, 8], (_x, y, z) => (z === 4 && (y === 1 || y === 2) ? 0 : 1));
  cutAway(tunnel, { feet: [3, 1, 4], facing, outdoors: true });
  expect([blockAt(tunnel, 0, 1, 0), blockAt(tunnel, 0, 2, 0)]).toEqual([rock, undefined]);

  const wood = volumeOf([8, 8, 8], (x, y, z) =>
    y === 5 && x < 2 && z % 4 === 1 ? 4 : Number(x === 1 && z === 1 && y < 5),
  );
  cutAway(wood, { feet: [6, 1, 6], facing, outdoors: true });
  expect([blockAt(wood, 0, 5, 1), blockAt(wood, 1, 5, 5)]).toEqual([leaves, undefined]);
});

test("lamplight fades with distance and stops at a wall", () => {
  const volume = hut();
  const light = bakeLight(volume);
  const red = (...voxel: Triple) => light[indexIn(volume, ...voxel) * 4] ?? 0;
  expect(red(5, 1, 4)).toBeGreaterThan(red(5, 3, 5));
  expect(red(5, 3, 5)).toBeGreaterThan(0);
  expect(red(7, 1, 4)).toBe(0);
});

test("a ray finds the first block and the face that it meets", () => {
  expect(castRay(hut(), [40.5, 2.5, 4.5], [-1, 0, 0], () => true)).toMatchObject({
    voxel: [6, 2, 4],
    before: [7, 2, 4],
  });
  expect(castRay(hut(), [40.5, 2.5, 4.5], [0, 1, 0], () => true)).toBeUndefined();
});

test("an edit meshes only its own column, and a step meshes nothing", async () => {
  const data = deflateSync(new Uint8Array(4096).fill(1, 0, 256)).toString("base64");
  const floor = { palette: ["", "rock"], data };
  const common = {
    place: "wilds",
    origin: { x: -16, y: 0 },
    size: { x: 32, y: 16, z: 16 },
    blocks: { rock, wall },
  };
  const modeller = new Modeller();
  const fill = (updates: VoxelUpdate[], east: number) =>
    modeller.fill({ updates, place: "wilds", vantage: { feet: [east, 1, 1], facing, outdoors: true } });

  const first = await fill([{ ...common, reset: true, chunks: { "-1,0,0": floor, "0,0,0": floor } }], 1);
  expect([...(first?.columns.values() ?? [])].map((mesh) => mesh?.land.indices.length)).toEqual([30, 30]);
  expect(await fill([], 2)).toBeUndefined();
  const edited = await fill(
    [{ ...common, reset: false, chunks: { "-1,0,0": { changes: [[3 + 16 * 5 + 256, "wall"]] } } }],
    2,
  );
  expect(edited && blockAt(edited.volume, -13, 1, 5)).toEqual(wall);
  expect([...(edited?.columns ?? [])].map(([key, mesh]) => [key, !!mesh])).toEqual([
    ["-16,0", true],
    ["0,0", false],
  ]);
});

test.each<[string, [Triple, Triple][], number]>([
  [
    "in the open",
    [
      [
        [2.5, 1, 2.5],
        [0.5, 0.5, 0.5],
      ],
    ],
    5,
  ],
  [
    "half sunk in a wall",
    [
      [
        [4, 1, 2.5],
        [0.5, 0.5, 0.5],
      ],
    ],
    4,
  ],
  [
    "half sunk in a wall, and reaching past its end",
    [
      [
        [4, 1, 3],
        [0.5, 0.5, 0.5],
      ],
    ],
    5,
  ],
  [
    "buried",
    [
      [
        [2, 0.2, 2],
        [0.5, 0.5, 0.5],
      ],
    ],
    0,
  ],
  [
    "under a wider one",
    [
      [
        [2.5, 1, 2.5],
        [0.2, 1, 0.2],
      ],
      [
        [2.5, 2, 2.5],
        [0.6, 0.2, 0.6],
      ],
    ],
    9,
  ],
  [
    "under a narrower one",
    [
      [
        [2.5, 1, 2.5],
        [0.6, 1, 0.6],
      ],
      [
        [2.5, 2, 2.5],
        [0.2, 0.2, 0.2],
      ],
    ],
    10,
  ],
  [
    "against its twin",
    [
      [
        [1.5, 1, 2.5],
        [1, 0.3, 1],
      ],
      [
        [2.5, 1, 2.5],
        [1, 0.3, 1],
      ],
    ],
    8,
  ],
])("a small box %s keeps only the faces that can be seen", (_, boxes, faces) => {
  const volume = volumeOf([6, 4, 6], (x, y, z) => Number(y === 0 || (x === 4 && z === 2)));
  const details = new Details(volume, tableOf(volume, isFull));
  for (const [base, size] of boxes) details.box(base, size, [0, 0, 0]);
  expect(details.finish().indices).toHaveLength(6 * faces);
});
