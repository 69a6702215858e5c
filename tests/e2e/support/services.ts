import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { createInterface } from "node:readline";
import { expect, onTestFinished } from "vitest";
import { end } from "./program";

/** Debian puts servers in `/usr/sbin`, which is not on a user's path. */
export const withServers = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** A real PostgreSQL for the present test. */
export async function startPostgres() {
  const child = spawn("scripts/scratch-postgres", { stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(child, "close");
  onTestFinished(async () => {
    child.stdin.end();
    await closed;
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const url: string = (await lines.next()).value;
  expect(url).toMatch(/^postgres:/);
  const order = async (word: string) => {
    child.stdin.write(`${word}\n`);
    expect((await lines.next()).value).toBe(word);
  };
  return { url, crash: () => order("stop"), start: () => order("start") };
}

/** A real NATS server for the present test. */
export async function startNats() {
  const port = await freePort();
  let child: ChildProcess | undefined;
  const start = async () => {
    let log = "";
    child = spawn("nats-server", ["--addr", "127.0.0.1", "--port", `${port}`], { env: withServers });
    child.stderr?.on("data", (text) => {
      log += text;
    });
    await expect.poll(() => log).toContain("Server is ready");
  };
  const crash = () => end(child, "SIGKILL");
  onTestFinished(crash);
  await start();
  return { url: `nats://127.0.0.1:${port}`, crash, start };
}
