import type { Tile } from "../api/protocol";
import { seeded } from "../art/random";
import { at, box, type Context, fade, line, oval } from "./brush";
import { css, ink, parseColor, shade } from "./color";
import { type Cell, type Grid, sides } from "./grid";
import { paintTexture } from "./textures";

/** The legend gives only the colour under a thing, so the texture is borrowed from ground of that colour. */
function floorOf(grid: Grid, tile: Tile): Pick<Tile, "color" | "texture" | "shape"> {
  if (tile.shape !== "thing") return tile;
  const tiles = Object.values(grid.terrain.legend ?? {});
  return (
    tiles.find((other) => other.shape !== "thing" && other.color === tile.ground) ?? {
      color: tile.ground ?? "",
      shape: "ground",
    }
  );
}

/** Paints with the cell turned so that the given side, an index of `sides`, is at the top. */
export function alongSide(ctx: Context, side: number, paint: () => void): void {
  at(ctx, 0.5, 0.5, () => {
    ctx.rotate((side * Math.PI) / 2);
    ctx.translate(-0.5, -0.5);
    paint();
  });
}

export function paintFloor(ctx: Context, grid: Grid, { x, y, tile }: Cell): void {
  const floor = floorOf(grid, tile);
  const color = parseColor(floor.color);
  if (floor.shape === "liquid") box(ctx, shade(color, -0.12), 0, 0, 1, 1);
  else paintTexture(ctx, floor.texture, color, seeded(x, y));
}

/** Where a floor meets something else: banks, hems, creeping grass, ledges and the shadows of walls. */
export function paintEdges(ctx: Context, grid: Grid, cell: Cell): void {
  const { x, y, tile } = cell;
  for (const [side, [dx, dy]] of sides.entries()) {
    const other = grid.tile(x + dx, y + dy);
    if (!other || other === tile) continue;
    alongSide(ctx, side, () => {
      if (other.shape === "wall") castShadow(ctx, side === 0 || side === 3 ? 0.6 : 0.25);
      else if (floorOf(grid, tile).shape === "liquid") paintBank(ctx, grid, cell, other, side);
      else paintBorder(ctx, grid, cell, other, side);
    });
  }
}

function castShadow(ctx: Context, reach: number): void {
  box(ctx, fade(ctx, [0, 0, 0, reach], css(ink, 0.6), css(ink, 0.2), css(ink, 0)), 0, 0, 1, reach);
}

function paintBank(ctx: Context, grid: Grid, { x, y, tile }: Cell, shore: Tile, side: number): void {
  if (floorOf(grid, shore).shape === "liquid") return;
  const water = parseColor(floorOf(grid, tile).color);
  const land = parseColor(floorOf(grid, shore).color);
  const random = seeded(x, y, side);
  box(ctx, fade(ctx, [0, 0, 0, 0.45], shade(water, 0.4, 0.6), shade(water, 0.2, 0)), 0, 0, 1, 0.45);
  if (side === 0) castShadow(ctx, 0.4);
  for (let along = 0.1; along < 1; along += 0.2) {
    const radius = random(0.1, 0.15);
    oval(ctx, shade(land, -0.5), along, 0.04, radius + 0.02, radius * 0.85);
    oval(ctx, shade(land, random(-0.1, 0.2)), along, 0.01, radius, radius * 0.75);
  }
}

function paintBorder(ctx: Context, grid: Grid, { x, y, tile }: Cell, other: Tile, side: number): void {
  const [own, next] = [floorOf(grid, tile), floorOf(grid, other)];
  if (tile.shape === "ground" && other.shape === "ground" && other.level !== tile.level) {
    if (other.level < tile.level) box(ctx, shade(parseColor(own.color), 0.35), 0, 0, 1, 0.05);
    else castShadow(ctx, 0.45);
    if (other.level > tile.level && side === 0) box(ctx, shade(parseColor(next.color), -0.45), 0, 0, 1, 0.2);
  } else if (own.texture === "cloth" && next.color !== own.color) {
    box(ctx, shade(parseColor(own.color), -0.35), 0, 0, 1, 0.13);
    line(ctx, "#dcb264", 0.03, [0.02, 0.07, 0.96, 0]);
  } else if (creeps(next.texture) > creeps(own.texture)) {
    const random = seeded(x, y, side);
    for (let along = 0.06; along < 1; along += 0.125) {
      oval(ctx, shade(parseColor(next.color), random(-0.12, 0.04)), along, 0, 0.1, random(0.03, 0.17));
    }
  }
}

/** Grass grows over earth, and both over paving. */
function creeps(texture = ""): number {
  return ["earth", "grass"].indexOf(texture);
}
