import type { Block, Terrain, Tile } from "../api/protocol";
import type { Size } from "../map/camera";
import { parseColor } from "../map/color";
import { Grid } from "../map/grid";
import { tone } from "./kit";
import { emptyVolume, indexIn, type Volume } from "./volume";

/** With the floor. Lower than a venue's walls, as one must see over a maze to fight in it. */
const tallest = 3;
/** For lamplight to spread through. */
const headroom = 3;

/** Pale tops draw the plan of the walls. */
function capstone(color: string): string {
  return `#${tone(parseColor(color), 0.35)
    .map((channel) => channel.toString(16).padStart(2, "0"))
    .join("")}`;
}

function blocksOf({
  name,
  shape,
  color,
  ground = color,
  texture,
  glow,
  icon,
  walkable,
}: Tile): [Block, Block] {
  const form = shape === "thing" ? "thing" : "cube";
  const block: Block = {
    name,
    shape,
    form,
    color: shape === "wall" ? capstone(color) : color,
    side: color,
    solid: !walkable || shape === "ground",
    texture,
    glow,
    icon,
  };
  const floor: Block = {
    name,
    shape: "ground",
    form: "cube",
    color: ground,
    side: ground,
    solid: true,
    texture: "earth",
  };
  return [shape === "thing" ? floor : block, block];
}

/** Voxels for a place that has only a plan, as a floor of the Tower does. */
export function raise(terrain: Terrain, { width, height }: Size): Volume {
  const volume = emptyVolume({ x: 0, y: 0 }, [width, tallest + headroom, height], [undefined]);
  const numbers = new Map<Tile, number>();
  for (const { x, y, tile } of new Grid(terrain).cells({ x: 0, y: 0, width, height })) {
    const floor = numbers.get(tile) ?? volume.blocks.push(...blocksOf(tile)) - 2;
    numbers.set(tile, floor);
    for (let up = 0; up < Math.min(tile.level, tallest); up++)
      volume.cells[indexIn(volume, x, up, y)] = up === 0 ? floor : floor + 1;
  }
  return volume;
}
