import type { Point, View } from "../api/protocol";
import type { Camera } from "./camera";
import type { Beast } from "./herd";
import type { Label } from "./labels";
import { clamp } from "./measures";

const arrows = ["→", "↘", "↓", "↙", "←", "↖", "↑", "↗"];

/** Exits and warnings. What is off the screen is named at its edge, with an arrow. */
export function fightLabels({ climb }: View, beasts: Beast[], self: Point, camera: Camera): Label[] {
  const [width, height] = [camera.width / camera.cell, camera.height / camera.cell];
  const isShown = ({ x, y }: Point) =>
    x > camera.x - 0.5 && x < camera.x + width - 0.5 && y > camera.y - 0.5 && y < camera.y + height - 0.5;
  const pin = (key: string, kind: Label["kind"], text: string, cell: Point): Label => {
    if (isShown(cell)) return { key, kind, text, x: cell.x + 0.5, y: cell.y - 0.2 };
    const [dx, dy] = [cell.x - self.x, cell.y - self.y];
    const arrow = arrows[Math.round((Math.atan2(dy, dx) * 4) / Math.PI) & 7];
    // Clear of the buttons below.
    const y = clamp(cell.y + 0.5, camera.y + 26 / camera.cell, camera.y + height - 40 / camera.cell);
    return { key, kind, text: `${arrow} ${text}`, x: clamp(cell.x + 0.5, camera.x, camera.x + width), y };
  };
  const warnings = beasts.flatMap(({ id, creature }) => {
    if (!isShown(creature))
      return creature.side === "foe" ? [pin(id, "intent", creature.name, creature)] : [];
    if (creature.marks.length === 0) return [];
    // On the far side from the player, whose own cell matters most just now.
    const label = pin(id, "intent", creature.intent, creature);
    return [creature.y >= self.y ? { ...label, y: creature.y + 1.1 + 20 / camera.cell } : label];
  });
  const exits = (climb?.exits ?? []).map((exit) => pin(String(exit.number), "exit", exit.label, exit));
  return [...warnings, ...exits];
}
