import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { Hoarders, seeded } from "./support/hoarders";
import { isLongRun } from "./support/long-run";
import { Desk } from "./support/program";
import { Server } from "./support/server";
import { expectSoundWorld, forThisTest, serveYard, yard } from "./support/yard";

const rounds = isLongRun ? 200 : 4;

/** Gives the tokens of the accounts that were acknowledged. */
async function signUpUntilCutOff(server: Server, round: number): Promise<string[]> {
  const tokens: string[] = [];
  for (;;) {
    const name = `Guest ${round}-${tokens.length}`;
    const token = await server.createAccount(name).catch((error) => {
      if (!(error instanceof TypeError)) throw error;
    });
    if (!token) return tokens;
    tokens.push(token);
    await sleep(20);
  }
}

test(
  `${rounds} rounds of kill -9 under load lose nothing acknowledged and duplicate no prop`,
  async () => {
    const server = await serveYard("--rule", "pace=0");
    const hoarders = await Hoarders.signUp(server);
    const roll = seeded(17);
    for (let round = 0; round < rounds; round++) {
      await hoarders.begin(server);
      const signingUp = signUpUntilCutOff(server, round);
      await hoarders.advance(100 + roll(300));
      await server.kill();
      await hoarders.rest();
      const guests = await signingUp;

      expectSoundWorld(server);
      await server.restart();
      for (const guest of guests) expect((await server.command(guest, "me")).ok).toBe(true);
      await hoarders.expectNothingLostOrDuplicated(server);
    }
  },
  rounds * 40_000,
);

/** Under load the disk breaks and is mended; then it breaks again, and the server is killed too. */
async function expectToOutlast(server: Server, disk: { spoil(): void; mend(): void }): Promise<void> {
  const hoarders = await Hoarders.signUp(server);
  const spoil = async () => {
    const failed = hoarders.failed;
    disk.spoil();
    await expect.poll(() => hoarders.failed).toBeGreaterThan(failed + 20);
  };
  await hoarders.begin(server);
  await hoarders.advance(50);
  await spoil();
  // On a disk that is nearly full, a small commit may still fit between two that fail.
  await expect.poll(async () => (await fetch(`${server.url}/healthz`)).status).toBe(503);
  expect(server.stderr).toContain("a commit failed");
  disk.mend();
  await hoarders.advance(100);

  await spoil();
  await hoarders.rest();
  await server.kill();
  disk.mend();
  await server.restart();
  await hoarders.expectNothingLostOrDuplicated(server);
  expectSoundWorld(server);
}

test.each(["write", "torn", "sync", "full"])("a disk with the fault %s loses nothing", async (fault) => {
  const desk = new Desk();
  const source = resolve("tests/e2e/support/faulty-disk.c");
  expect(desk.execute("cc", ["-shared", "-fPIC", "-o", "disk.so", source]).stderr).toBe("");
  const environment = { LD_PRELOAD: desk.path("disk.so"), DISK_FAULTS: desk.folder };
  await expectToOutlast(await forThisTest(Server.startIn(environment, "--no-rate-limits", ...yard())), {
    spoil: () => desk.write(fault, ""),
    mend: () => rmSync(desk.path(fault)),
  });
});

const apart = ["--map-root-user", "--mount"];
const canMount = spawnSync("unshare", [...apart, "true"]).status === 0;

test.skipIf(!canMount)("a file system that really fills up loses nothing", async () => {
  const { folder } = new Desk();
  const script = 'mount -t tmpfs -o size=16m small "$0" && echo && cat';
  const keeper = spawn("unshare", [...apart, "sh", "-c", script, folder]);
  onTestFinished(() => void keeper.stdin.end());
  await once(keeper.stdout, "data");
  const launcher = ["nsenter", `--target=${keeper.pid}`, "--user", "--mount", "--preserve-credentials"];
  const ballast = `/proc/${keeper.pid}/root${folder}/ballast`;
  const setting = { launcher, world: `${folder}/test.world` };
  const server = await forThisTest(Server.startWith(setting, "--no-rate-limits", ...yard()));
  await expectToOutlast(server, {
    spoil: () => expect(() => writeFileSync(ballast, Buffer.alloc(16 << 20))).toThrow("ENOSPC"),
    mend: () => rmSync(ballast),
  });
});

test("backups made under load are pruned, and one restores", async () => {
  const desk = new Desk();
  const server = await serveYard(
    "--backups",
    desk.path("kept"),
    "--backup-every",
    "1s",
    "--backups-kept",
    "2",
  );
  const hoarders = await Hoarders.signUp(server);
  await hoarders.begin(server);
  const made = () => server.stderr.match(/Backed up to/g)?.length ?? 0;
  const before = made();
  await expect.poll(made).toBeGreaterThan(before + 2);
  expect(desk.run("world", "backup", server.world, "by-hand.world").status).toBe(0);
  expect(desk.run("world", "restore", "by-hand.world", server.world).stderr).toContain("stop the server");
  await hoarders.advance(20);
  await hoarders.rest();
  await server.stop();
  const kept = readdirSync(desk.path("kept")).sort();
  expect(kept).toHaveLength(2);

  // Killed, so that a log is left which must not be played into the backup.
  await server.restart();
  const latecomer = await server.createAccount("Latecomer");
  await server.kill();
  const restoring = desk.run("world", "restore", `kept/${kept[0]}`, server.world);
  expect(restoring.stdout, restoring.stderr).toContain("test.world.replaced");
  expectSoundWorld(server);
  expect(desk.script(["host: inspect Latecomer"], "--world", `${server.world}.replaced`).stdout).toContain(
    '"ok":true',
  );
  await server.restart();
  for (const token of hoarders.tokens) expect((await server.command(token, "me")).ok).toBe(true);
  expect((await server.post("/api/v1/commands", { line: "me" }, latecomer)).status).toBe(401);
});
