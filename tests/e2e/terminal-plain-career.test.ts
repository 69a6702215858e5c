import { spawn } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { seeded } from "./support/hoarders";
import { isLongRun } from "./support/long-run";
import { Desk, end, program } from "./support/program";

const mostPresses = 20_000;

/** What the plain client says, from one prompt to the next. */
async function* turnsIn(output: AsyncIterable<string>): AsyncGenerator<string> {
  let said = "";
  for await (const part of output) {
    said += part;
    if (!said.endsWith("\n> ")) continue;
    yield said;
    said = "";
  }
}

/**
 * Plays by the plain client's text alone: the first action, or in a scene any choice but leaving it.
 * Gives the number of presses that led to the ending.
 */
async function playUntil(ending: string, ...args: string[]): Promise<number> {
  const desk = new Desk();
  const child = spawn(program, ["play", "--plain", "--name", "Wren", "--seed", "1", ...args], {
    env: { ...process.env, XDG_DATA_HOME: desk.path("data"), XDG_CONFIG_HOME: desk.path("config") },
    stdio: ["pipe", "pipe", "inherit"],
  });
  onTestFinished(() => end(child));
  const roll = seeded(1);
  const heard: string[] = [];
  let actions: string[] = [];
  for await (const said of turnsIn(child.stdout.setEncoding("utf8"))) {
    if (said.includes(ending)) return heard.length;
    expect(heard.push(said), heard.slice(-6).join("")).toBeLessThan(mostPresses);
    actions = said.match(/^\d+\. .*/gm) ?? actions;
    const isScene = actions.at(-1)?.endsWith("Leave the scene");
    child.stdin.write(`${isScene ? 1 + roll(actions.length - 1) : 1}\n`);
  }
  throw new Error(`The game ended by itself, after:\n${heard.slice(-3).join("")}`);
}

test("a listener who takes the first action tops the Little Tower", async () => {
  expect(await playUntil("It is still warm.", "--distribution", "coffeebreak")).toBeGreaterThan(20);
});

test.runIf(isLongRun)("and wins the official game from birth", async () => {
  // The client keeps real time, so only the waits for breath and for a new life are taken away.
  const presses = await playUntil("You unwind the wool", "--rule", "pace=0", "--rule", "garden_wait=0s");
  console.info(`${presses} presses`);
  expect(presses).toBeGreaterThan(200);
});
