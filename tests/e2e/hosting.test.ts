import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:https";
import { connect } from "node:net";
import { resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { Desk, end, program } from "./support/program";
import { Server } from "./support/server";
import { freePort, withServers } from "./support/services";
import { Stream } from "./support/stream";
import { forThisTest, serveYard, yard } from "./support/yard";

/** Runs the shipped site on loopback, with a certificate that vouches for itself. */
async function behindNginx(server: Server, port: number): Promise<Buffer> {
  const desk = new Desk();
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout privkey.pem -out fullchain.pem";
  desk.execute("openssl", [
    ...request.split(" "),
    "-subj",
    "/CN=test",
    "-addext",
    "subjectAltName=IP:127.0.0.1",
  ]);
  const site = readFileSync("packaging/nginx.conf", "utf8")
    .replace(/^ *listen \[::\].*\n/gm, "")
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/letsencrypt/live/example.org", desk.folder)
    .replace("http://127.0.0.1:7777", server.url);
  const spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (use) => `${use}_temp_path ${use};`,
  );
  desk.write(
    "nginx.conf",
    `daemon off; master_process off; pid pid; events {} http { access_log off; ${spools.join("")} ${site} }`,
  );
  const nginx = spawn("nginx", ["-p", desk.folder, "-c", "nginx.conf", "-e", "stderr"], {
    env: withServers,
    stdio: "inherit",
  });
  onTestFinished(() => end(nginx));
  return readFileSync(desk.path("fullchain.pem"));
}

test("behind the shipped nginx site a player gets TLS and a stream, and metrics need their token", async () => {
  const port = await freePort();
  const url = `https://127.0.0.1:${port}`;
  const environment = { LABYRINTH_METRICS_TOKEN: "for the host" };
  const server = await forThisTest(Server.startWith({ environment }, "--public-url", url, ...yard()));
  const ca = await behindNginx(server, port);
  const statusOf = (path: string, headers = {}) =>
    new Promise((done, fail) =>
      get(url + path, { ca, headers }, (got) => done(got.resume().statusCode)).on("error", fail),
    );

  await expect.poll(() => statusOf("/healthz")).toBe(200);
  expect(await statusOf("/metrics")).toBe(401);
  expect(await statusOf("/metrics", { authorization: "Bearer a guess" })).toBe(401);
  expect(await statusOf("/metrics", { authorization: "Bearer for the host" })).toBe(200);

  const headers = { authorization: `Bearer ${await server.createAccount("Wren")}` };
  const socket = new WebSocket(`${url}/api/v1/stream`, { ca, headers });
  expect(JSON.parse((await once(socket, "message"))[0]).name).toBe("Wren");
  socket.close();
});

test("behind a trusted proxy each client has limits of their own", async () => {
  const server = await forThisTest(Server.startWithLimits("--trusted-proxy", "127.0.0.1", ...yard()));
  const signUpFrom = async (chain: string) => {
    const asking = { method: "POST", headers: { "x-forwarded-for": chain }, body: '{"name": ""}' };
    return (await fetch(`${server.url}/api/v1/accounts`, asking)).status;
  };
  let tries = 0;
  // What the client itself puts at the head of the list changes nothing.
  while (tries < 400 && (await signUpFrom(`198.51.100.${tries % 250}, 192.0.2.1`)) !== 429) tries++;
  expect(tries).toBeGreaterThanOrEqual(300);
  expect(tries).toBeLessThan(400);
  expect(await signUpFrom("192.0.2.2")).toBe(400);
});

test("a connection too many is told so, and one address has at most 500 streams", async () => {
  const small = await serveYard("--max-connections", "1");
  const idler = connect(Number(new URL(small.url).port), "127.0.0.1");
  await once(idler, "connect");
  expect((await (await fetch(`${small.url}/healthz`)).json()).error.code).toBe("too_many_connections");
  idler.destroy();

  const server = await forThisTest(Server.startWithLimits(...yard()));
  const streams = await Promise.all(Array.from({ length: 501 }, () => Stream.dial(server)));
  const errors = () => streams.flatMap((stream) => stream.all("error").map(({ error }) => error.code));
  await expect.poll(errors).toEqual(["too_many_streams"]);
});

test("a stream ends with its token, when newer ones push that out", async () => {
  const server = await serveYard();
  const account = { name: "Wren", password: "open sesame" };
  const stream = await Stream.open(server, await server.createAccount(account.name, account));
  for (let tokens = 1; tokens < 16; tokens++) await server.post("/api/v1/sessions", account);
  expect((await stream.command("look")).ok).toBe(true);
  await server.post("/api/v1/sessions", account);
  expect((await stream.first("error")).error.code).toBe("unauthorized");
});

test("a JSON log is one object a line, from start to stop", async () => {
  const server = await serveYard("--log-format", "json");
  await server.createAccount("Wren");
  expect(await server.stop()).toBe(0);
  const entries = server.stderr
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  const events = entries.map(({ event }) => event).filter((event) => event !== "no_page");
  expect(events).toEqual(["opened", "joined", "stopping", "stopped"]);
  expect(entries).toContainEqual(
    expect.objectContaining({ level: "info", moderator: false, message: "Someone joined" }),
  );
});

test.each([
  [["--nats", "nats://127.0.0.1:1"], "needs --world postgres"],
  [["--trusted-proxy", "nginx"], "must be like 10.0.0.5"],
  [["--backup-every", "1h"], "name a folder"],
  [["--backups", "/dev/null/backups"], "cannot be written"],
  [["--log-format", "xml"], "text or json"],
])("%j is refused before a world is made", (flags, complaint) => {
  const desk = new Desk();
  const { status, stderr } = desk.run("serve", "--listen", "127.0.0.1:0", "--world", "a.world", ...flags);
  expect([status, desk.contents()]).toEqual([1, {}]);
  expect(stderr).toContain(complaint);
});

test("the shell completes commands and flags", () => {
  const complete = (...words: string[]) => {
    // biome-ignore-start lint/suspicious/noTemplateCurlyInString: it is for the shell
    const script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _labyrinth; echo ${COMPREPLY[*]}';
    // biome-ignore-end lint/suspicious/noTemplateCurlyInString: it is for the shell
    return new Desk()
      .execute("bash", ["-c", script, resolve("packaging/completion.bash"), program, ...words])
      .stdout.trim();
  };
  expect(complete("wo")).toBe("world");
  expect(complete("world", "")).toBe("check backup restore export import");
  expect(complete("serve", "--world", "a", "--backup-")).toBe("--backup-every");
  expect(complete("serve", "--world", "")).toBe("");
});
