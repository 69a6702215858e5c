import type { Action, Building, Voxel } from "../api/protocol";
import type { Pointer, Target } from "../map/viewer";

export const tools = ["Dig", "Place", "Line", "Box", "Stamp", "Copy"] as const;
export type Tool = (typeof tools)[number];

export const boxStyles = ["solid", "walls", "hollow"] as const;
export const air = { id: "air", name: "air (digs)", color: "#ff8a70", material: "" };

/** What the player has chosen on the workbench. */
export interface Settings {
  tool?: Tool;
  block?: string;
  build?: string;
  style: (typeof boxStyles)[number];
  /** Of a box or a copy, in voxels. */
  height: number;
  turns: number;
  /** What a copy is to be called. */
  name: string;
  /** The first of two clicks, counted from the place's own corner, as the window may move between them. */
  anchor?: Voxel;
}

export interface Work {
  plan: NonNullable<Pointer["plan"]>;
  text: string;
  /** Absent while a second click is needed. */
  action?: Action;
}

export function needsTwoClicks(tool?: Tool): boolean {
  return tool === "Line" || tool === "Box" || tool === "Copy";
}

/** What was chosen if it is still on hand, or else the first that is. */
export function chosenBlock({ blocks }: Building, { block, tool }: Settings): typeof air | undefined {
  const choices = tool === "Place" ? blocks : [...blocks, air];
  return choices.find(({ id }) => id === block) ?? blocks[0];
}

export function chosenBuild({ builds }: Building, { build }: Settings) {
  return builds.find(({ id }) => id === build) ?? builds[0];
}

/** What a click would do. `first` is the anchor in the view's coordinates, as `target` and `feet` are. */
export function workAt(
  building: Building,
  settings: Settings,
  { target, feet, first }: { target: Target; feet: Voxel; first?: Voxel },
): Work | undefined {
  const { tool, height, turns, style } = settings;
  const offsets = ({ x, y, z }: Voxel) => `${x - feet.x} ${y - feet.y} ${z - feet.z}`;
  const work = (from: Voxel, to: Voxel, color: string, text: string, line?: string): Work => ({
    plan: { from, to, color, isLine: tool === "Line" },
    text,
    action: line ? { label: text, line } : undefined,
  });

  if (tool === "Dig")
    return work(target.block, target.block, air.color, "Dig", `dig ${offsets(target.block)}`);
  if (tool === "Stamp") {
    const build = chosenBuild(building, settings);
    if (!build) return undefined;
    const [across, along] = turns % 2 ? [build.size.y, build.size.x] : [build.size.x, build.size.y];
    const { x, y, z } = target.before;
    const from = { x: x - (across >> 1), y: y - (along >> 1), z: z - 1 };
    const to = { x: from.x + across - 1, y: from.y + along - 1, z: from.z + build.size.z - 1 };
    const line = `stamp ${build.id} ${offsets(target.before)} ${turns}`;
    return work(from, to, "#ffe6a6", `Build: ${build.name}`, line);
  }
  const block = tool === "Copy" ? { ...air, color: "#a8d8ff" } : chosenBlock(building, settings);
  if (!block) return undefined;
  const digs = block.id === air.id;
  const end = digs ? target.block : target.before;
  if (tool === "Place")
    return work(end, end, block.color, `Place ${block.name}`, `place ${block.id} ${offsets(end)}`);
  if (!first) return work(end, end, block.color, "Start here");
  if (tool === "Line")
    return work(
      first,
      end,
      block.color,
      `Line of ${block.name}`,
      `line ${block.id} ${offsets(first)} ${offsets(end)}`,
    );

  // A box stands on its first corner, or is dug down from it.
  const far = { ...end, z: first.z + (digs && tool === "Box" ? 1 - height : height - 1) };
  const size = `${Math.abs(far.x - first.x) + 1} × ${Math.abs(far.y - first.y) + 1} × ${height}`;
  const corners = `${offsets(first)} ${offsets(far)}`;
  const name = settings.name.trim().replace(/[\s"]+/g, "-") || "my-build";
  return tool === "Copy"
    ? work(first, far, block.color, `Copy ${size}`, `sketch ${name} ${corners}`)
    : work(first, far, block.color, `Box of ${block.name}, ${size}`, `box ${block.id} ${corners} ${style}`);
}
