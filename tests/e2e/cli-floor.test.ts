import { expect, test } from "vitest";
import { Desk } from "./support/program";

interface Floor {
  width: number;
  height: number;
  start: { x: number; y: number; timeline: number };
  exits: { x: number; y: number; kind: "main" | "branch" }[];
  timelines: string[][];
}

function floorOf(...args: string[]): Floor {
  return JSON.parse(new Desk().run("floor", "--json", ...args).stdout) as Floor;
}

/** How many exits can be reached from the start, using only these timelines. */
function exitsReached(floor: Floor, timelines: string[][]): number {
  const seen = new Set([`${floor.start.x},${floor.start.y}`]);
  for (const cell of seen) {
    const [x = 0, y = 0] = cell.split(",").map(Number);
    for (const rows of timelines.filter((each) => each[y]?.[x] !== "#")) {
      for (const dy of [-1, 0, 1]) {
        for (const dx of [-1, 0, 1]) {
          if (rows[y + dy]?.[x + dx] !== "#") seen.add(`${x + dx},${y + dy}`);
        }
      }
    }
  }
  return floor.exits.filter(({ x, y }) => seen.has(`${x},${y}`)).length;
}

test("floor --json gives a floor that only shifting solves", () => {
  const floor = floorOf("--distribution", "ascent", "--seed", "5", "--depth", "4");
  expect(floor.start.timeline).toBe(1);
  expect(floor.exits.map((exit) => exit.kind).sort()).toEqual(["branch", "branch", "main"]);
  expect(floor.timelines.map((rows) => rows.join("").length)).toEqual(
    Array(4).fill(floor.width * floor.height),
  );
  expect(exitsReached(floor, floor.timelines)).toBe(3);
  expect(exitsReached(floor, floor.timelines.slice(0, 1))).toBe(0);
});

test("the seed chooses the floor", () => {
  const seeded = (seed: string) => floorOf("--distribution", "coffeebreak", "--seed", seed);
  expect(seeded("0")).toEqual(seeded("0"));
  expect(seeded("0")).not.toEqual(seeded("1"));
});

test("floor draws every timeline, with no colour in a pipe", () => {
  const { stdout } = new Desk().run("floor", "--branch", "The Kilns", "--storey", "2");
  expect(stdout).toMatch(/1 The Firing.*4 The Hard Winter.*the way onward/s);
  expect(stdout).not.toContain("\u001b");
});

test.each([
  [["--distribution", "coffeebreak", "--depth", "6"], 1, /has depths 1 to 5/],
  [["--branch", "kilns", "--storey", "3"], 1, /has storeys 1 to 2/],
  [["--branch", "atic"], 1, /Did you mean/],
  [["--without-deck", "tower"], 1, /no main tower/],
  [["--rule", "tower=ascnet"], 1, /no tower "ascnet".*Did you mean "ascent"/],
  [["--depth", "0"], 2, /not a whole number/],
  [["--storey", "2"], 2, /--branch/],
])("floor %j is refused", (args, status, message) => {
  expect(new Desk().run("floor", ...args)).toEqual({
    status,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
