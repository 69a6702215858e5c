import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { binary, Server } from "./support/server";
import { carried, expectSoundWorld, forThisTest, serveYard, yard } from "./support/yard";

async function serveWithHost(): Promise<{ server: Server; token: string }> {
  const server = await serveYard();
  return { server, token: await server.createAccount("Host", { claim: await server.claimCode() }) };
}

async function expectFailure(answer: Promise<Response>, status: number, code: string): Promise<Response> {
  const response = await answer;
  expect([response.status, await response.json()]).toEqual([
    status,
    { ok: false, error: { code, message: expect.stringMatching(/\w+ \w+/) } },
  ]);
  return response;
}

test("a command is a line or a verb, and a refusal is a reply", async () => {
  const { server, token } = await serveWithHost();
  expect(await server.command(token, "venue")).toMatchObject({ ok: true, data: { venue: "yard" } });
  expect(await server.command(token, { verb: "inspect", args: { agent: "host" } })).toMatchObject({
    data: { name: "Host" },
  });
  expect(await server.command(token, "brwose")).toMatchObject({
    ok: false,
    error: { message: expect.stringContaining("browse") },
  });
});

test("a story of 100 KB is a valid command", async () => {
  const { server, token } = await serveWithHost();
  const script = `${"// Nothing happens, at some length.\n".repeat(3000)}The end.\n`;
  expect((await server.command(token, { verb: "ink", args: { script } })).text).toContain("The end.");
});

test("bad input gets a clear error and runs no command", async () => {
  const { server, token } = await serveWithHost();
  const grant = '{"line": "grant Host pebble"';
  const send = (body: BodyInit, authorization = `Bearer ${token}`) =>
    fetch(`${server.url}/api/v1/commands`, { method: "POST", body, headers: { authorization } });

  for (const body of ["", grant, "[]", "{}", '{"line": 3}', `${grant}, "id": {}}`, "[".repeat(100_000)]) {
    await expectFailure(send(body), 400, "bad_request");
  }
  await expectFailure(
    send(Uint8Array.from(Buffer.from(`${grant}, "note": "\xC3\x28"}`, "latin1"))),
    400,
    "bad_request",
  );
  await expectFailure(send(`${grant}, "note": "${"x".repeat(1 << 20)}"}`), 413, "body_too_large");
  for (const authorization of ["", "Bearer", `Bearer ${token}0`, `Basic ${token}`]) {
    await expectFailure(send(`${grant}}`, authorization), 401, "unauthorized");
  }
  expect(await server.metric("commands_total")).toBe(0);
  expect(await carried(server, token)).toEqual([]);

  expect((await send(`${grant}}`, `bearer ${token}`)).status).toBe(200);
  expect(await carried(server, token)).toHaveLength(1);
});

test("a wrong address or method is told so", async () => {
  const server = await serveYard();
  await expectFailure(fetch(`${server.url}/api/v1/nothing`), 404, "not_found");
  await expectFailure(fetch(`${server.url}/..%2Fdistributions%2Fblank.toml`), 404, "not_found");
  await expectFailure(fetch(`${server.url}/api/v1/stream`), 426, "upgrade_required");
  await expectFailure(server.post("/healthz", {}), 405, "method_not_allowed");
  const response = await expectFailure(fetch(`${server.url}/api/v1/commands`), 405, "method_not_allowed");
  expect(response.headers.get("allow")).toBe("POST");
});

test("a repeated id applies once: again, at the same moment, and after a crash", async () => {
  const { server, token } = await serveWithHost();
  const grant = () => server.command(token, { id: "once", line: "grant Host pebble" });
  const [first, ...twins] = await Promise.all([grant(), grant(), grant()]);
  expect(first.ok).toBe(true);
  expect([...twins, await grant()]).toEqual([first, first, first]);
  await server.kill();
  await server.restart();
  expect(await grant()).toEqual(first);
  expect(await carried(server, token)).toHaveLength(1);

  await server.command(token, { id: "another", line: "grant Host pebble" });
  expect(await carried(server, token)).toHaveLength(2);
});

test("a flood of commands is limited for its account alone", async () => {
  const server = await forThisTest(Server.startWithLimits(...yard()));
  const [noisy, quiet] = [await server.createAccount("Noisy"), await server.createAccount("Quiet")];
  const look = async () => (await server.post("/api/v1/commands", { line: "look" }, noisy)).status;
  const statuses: number[] = [];
  while (statuses.length < 2000 && !statuses.includes(429)) {
    statuses.push(...(await Promise.all(Array.from({ length: 50 }, look))));
  }
  expect(statuses.indexOf(429)).toBeGreaterThanOrEqual(100);
  expect((await server.command(quiet, "look")).ok).toBe(true);
});

test("the OpenAPI document has every route and verb, and its references resolve", async () => {
  const server = await serveYard();
  const text = await (await fetch(`${server.url}/api/v1/openapi.json`)).text();
  const { openapi, paths, components } = JSON.parse(text);
  expect(openapi).toBe("3.1.0");
  const routes = [
    "accounts",
    "sessions",
    "links",
    "password",
    "claims",
    "schemas",
    "deck",
    "pictures",
    "records",
    "assets",
    "assets/{address}",
    "commands",
    "stream",
    "openapi.json",
  ];
  expect(new Set(Object.keys(paths))).toEqual(
    new Set([...routes.map((name) => `/api/v1/${name}`), "/journal", "/healthz", "/metrics"]),
  );
  expect(components.schemas["verb.drop"].properties.args).toMatchObject({
    properties: { prop: { type: "string" } },
    required: ["prop"],
  });
  const references = [...text.matchAll(/"#\/components\/schemas\/([^"]+)"/g)].map((match) => match[1]);
  expect(new Set(references)).toEqual(new Set(Object.keys(components.schemas)));
});

test("health and metrics report on the running world", async () => {
  const { server, token } = await serveWithHost();
  expect(await (await fetch(`${server.url}/healthz`)).json()).toEqual({ ok: true });
  await server.command(token, "look");
  await server.command(token, "nonsense");
  expect(await server.metric("commands_total")).toBe(2);
  expect(await server.metric("refusals_total")).toBe(1);
  expect(await server.metric("command_seconds_count")).toBe(2);
  expect(await server.metric("commit_seconds_sum")).toBeGreaterThan(0);
});

test("a clean stop keeps the world's clock", async () => {
  const server = await serveYard();
  await expect.poll(() => server.metric("world_clock_seconds")).toBeGreaterThan(1.5);
  expect(await server.stop()).toBe(0);
  expectSoundWorld(server);
  await server.restart();
  expect(await server.metric("world_clock_seconds")).toBeGreaterThan(1.5);
});

test("a server that cannot start says why, and disturbs nothing", async () => {
  const { server, token } = await serveWithHost();
  expect(server.stdout).toMatch(/Only this machine.*--seed/s);
  const fresh = join(server.folder, "fresh.world");
  const attempts: [string[], RegExp][] = [
    [["--listen", new URL(server.url).host, "--world", fresh], /in use/],
    [["--listen", "nonsense", "--world", fresh], /nonsense/],
    [["--listen", "127.0.0.1:0", "--world", fresh, "--public-url", "example.org"], /--public-url/],
    [["--listen", "127.0.0.1:0", "--world", server.world], /another|in use/i],
  ];
  for (const [args, complaint] of attempts) {
    const run = spawnSync(binary, ["serve", ...args], { encoding: "utf8", timeout: 20_000 });
    expect(run).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(complaint) });
  }
  expect(existsSync(fresh)).toBe(false);
  expect((await server.command(token, "look")).ok).toBe(true);
});
