import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { isLongRun } from "./support/long-run";
import { Desk, program } from "./support/program";
import { Server } from "./support/server";

interface Report {
  runs: number;
  wins: number;
  stuck: number;
  median_turns: number;
  median_commands_to_win: number;
  deaths_by_depth: Record<string, number>;
}

/** It may take minutes, for which the worker must not be silent. */
async function simulate(distribution: string, bot: string, runs: number): Promise<Report> {
  const flags = ["--distribution", distribution, "--bot", bot, "--runs", `${runs}`, "--seed", "1", "--json"];
  const { stdout, stderr } = await promisify(execFile)(program, ["simulate", "climbs", ...flags]);
  expect(stderr).toBe("");
  const report: Report = JSON.parse(stdout);
  expect(report).toMatchObject({ runs, stuck: 0 });
  return report;
}

function expectDeathsSpreadOut({ deaths_by_depth, runs, wins }: Report): void {
  expect(Math.max(...Object.values(deaths_by_depth)) / (runs - wins)).toBeLessThanOrEqual(0.4);
}

test("coffeebreak rewards care, and neither luck nor running away", async () => {
  const careful = await simulate("coffeebreak", "careful", 200);
  expect(careful.wins).toBeGreaterThanOrEqual(50);
  expect(careful.wins).toBeLessThanOrEqual(120);
  expectDeathsSpreadOut(careful);
  expect(careful.median_commands_to_win).toBeLessThan(100);
  expect((await simulate("coffeebreak", "shifter", 200)).wins).toBeLessThan(careful.wins);
  expect((await simulate("coffeebreak", "random", isLongRun ? 200 : 20)).wins).toBe(0);
});

test.runIf(isLongRun).each([
  ["careful", 20, 80],
  ["sneak", 10, 200],
  ["brawler", 10, 200],
])("in ascent, %s wins from %i to %i of 200", async (bot, least, most) => {
  const report = await simulate("ascent", bot, 200);
  expect(report.wins).toBeGreaterThanOrEqual(least);
  expect(report.wins).toBeLessThanOrEqual(most);
  expectDeathsSpreadOut(report);
});

test("the same seed gives the same climbs, and an unknown bot is named", async () => {
  expect(await simulate("ascent", "brawler", 4)).toEqual(await simulate("ascent", "brawler", 4));
  const { status, stderr } = new Desk().run("simulate", "climbs", "--bot", "carful");
  expect(status).toBe(2);
  expect(stderr).toContain("careful");
});

test("a climb whose server is killed again and again goes exactly as one left in peace", async () => {
  const start = async () => {
    const server = await Server.start("--distribution", "ascent", "--seed", "4");
    onTestFinished(() => server.dispose());
    return { server, token: await server.createAccount("Ada") };
  };
  const [calm, killed] = [await start(), await start()];
  let command: { line: string; at?: string } = { line: "climb" };
  for (let press = 0; press < 40; press++) {
    const reply = await calm.server.command(calm.token, command);
    expect(await killed.server.command(killed.token, command)).toEqual(reply);
    if (isLongRun || press % 4 === 0) {
      await killed.server.kill();
      await killed.server.restart();
    }
    const { line = "look", at } = reply.actions[0] ?? {};
    command = { line, at };
  }
});
