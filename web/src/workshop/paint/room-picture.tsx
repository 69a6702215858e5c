import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Terrain, Tile } from "../../api/protocol";
import { contextOf, haze } from "../../map/brush";
import { parseColor } from "../../map/color";
import { paintDoor } from "../../map/doors";
import { Grid } from "../../map/grid";
import { Scenery } from "../../map/scenery";
import { Sprites } from "../../map/sprites";
import { useDesk } from "../desk";
import type { BlockLook, Layout } from "../protocol";
import { sizeOf } from "./raster";
import { isDoor, pileOf } from "./room";

const longestSide = 720;
const plain = {
  ".": { name: "floor", shape: "ground", glyph: ".", color: "#8a86a8", texture: "stone" },
  "#": { name: "wall", shape: "wall", glyph: "#", color: "#77709a", texture: "brick" },
  "~": { name: "water", shape: "liquid", glyph: "~", color: "#3f6fb5" },
} as const;

export function tileOf(layout: Layout, symbol: string, blocks: BlockLook[]): Tile {
  const pile = (of: string) =>
    pileOf(layout, of).flatMap((id) => blocks.find((block) => block.id === id) ?? []);
  const floor = pile(".").at(-1) ?? plain["."];
  const own = pile(symbol);
  const top = own.at(-1) ?? (symbol === "#" || symbol === "~" ? plain[symbol] : floor);
  const ground = (own.at(-2) ?? floor).color;
  return { ...top, ground, walkable: top.shape === "ground", level: top.shape === "wall" ? 5 : 1 };
}

function terrainOf(layout: Layout, blocks: BlockLook[]): Terrain {
  const symbols = [...new Set(`.${layout.rows.join("")}`)].filter((symbol) => symbol !== " ");
  return {
    rows: Object.fromEntries(layout.rows.entries()),
    legend: Object.fromEntries(symbols.map((symbol) => [symbol, tileOf(layout, symbol, blocks)])),
  };
}

/** A layout, painted as the game's map would paint it. */
export function RoomPicture({ layout }: { layout: Layout }) {
  const { blocks } = useDesk().limits;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [iconsCome, setIconsCome] = useState(0);
  const sprites = useMemo(() => new Sprites(() => setIconsCome((count) => count + 1)), []);
  const scenery = useMemo(() => new Scenery(sprites), [sprites]);

  useLayoutEffect(() => {
    if (!canvas.current) return;
    const area = { x: 0, y: 0, ...sizeOf(layout.rows) };
    const scale = Math.floor(longestSide / Math.max(area.width, area.height));
    const grid = new Grid(terrainOf(layout, blocks));
    Object.assign(canvas.current, { width: area.width * scale, height: area.height * scale });
    const ctx = contextOf(canvas.current);
    ctx.drawImage(scenery.picture(grid, area, scale), 0, 0);
    ctx.scale(scale, scale);
    for (const { x, y, tile } of grid.cells(area)) {
      if (tile.glow) haze(ctx, parseColor(tile.glow), 0.3, x + 0.5, y + 0.5, 1.6);
    }
    for (const [y, row] of layout.rows.entries()) {
      for (const [x, symbol] of [...row].entries()) {
        if (isDoor(symbol)) paintDoor(ctx, { x, y, known: true, label: "", line: "" });
        if (symbol === "@") sprites.draw(ctx, { glyph: "@", color: "#f3c56b" }, x + 0.5, y + 0.9, 0.9);
      }
    }
  }, [JSON.stringify(layout), blocks, iconsCome]);
  return <canvas ref={canvas} />;
}
