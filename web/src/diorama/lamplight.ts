import { parseColor } from "../map/color";
import { isFull, stridesOf, tableOf, type Volume } from "./volume";

/** In voxels. A lamp lights a room; a glowing floor or pool, which has many voxels, only its margins. */
const lampReach = 7;
const glowReach = 3.5;

/**
 * For each voxel, the light of the nearest lamp that reaches it, and in the fourth byte how much it blocks
 * the light. Sampled smoothly, the one is the glow on a face and the other its ambient occlusion.
 */
export function bakeLight(volume: Volume): Uint8Array {
  const { cells, blocks, size } = volume;
  const light = new Uint8Array(cells.length * 4);
  const full = tableOf(volume, isFull);
  const glows = blocks.map((block) => block?.glow && parseColor(block.glow));
  const reaches = blocks.map((block) =>
    ["thing", "lamp"].includes(block?.form ?? "") ? lampReach : glowReach,
  );
  const [, upward, southward] = stridesOf(size);
  const steps = [1, -1, upward, -upward, southward, -southward];
  const coordinates = (at: number) =>
    [at % upward, Math.floor(at / upward) % size[1], Math.floor(at / southward)] as const;

  const strengths = new Uint8Array(cells.length);
  const queue: [at: number, source: number][] = [];
  for (let at = 0; at < cells.length; at++) {
    const index = cells[at] ?? 0;
    if (full[index]) light[at * 4 + 3] = 255;
    if (glows[index]) queue.push([at, at]);
  }
  for (const [at, source] of queue) {
    const index = cells[source] ?? 0;
    const [[x, y, z], [fromX, fromY, fromZ]] = [coordinates(at), coordinates(source)];
    const reach = reaches[index] ?? glowReach;
    const nearness = Math.max(0, 1 - Math.hypot(x - fromX, y - fromY, z - fromZ) / reach);
    const strength = Math.floor(255 * nearness ** 1.7 * (reach === lampReach ? 1 : 0.8));
    if (strength <= (strengths[at] ?? 255)) continue;
    strengths[at] = strength;
    light.set(
      (glows[index] || []).map((channel) => (channel * strength) / 255),
      at * 4,
    );
    if (at !== source && full[cells[at] ?? 0]) continue;
    for (const step of steps) if ((strengths[at + step] ?? 255) < strength) queue.push([at + step, source]);
  }
  return light;
}
