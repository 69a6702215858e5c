// Plays the same random walks here and on inkjs, with each side running the other's JSON too.
// LABYRINTH_SEED picks other walks and stories; LABYRINTH_LONG=1 plays many more.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { Dice } from "./ink/dice";
import { compileWithInkjs, loadInInkjs, walkInInkjs } from "./ink/inkjs";
import { firstDifference, layoutOf } from "./ink/layout";
import { generateStory } from "./ink/programs";
import { isLongRun } from "./support/long-run";
import { binary } from "./support/server";

const firstSeed = Number(process.env.LABYRINTH_SEED ?? 2024);
const sharedStories = "../shared/ink/stories";

const folder = mkdtempSync(join(tmpdir(), "labyrinth-ink-"));
afterAll(() => rmSync(folder, { recursive: true }));

function ink(args: string[], input = "", status = 0): string {
  const run = spawnSync(binary, ["ink", ...args], { input, encoding: "utf8", maxBuffer: 1 << 26 });
  if (run.error) throw run.error;
  expect(run.status, `ink ${args.join(" ")}\n${run.stderr}`).toBe(status);
  return run.stdout;
}

/** Returns how many choices were made. */
function compareWithInkjs(file: string, dice: Dice, walks: number, turns: number): number {
  const ourJson = join(folder, "ours.json");
  const theirJson = join(folder, "theirs.json");
  ink(["compile", file, "-o", ourJson]);
  const theirs = compileWithInkjs(file);
  writeFileSync(theirJson, theirs.ToJson() as string);
  const [ourText, theirText] = [readFileSync(ourJson, "utf8"), readFileSync(theirJson, "utf8")];
  expect(firstDifference(layoutOf(ourText), layoutOf(theirText)), "container layout").toBeUndefined();
  const oursOnInkjs = loadInInkjs(ourText);

  let choicesMade = 0;
  for (let walk = 0; walk < walks; walk++) {
    const seed = dice.between(1, 1_000_000);
    const { choices, transcript, error } = walkInInkjs(theirs, seed, (count, turn) =>
      turn < turns ? dice.between(1, count) : undefined,
    );
    const input = choices.map((choice) => `${choice}\n`).join("");
    const play = (story: string) => ink(["play", story, "--seed", `${seed}`], input, error ? 1 : 0);
    const same = (actual: string, what: string) =>
      expect(actual.replace(/\n$/, ""), `${what}, seed ${seed}, choices ${choices}`).toBe(
        transcript.replace(/\n$/, ""),
      );
    same(play(file), "the script, played here");
    same(play(theirJson), "their JSON, played here");
    same(walkInInkjs(oursOnInkjs, seed, (_, turn) => choices[turn]).transcript, "our JSON, on inkjs");
    choicesMade += choices.length;
  }
  return choicesMade;
}

describe("real stories", () => {
  if (!existsSync(sharedStories)) {
    test.skip(`need ${sharedStories}, which is absent`, () => {});
    return;
  }
  test.each(readdirSync(sharedStories))("%s plays as on inkjs", (name) => {
    const file = join(sharedStories, name, "story.ink");
    // This one redraws a map every turn, which is slow on inkjs.
    const turns = (isLongRun ? 200 : 50) / (name === "dark-aisle-roguelike" ? 10 : 1);
    expect(compareWithInkjs(file, new Dice(firstSeed), isLongRun ? 8 : 2, turns)).toBeGreaterThan(0);
  });
});

describe("generated stories", () => {
  const seeds = Array.from({ length: isLongRun ? 300 : 12 }, (_, index) => firstSeed + index);
  test.each(seeds)("story %i plays as on inkjs", (seed) => {
    const file = join(folder, "story.ink");
    writeFileSync(file, generateStory(seed));
    expect(compareWithInkjs(file, new Dice(seed), isLongRun ? 3 : 2, 30)).toBeGreaterThan(0);
  });
});
