import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { Desk, program, repliesIn } from "./support/program";

const round = ["me", "browse", "choose 1", "choose 2", "leave", "explore", "step north", "props", "look"];
const wander = Array.from({ length: 12 }, () => [
  ...["Ada", "Bo"].flatMap((name) => round.map((line) => `${name}: ${line}`)),
  "@wait 20m",
]).flat();

test("the same seed and script give the same replies, in memory or in a file", () => {
  const desk = new Desk();
  const first = desk.script(wander, "--seed", "7");
  expect(first).toMatchObject({ status: 0, stderr: "" });
  expect(desk.contents()).toEqual({});
  const replies = repliesIn(first.stdout);
  expect(replies).toHaveLength(wander.length);
  expect(replies.filter((reply) => reply.ok).length).toBeGreaterThan(wander.length / 2);

  expect(desk.script(wander, "--seed", "7").stdout).toBe(first.stdout);
  expect(desk.script(wander, "--seed", "7", "--world", "a.world").stdout).toBe(first.stdout);
  expect(desk.script(wander, "--seed", "8").stdout).not.toBe(first.stdout);
  expect(desk.run("world", "check", "a.world")).toMatchObject({ status: 0, stderr: "" });
});

test("a restart midway changes no reply", () => {
  const desk = new Desk();
  const parts = [wander.slice(0, 59), wander.slice(59)];
  const resumed = parts.map((part) => desk.script(part, "--seed", "7", "--world", "a.world").stdout);
  expect(resumed.join("")).toBe(desk.script(wander, "--seed", "7").stdout);
});

test("each reply arrives before the next line is sent", async () => {
  const child = spawn(program, ["script"], { stdio: ["pipe", "pipe", "inherit"] });
  onTestFinished(() => void child.kill());
  const lines = createInterface(child.stdout);
  for (const name of ["Ada", "Bo"]) {
    child.stdin.write(`${name}: me\n`);
    const [line] = await once(lines, "line");
    expect(JSON.parse(line).data.name).toBe(name);
  }
  child.stdin.end();
  expect(await once(child, "close")).toEqual([0, null]);
});

test("a script can be a file, even in UTF-16, and its faults name their lines", () => {
  const desk = new Desk();
  for (const encoding of ["utf8", "utf16le"] as const) {
    desk.write("moves.txt", Buffer.from("\ufeffZoë: me\r\nlook\r\nZoë: look\r\n", encoding));
    const { status, stdout, stderr } = desk.run("script", "moves.txt");
    expect(repliesIn(stdout).map((reply) => reply.ok)).toEqual([true, false, true]);
    expect(stderr).toMatch(/^moves.txt:2: /);
    expect(status).toBe(1);
  }
});

test("a settings file sets up a world, and flags override it", () => {
  const desk = new Desk();
  desk.write("ours/attic/venues/attic.json", '{"name": "Attic", "default": true}');
  desk.write("ours/host.toml", 'world = "our.world"\ndistribution = "blank"\ndecks = ["attic"]');
  const { stdout } = desk.script(["Ada: me"], "--config", "ours/host.toml");
  expect(repliesIn(stdout)[0]?.data.venue).toBe("attic");
  desk.run("--config", "ours/host.toml", "script", "--world", "other.world");
  expect(Object.keys(desk.contents())).toEqual(expect.arrayContaining(["ours/our.world", "other.world"]));
});
