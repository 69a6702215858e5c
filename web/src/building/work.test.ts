import { expect, test } from "vitest";
import type { Building, Voxel } from "../api/protocol";
import { type Settings, workAt } from "./work";

const building: Building = {
  reach: 24,
  stock: { wood: 9 },
  blocks: [{ id: "planks", name: "planks", color: "#c96", material: "wood" }],
  builds: [{ id: "hut", name: "hut", size: { x: 5, y: 7, z: 6 } }],
};
const feet = { x: 40, y: 40, z: 15 };
const target = { x: 43, y: 38, name: "", block: { x: 43, y: 38, z: 14 }, before: { x: 43, y: 38, z: 15 } };
const corner = { x: 41, y: 41, z: 15 };

function work(settings: Partial<Settings>, first?: Voxel, onHand = building) {
  return workAt(
    onHand,
    { style: "walls", height: 3, turns: 0, name: "", ...settings },
    { target, feet, first },
  );
}

test.each<[Partial<Settings>, string]>([
  [{ tool: "Dig" }, "dig 3 -2 -1"],
  [{ tool: "Place", block: "air" }, "place planks 3 -2 0"],
  [{ tool: "Line", block: "used-up" }, "line planks 1 1 0 3 -2 0"],
  [{ tool: "Box" }, "box planks 1 1 0 3 -2 2 walls"],
  [{ tool: "Box", block: "air" }, "box air 1 1 0 3 -2 -2 walls"],
  [{ tool: "Stamp", turns: 1 }, "stamp hut 3 -2 0 1"],
  [{ tool: "Copy", name: " old mill " }, "sketch old-mill 1 1 0 3 -2 2"],
])("%o sends %s", (settings, line) => {
  expect(work(settings, corner)?.action?.line).toBe(line);
});

test("sends nothing before the second click, or with nothing to place", () => {
  expect(work({ tool: "Box" })).toMatchObject({ plan: { from: target.before }, action: undefined });
  expect(work({ tool: "Place" }, undefined, { ...building, blocks: [] })).toBeUndefined();
});

test("outlines a turned stamp where the rules will put it", () => {
  expect(work({ tool: "Stamp", turns: 1 })?.plan).toMatchObject({
    from: { x: 40, y: 36, z: 14 },
    to: { x: 46, y: 40, z: 19 },
  });
});
