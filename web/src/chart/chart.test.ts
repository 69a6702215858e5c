import { expect, test } from "vitest";
import type { KnownVenue, KnownWorld } from "../api/protocol";
import { overlap } from "../map/measures";
import { linesOf, placeNames } from "./lettering";
import { flat, project, steepestTilt, turnBy } from "./projection";
import { wayTo } from "./roads";

const page = { width: 900, height: 600 };

function venue(id: string, x: number, y: number, z = 0): KnownVenue {
  const plain = { region: "", color: "#888888", unknown_doors: 0, visited: true, goal: false };
  return { ...plain, id, name: `The ${id} of Long Standing`, landmark: "none", x, y, z };
}

const crowd = Array.from({ length: 60 }, (_, n) =>
  venue(`v${n}`, Math.sqrt(n) * Math.cos(n * 2.4), Math.sqrt(n) * Math.sin(n * 2.4), n % 5),
);

test("heights show only once the map is tilted", () => {
  const heights = (tilt: number) =>
    project([venue("low", 0, 0, 0), venue("high", 1, 0, 2)], { spin: 0, tilt }, page).spots.map(({ y }) => y);
  expect(heights(0)).toEqual([300, 300]);
  const [low = 0, high = 0] = heights(0.5);
  expect(high).toBeLessThan(low);
});

test("however it is turned, every venue stays on the page", () => {
  let turn = flat;
  for (let step = 0; step < 30; step++) {
    turn = turnBy(turn, 0.4, 0.1);
    for (const { x, y } of project(crowd, turn, page).spots) {
      expect(x > 0 && x < page.width && y > 0 && y < page.height).toBe(true);
    }
  }
  expect(turn.tilt).toBe(steepestTilt);
});

test("names never cover each other or a mark, and where you are is named first", () => {
  const { sides, taken } = placeNames(project(crowd, flat, page).spots, "v59");
  expect(sides.has("v59")).toBe(true);
  for (const name of taken.slice(crowd.length))
    expect(taken.filter((box) => overlap(box, name))).toEqual([name]);
  expect(linesOf("The Dead Letter Office")).toEqual(["Dead Letter", "Office"]);
});

test("the way shown goes round what is shut", () => {
  const passages = ["ab", "bc", "dc", "ad"].map(([from = "", to = ""]) => ({
    from,
    to,
    shut: from + to === "ad",
  }));
  const world: KnownWorld = { name: "", here: "a", venues: [], regions: [], passages };
  expect(wayTo(world, "d")).toEqual(["a", "b", "c", "d"]);
  expect(wayTo(world, "e")).toEqual([]);
});
