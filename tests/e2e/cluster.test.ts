import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { StandIn } from "./discord/stand-in";
import { Hoarders } from "./support/hoarders";
import { isLongRun } from "./support/long-run";
import { Desk, repliesIn } from "./support/program";
import { Server } from "./support/server";
import { startNats, startPostgres } from "./support/services";
import { Stream } from "./support/stream";
import { worldOf } from "./support/theatre";
import { carried, expectSoundWorld, forThisTest, yard } from "./support/yard";

/** Three nodes that start at once on an empty database. */
async function startCluster(args: string[], environment: Record<string, string> = {}) {
  const [postgres, nats] = await Promise.all([startPostgres(), startNats()]);
  const node = () =>
    forThisTest(
      Server.startWith({ world: postgres.url, environment }, "--no-rate-limits", "--nats", nats.url, ...args),
    );
  const nodes = await Promise.all([node(), node(), node()]);
  await expectToAgree(nodes);
  return { postgres, nats, nodes };
}

function ofEach(nodes: Server[], metric: string): Promise<number[]> {
  return Promise.all(nodes.map((node) => node.metric(metric)));
}

async function expectToAgree(nodes: Server[]): Promise<void> {
  await expect.poll(() => ofEach(nodes, "nodes")).toEqual(nodes.map(() => nodes.length));
  await expect.poll(() => ofEach(nodes, "nats_connected")).not.toContain(0);
  await expect.poll(async () => (await ofEach(nodes, "leads")).filter(Boolean)).toHaveLength(1);
}

async function leaderOf(nodes: Server[]): Promise<Server> {
  return nodes[(await ofEach(nodes, "leads")).indexOf(1)] as Server;
}

async function seat(node: Server, name: string): Promise<Stream> {
  return Stream.open(node, await node.createAccount(name));
}

async function expectToSee(onlooker: Stream, walker: Stream): Promise<void> {
  const where = ({ view }: Stream) => view.agents?.[walker.welcome.agent];
  const before = where(walker);
  for (const direction of ["n", "s"]) if ((await walker.command(`step ${direction}`)).ok) break;
  expect(where(walker)).not.toEqual(before);
  await expect.poll(() => where(onlooker)).toEqual(where(walker));
}

async function expectToHear(onlooker: Stream, speaker: Stream, words: string): Promise<void> {
  await speaker.command(`say ${words}`);
  await onlooker.until(() => onlooker.events.some(({ said }) => said === words));
}

test("three nodes keep every invariant while one is killed and PostgreSQL and NATS crash", async () => {
  const { postgres, nats, nodes } = await startCluster([...yard(), "--rule", "pace=0"]);
  const leader = await leaderOf(nodes);
  const [here, there] = nodes.filter((node) => node !== leader) as [Server, Server];
  const hoarders = await Hoarders.signUp(here, 9);
  await hoarders.begin(...nodes);
  await hoarders.advance(100);
  const [ada, bo] = [await seat(here, "Ada"), await seat(there, "Bo")];
  await expectToSee(ada, bo);
  await expectToHear(bo, ada, "Before");

  await leader.kill();
  await hoarders.advance(50);
  await postgres.crash();
  await postgres.start();
  await hoarders.advance(50);
  await nats.crash();
  await hoarders.advance(50);
  await expectToSee(bo, ada);
  await nats.start();
  await expectToAgree([here, there]);
  await hoarders.advance(50);
  await expectToHear(ada, bo, "After");

  await hoarders.rest();
  await leader.restart();
  for (const node of nodes) await hoarders.expectNothingLostOrDuplicated(node);
  expect(await here.metric("conflicts_total")).toBeGreaterThan(0);
  expect(here.stderr + there.stderr).not.toContain("there is no");
  expectSoundWorld(here);
});

test("the last of a prop, a name, a request and a timer each go once, whichever node is asked", async () => {
  const cards = worldOf({
    venues: [{ id: "yard", name: "The Yard", default: true }],
    props: [
      { id: "crown", name: "crown", count: 1 },
      { id: "pebble", name: "pebble", discovery: 0 },
      { id: "hemlock", name: "hemlock", discovery: 0, on_use: 'VAR state = ""\n~ state = "death"' },
    ],
  });
  const { nodes } = await startCluster([...cards, "--rule", "garden_wait=1s"]);
  const [first, second, third] = nodes;
  const onAll = <T>(act: (node: Server) => Promise<T>) => Promise.all(nodes.map(act));

  const signUps = await onAll((node) => node.post("/api/v1/accounts", { name: "Twin" }));
  expect(signUps.map(({ status }) => status).sort()).toEqual([201, 409, 409]);

  const tokens = await Promise.all([0, 1, 2, 3, 4, 5].map((n) => first.createAccount(`Rival ${n}`)));
  await Promise.all(
    tokens.map(async (token, n) => {
      for (let tries = 0; tries < 12; tries++) await nodes[n % 3]?.command(token, "browse");
    }),
  );
  expect((await Promise.all(tokens.map((token) => carried(second, token)))).flat()).toHaveLength(1);

  const host = await first.createAccount("Host", { claim: await first.claimCode() });
  const grants = await onAll((node) => node.command(host, { id: "once", line: "grant Host pebble" }));
  expect(new Set(grants.map(({ data }) => data.prop.id)).size).toBe(1);
  expect(await carried(third, host)).toHaveLength(1);

  await first.command(host, "grant Host hemlock");
  const streams = await onAll((node) => Stream.open(node, host));
  expect((await second.command(host, "use hemlock")).error).toBeUndefined();
  const lives = () => streams.map(({ view }) => view.sheet?.life);
  await expect.poll(lives).toEqual([2, 2, 2]);

  await first.post("/api/v1/password", { password: "open sesame" }, host);
  const { token } = await (
    await second.post("/api/v1/sessions", { name: "Host", password: "open sesame" })
  ).json();
  await third.post("/api/v1/password", { password: "shut sesame", current: "open sesame" }, token);
  await expect.poll(() => streams.every(({ closed }) => closed)).toBe(true);
  expect((await first.command(token, "me")).data.life).toBe(2);
});

test.runIf(isLongRun)("Discord's shards are spread, and taken over", async () => {
  const discord = await StandIn.start();
  onTestFinished(() => discord.stop());
  discord.gateway.shards = 3;
  discord.gateway.startLimit.max_concurrency = 3;
  const { nodes } = await startCluster(yard(), discord.environment);
  await expect.poll(() => ofEach(nodes, "discord_shards")).toEqual([1, 1, 1]);
  await nodes[0].kill();
  await expect.poll(async () => (await ofEach(nodes.slice(1), "discord_shards")).sort()).toEqual([1, 2]);
});

test("a world moves to PostgreSQL and back unchanged, and a damaged export makes nothing", async () => {
  const { url } = await startPostgres();
  const desk = new Desk();
  const succeed = (...args: string[]) => {
    const { status, stdout, stderr } = desk.run(...args);
    expect(status, stderr).toBe(0);
    return stdout;
  };
  desk.script(["Ada: browse", "Ada: browse", "@wait 1h", "Bo: say Hello"], "--world", "a.world", ...yard());
  succeed("world", "export", "a.world", "a.jsonl");
  const exported = readFileSync(desk.path("a.jsonl"), "utf8");

  const lines = exported.split("\n");
  for (const [damaged, complaint] of [
    [lines.slice(0, -2).join("\n"), "ends too soon"],
    [lines.filter((_, at) => at !== 2).join("\n"), "changed or lost"],
    ["Buy milk.\n", "bad.jsonl:1: this is not"],
  ] as const) {
    desk.write("bad.jsonl", damaged);
    for (const world of [url, "b.world"]) {
      expect(desk.run("world", "import", world, "bad.jsonl").stderr).toContain(complaint);
    }
  }

  succeed("world", "import", url, "a.jsonl");
  expect(desk.run("world", "import", url, "a.jsonl").stderr).toContain("will not be overwritten");
  expect(desk.run("simulate", "world", "--world", url).stderr).toContain("exists already");
  expect(succeed("world", "check", url)).toContain("no faults");
  succeed("world", "backup", url, "b.world");
  for (const world of [url, "b.world"]) expect(succeed("world", "export", world)).toBe(exported);
  const propsIn = (world: string) =>
    repliesIn(desk.script(["Ada: props"], "--world", world).stdout)[0]?.data.props;
  expect(propsIn(url)).toHaveLength(2);
  expect(propsIn(url)).toEqual(propsIn("a.world"));
});
