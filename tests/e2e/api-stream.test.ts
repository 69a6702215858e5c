import { expect, test } from "vitest";
import type { Server } from "./support/server";
import { Stream } from "./support/stream";
import { carried, serveYard } from "./support/yard";

async function join(server: Server, name: string): Promise<Stream> {
  return Stream.open(server, await server.createAccount(name));
}

async function hostToken(server: Server): Promise<string> {
  return server.createAccount("Host", { claim: await server.claimCode() });
}

async function stepAnywhere(stream: Stream): Promise<void> {
  for (const direction of ["n", "e", "s", "w"]) {
    if ((await stream.command(`step ${direction}`)).ok) return;
  }
  throw new Error("The agent is hemmed in.");
}

/** Checks that the deltas have led to what a new snapshot holds. */
async function expectInStep(stream: Stream): Promise<void> {
  const snapshots = stream.all("snapshot").length;
  const patched = stream.view;
  stream.send({ type: "resync" });
  const { view } = await stream.until(() => stream.all("snapshot")[snapshots]);
  expect(patched).toEqual(view);
  const numbers = stream.messages.flatMap((message) => ("seq" in message ? [message.seq] : []));
  expect(numbers).toEqual(numbers.map((_, index) => index + 1));
}

test("hello brings a welcome and a snapshot, and a command need not wait for them", async () => {
  const server = await serveYard();
  const token = await server.createAccount("Wren");
  const stream = await Stream.dial(server);
  stream.send({ type: "hello", token });
  await stream.command("look");
  expect(stream.messages.slice(0, 2).map(({ type }) => type)).toEqual(["welcome", "snapshot"]);
  expect(stream.welcome).toMatchObject({ name: "Wren", guest: true });
  expect(stream.view).toMatchObject({
    place: { venue: "yard" },
    sheet: { name: "Wren" },
    agents: { [stream.welcome.agent]: { name: "Wren" } },
  });
});

test("only a moderator is told of moderators' verbs", async () => {
  const server = await serveYard();
  const verbs = ({ welcome }: Stream) => welcome.verbs.map(({ name }) => name);
  const player = verbs(await join(server, "Wren"));
  const moderator = verbs(await Stream.open(server, await hostToken(server)));
  expect(player).toContain("drop");
  expect(player).not.toContain("grant");
  expect(moderator).toEqual(expect.arrayContaining([...player, "grant", "teleport"]));
});

test("a stranger is refused and cut off", async () => {
  const server = await serveYard();
  const [byHeader, byHello, rude] = [
    await Stream.dial(server, "wrong"),
    await Stream.dial(server),
    await Stream.dial(server),
  ];
  byHello.send({ type: "hello", token: "wrong" });
  rude.send({ line: "look" });
  for (const stream of [byHeader, byHello, rude]) {
    await stream.until(() => stream.closed);
    expect(stream.messages).toMatchObject([{ type: "error", error: { code: "unauthorized" } }]);
  }
});

test("a client that never says hello is cut off", async () => {
  const silent = await Stream.dial(await serveYard());
  await silent.until(() => silent.closed);
  expect(silent.messages).toMatchObject([{ type: "error", error: { code: "timeout" } }]);
});

test("replies come in order, each after its delta", async () => {
  const server = await serveYard();
  const stream = await Stream.open(server, await hostToken(server));
  const ids = ["a", "b", "c"];
  await Promise.all(ids.map((id) => stream.command({ id, line: "grant Host pebble" })));
  const seen = stream.messages.flatMap((message): unknown[] => {
    if (message.type === "reply") return [message.id];
    const props = message.type === "delta" && (message.patch as Stream["view"]).inventory?.props;
    return props ? [props.length] : [];
  });
  expect(seen).toEqual([1, "a", 2, "b", 3, "c"]);
  await expectInStep(stream);
});

test("onlookers see arrivals, steps and dropped props, and hear speech", async () => {
  const server = await serveYard();
  const wren = await join(server, "Wren");
  const host = await Stream.open(server, await hostToken(server));
  const id = host.welcome.agent;
  await wren.until(() => wren.view.agents?.[id]);

  await stepAnywhere(host);
  const { x, y } = host.view.agents?.[id] ?? {};
  await wren.until(() => wren.view.agents?.[id]?.x === x && wren.view.agents?.[id]?.y === y);

  await host.command("grant Host crown");
  await host.command("drop crown");
  await wren.until(() => Object.values(wren.view.props ?? {}).some(({ name }) => name.includes("crown")));

  await host.command("say <b>Hello</b>");
  const speech = await wren.until(() => wren.events.find(({ kind }) => kind === "speech"));
  expect(speech).toMatchObject({ agent: id, name: "Host", said: "<b>Hello</b>" });
  await expectInStep(wren);
  await expectInStep(host);
  expect(host.events.filter(({ kind }) => kind === "speech")).toEqual([]);
});

test("every tab of an account follows what is done to it elsewhere", async () => {
  const server = await serveYard();
  const token = await server.createAccount("Wren");
  const tabs = [await Stream.open(server, token), await Stream.open(server, token)];
  await server.command(await hostToken(server), "grant Wren crown");
  for (const tab of tabs) {
    await tab.until(() => tab.view.inventory?.props.length === 1);
    await tab.until(() => tab.events.some(({ kind }) => kind === "tidings"));
  }
});

test("an account has at most 16 streams", async () => {
  const server = await serveYard();
  const token = await server.createAccount("Wren");
  const [first] = await Promise.all(Array.from({ length: 16 }, () => Stream.open(server, token)));
  expect((await (await Stream.dial(server, token)).first("error")).error.code).toBe("too_many_streams");
  first?.socket.close();
  await first?.until(() => first.closed);
  await expect.poll(async () => (await Stream.open(server, token)).welcome.name).toBe("Wren");
});

test("a message that is not understood gets an error, and the stream goes on", async () => {
  const stream = await join(await serveYard(), "Wren");
  for (const text of ["{", "[]", '{"type": "dance"}', '{"id": "x", "line": 3}']) stream.socket.send(text);
  expect((await stream.command("look")).ok).toBe(true);
  expect(stream.all("error").map(({ error }) => error.code)).toEqual(Array(4).fill("bad_request"));
  expect(stream.all("error").at(-1)).toMatchObject({ id: "x" });
});

test.each([
  ["oversized", Buffer.from(`{"line": "grant Host pebble", "note": "${"x".repeat(1 << 20)}"}`)],
  ["not UTF-8", Buffer.from('{"line": "grant Host pebble", "note": "\xC3\x28"}', "latin1")],
])("a message that is %s closes the stream and does nothing", async (_, bytes) => {
  const server = await serveYard();
  const token = await hostToken(server);
  const stream = await Stream.open(server, token);
  stream.socket.send(bytes, { binary: false });
  await stream.until(() => stream.closed);
  expect(await carried(server, token)).toEqual([]);
});

test("a flood of commands is answered in full, by replies or refusals", async () => {
  const stream = await join(await serveYard(), "Wren");
  for (let id = 0; id < 500; id++) stream.send({ id, line: `say ${id}` });
  await stream.until(() => stream.all("reply").length === 500);
  const run = stream.all("reply").filter(({ error }) => error?.code !== "too_many_commands");
  const ids = run.map(({ id }) => Number(id));
  expect(ids.length).toBeGreaterThanOrEqual(64);
  expect(ids).toEqual([...ids].sort((a, b) => a - b));
});

test("a stopping server answers every command that it has run", async () => {
  const server = await serveYard();
  const token = await hostToken(server);
  const stream = await Stream.open(server, token);
  await stream.command("grant Host pebble");
  for (let id = 0; id < 12; id++) stream.send({ id, line: "grant Host pebble" });
  expect(await server.stop()).toBe(0);
  await stream.until(() => stream.closed);
  await server.restart();
  expect(await carried(server, token)).toHaveLength(stream.all("reply").filter(({ ok }) => ok).length);
});
