import { readFileSync, symlinkSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { Desk, repliesIn } from "./support/program";
import { Server } from "./support/server";

const serve = ["serve", "--listen", "127.0.0.1:0"];

async function startServer(): Promise<Server> {
  const server = await Server.start();
  onTestFinished(() => server.dispose());
  return server;
}

function expectRefusal(desk: Desk, args: string[], message: RegExp): void {
  const before = desk.contents();
  expect(desk.run(...args)).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
  expect(desk.contents()).toEqual(before);
}

function runSql(desk: Desk, sql: string): void {
  const python =
    "import sqlite3, sys; d = sqlite3.connect('a.world'); d.executescript(sys.argv[1]); d.close()";
  expect(desk.execute("python3", ["-c", python, sql])).toMatchObject({ status: 0, stderr: "" });
}

function playedWorld(): Desk {
  const desk = new Desk();
  expect(desk.script(["Ada: look", "Bo: look"], "--world", "a.world").status).toBe(0);
  return desk;
}

test("a broken deck or rule neither creates a world nor changes one", () => {
  const desk = playedWorld();
  desk.write("mine/props/oar.json", '{\n  "name": "oar",\n  "attack": "sharp"\n}');
  for (const world of [[], ["--world", "a.world"], ["--world", "new.world"]]) {
    expectRefusal(desk, [...serve, ...world, "--deck", "mine"], /mine\/props\/oar.json:3: .*attack/);
    expectRefusal(desk, [...serve, ...world, "--rule", "paec=1"], /Did you mean "pace"/);
  }
});

test("a file that is not a world, or is from a newer release, is refused untouched", () => {
  const desk = playedWorld();
  runSql(desk, "PRAGMA user_version = 999");
  desk.write("notes.txt", "Buy milk.");
  for (const [file, message] of [
    ["notes.txt", /^notes.txt: not a Labyrinth world/],
    [".", /is a folder/],
    ["a.world", /newer release/],
    [`postgres:///world?host=${desk.folder}`, /cannot be opened/],
  ] as const) {
    expectRefusal(desk, [...serve, "--world", file], message);
    expectRefusal(desk, ["world", "check", file], message);
    expectRefusal(desk, ["world", "backup", file, "copy.world"], message);
  }
  expectRefusal(desk, ["world", "check", "absent.world"], /No such file/);
});

test("a port in use creates no world", async () => {
  const address = new URL((await startServer()).url).host;
  expectRefusal(new Desk(), ["serve", "--listen", address], /in use/);
});

test("a second server on one file is refused until the first is gone, even by kill -9", async () => {
  const server = await startServer();
  const token = await server.createAccount("Ada");
  const desk = new Desk();
  symlinkSync(server.world, desk.path("link.world"));
  expectRefusal(desk, [...serve, "--world", server.world], /already in use/);
  expectRefusal(desk, ["script", "--world", "link.world"], /already in use/);
  expect((await server.command(token, "look")).ok).toBe(true);

  await server.kill();
  const { stdout } = desk.script(["Bo: inspect Ada"], "--world", "link.world");
  expect(repliesIn(stdout)[0]?.data.name).toBe("Ada");
});

test("a live world can be checked and backed up, and the backup plays", async () => {
  const server = await startServer();
  await server.command(await server.createAccount("Ada"), "explore");
  const desk = new Desk();
  expect(desk.run("world", "check", server.world)).toMatchObject({ status: 0, stderr: "" });
  expect(desk.run("world", "backup", server.world, "copy.world")).toMatchObject({ status: 0, stderr: "" });
  await server.createAccount("Bo");
  expectRefusal(desk, ["world", "backup", server.world, "copy.world"], /already exists/);

  const checked = desk.run("world", "check", "copy.world");
  expect(checked).toMatchObject({ status: 0, stdout: expect.stringMatching(/ 1 account\n/) });
  const { stdout } = desk.script(["Cy: inspect Ada", "Cy: inspect Bo"], "--world", "copy.world");
  expect(repliesIn(stdout).map((reply) => reply.ok)).toEqual([true, false]);
});

test.each([
  ["DELETE FROM entries WHERE name = 'account.name'", /missing from the index/],
  ["DELETE FROM records WHERE kind = 'account'", /account/],
  ["UPDATE records SET bytes = x'00ff' WHERE kind = 'agent'", /cannot be read/],
  ["UPDATE records SET bytes = x'01ff' WHERE kind = 'agent'", /cannot be read/],
  ["DELETE FROM records WHERE kind = 'world'", /settings are missing/],
])("world check fails after %s", (sql, message) => {
  const desk = playedWorld();
  runSql(desk, sql);
  expect(desk.run("world", "check", "a.world")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
});

test("a world that is cut short is refused untouched", () => {
  const desk = playedWorld();
  desk.write("a.world", readFileSync(desk.path("a.world")).subarray(0, 9000));
  expectRefusal(desk, ["world", "check", "a.world"], /malformed/);
  expectRefusal(desk, [...serve, "--world", "a.world"], /malformed/);
});
