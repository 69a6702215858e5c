import type { Block, Look } from "../api/protocol";
import { sides } from "../map/grid";
import { Details } from "./details";
import { meshGreedily } from "./greedy";
import type { Near } from "./kit";
import { addDetail, addKeel } from "./models";
import { type Geometry, Surface } from "./surface";
import { blockAt, chunkSide, isFull, isLiquid, stridesOf, type Triple, tableOf, type Volume } from "./volume";

/** A volume any taller than this, with its margins, is the Wilds, which have ground of their own. */
const tallestRoom = 2 * chunkSide + 2;

/** Something that stands on the ground, and is modelled from its icon. */
export interface Thing extends Look {
  at: Triple;
  height: number;
  glows: boolean;
}

/** The geometry of a column of chunks. */
export interface ColumnMesh {
  /** Where the origin of `land` and `water` lies in the scene. Details have their place already. */
  offset: Triple;
  land: Geometry;
  water: Geometry;
  details: Geometry;
  things: Thing[];
  /** How many faces of voxels `land` and `water` cover. */
  faces: number;
}

export interface Column {
  key: string;
  low: Triple;
  high: Triple;
}

export function columnsOf({ corner, size }: Volume): Column[] {
  const columns: Column[] = [];
  for (let z = 1; z < size[2] - 1; z += chunkSide) {
    for (let x = 1; x < size[0] - 1; x += chunkSide) {
      const high: Triple = [
        Math.min(x + chunkSide, size[0] - 1),
        size[1] - 1,
        Math.min(z + chunkSide, size[2] - 1),
      ];
      columns.push({ key: `${corner[0] + x},${corner[2] + z}`, low: [x, 1, z], high });
    }
  }
  return columns;
}

function mixIn(hash: number, value: number): number {
  return Math.imul(hash ^ value, 0x01000193) ^ (hash >>> 15);
}

/** For each column a number that changes when its mesh would, however the blocks happen to be numbered. */
export function fingerprinter({ cells, size, blocks }: Volume): (column: Column) => number {
  const hashes = blocks.map((block) =>
    [...JSON.stringify(block ?? "")].reduce((hash, letter) => mixIn(hash, letter.charCodeAt(0)), 1),
  );
  const [, upward, southward] = stridesOf(size);
  return ({ low, high }) => {
    let hash = 0;
    for (let z = low[2] - 1; z <= high[2]; z++) {
      for (let y = low[1]; y < high[1]; y++) {
        for (let x = low[0] - 1; x <= high[0]; x++)
          hash = mixIn(hash, hashes[cells[x + y * upward + z * southward] ?? 0] ?? 0);
      }
    }
    return hash;
  };
}

/** A full block wears its icon on top, as an ornament. */
function thingAt(block: Block, [east, up, south]: Triple, near: Near): Thing | undefined {
  const { icon, color, glow, form } = block;
  if (!icon || (form === "cube" ? near(0, 1, 0) : near(0, -1, 0) === block)) return undefined;
  const look = { icon, color, glyph: form === "cube" ? "" : "?", glows: !!glow };
  if (form === "cube") return { ...look, at: [east, up + 1, south], height: 0.5 };
  let height = 1;
  while (near(0, height, 0) === block) height++;
  return { ...look, at: [east, up, south], height };
}

/**
 * The land has no colours or shading of its own: its shader looks both up in the volume. So faces merge whatever
 * their blocks and neighbours are.
 */
export function meshColumn(volume: Volume, { low, high }: Column): ColumnMesh {
  const { cells, size, corner, blocks } = volume;
  const [land, water] = [new Surface(), new Surface()];
  const full = tableOf(volume, isFull);
  const details = new Details(volume, full);
  const extent = { cells, size, low, high };
  const faces =
    meshGreedily(land, extent, { kinds: full, hides: full, buries: full }) +
    meshGreedily(water, extent, {
      kinds: tableOf(volume, isLiquid),
      hides: tableOf(volume, (block) => isFull(block) || isLiquid(block)),
    });

  const things: Thing[] = [];
  const plain = tableOf(
    volume,
    (block) =>
      !block ||
      (block.form === "cube" && !block.icon && block.texture !== "leaves" && block.texture !== "grass"),
  );
  const [, upward, southward] = stridesOf(size);
  for (let z = low[2]; z < high[2]; z++) {
    for (let y = low[1]; y < high[1]; y++) {
      for (let x = low[0]; x < high[0]; x++) {
        const index = cells[x + y * upward + z * southward] ?? 0;
        const block = blocks[index];
        const hasKeel = y === 1 && size[1] <= tallestRoom;
        if (!block || (plain[index] && !hasKeel)) continue;
        const at: Triple = [corner[0] + x, corner[1] + y, corner[2] + z];
        const near: Near = (east, up, south) => blockAt(volume, at[0] + east, at[1] + up, at[2] + south);
        if (hasKeel)
          addKeel(
            details,
            block,
            at,
            sides.some(([east, south]) => !near(east, 0, south)),
          );
        const thing =
          addDetail(details, block, at, near) && block.form !== "cube" ? undefined : thingAt(block, at, near);
        if (thing) things.push(thing);
      }
    }
  }
  return {
    offset: corner,
    land: land.finish(),
    water: water.finish(),
    details: details.finish(),
    things,
    faces,
  };
}
