import { type ChildProcess, execFile, execFileSync, spawn, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";
import { Desk, end } from "./program";

const installed = resolve("build/kubo");
const runs = (command: string) => spawnSync(command, ["--version"]).status === 0;
const findKubo = () => ["ipfs", `${installed}/bin/ipfs`].find(runs);

export const canRunKubo = findKubo() !== undefined || runs("micromamba");

/** A real kubo node that is offline, has no peers and listens on loopback alone. */
export class Kubo {
  /** Of its HTTP API. */
  url = "";
  private readonly repository = new Desk().path("ipfs");
  private readonly environment = { ...process.env, IPFS_PATH: this.repository, IPFS_TELEMETRY: "off" };
  private daemon?: ChildProcess;

  private constructor(private readonly program: string) {}

  static async start(): Promise<Kubo> {
    if (!findKubo())
      await promisify(execFile)("micromamba", [
        "create",
        "-qy",
        "-p",
        installed,
        "-c",
        "conda-forge",
        "kubo",
      ]);
    const kubo = new Kubo(findKubo() ?? "ipfs");
    onTestFinished(() => kubo.stop());
    kubo.run("init", "--profile=test");
    const { Bootstrap, Addresses } = JSON.parse(readFileSync(`${kubo.repository}/config`, "utf8"));
    expect(Bootstrap).toEqual([]);
    for (const address of [Addresses.Swarm, Addresses.API, Addresses.Gateway].flat())
      expect(address).toBe("/ip4/127.0.0.1/tcp/0");
    await kubo.resume();
    return kubo;
  }

  /** Starts the daemon, on the port that it had before if it had one. */
  async resume(): Promise<void> {
    if (this.url) this.run("config", "Addresses.API", `/ip4/127.0.0.1/tcp/${new URL(this.url).port}`);
    this.daemon = spawn(this.program, ["daemon", "--offline"], { env: this.environment, stdio: "ignore" });
    const apiFile = `${this.repository}/api`;
    await expect.poll(() => existsSync(apiFile)).toBe(true);
    this.url = `http://127.0.0.1:${readFileSync(apiFile, "utf8").trim().split("/").at(-1)}`;
  }

  async stop(): Promise<void> {
    await end(this.daemon);
  }

  call(path: string): Promise<Response> {
    return fetch(`${this.url}/api/v0/${path}`, { method: "POST" });
  }

  async pins(): Promise<string> {
    return (await this.call("pin/ls")).text();
  }

  private run(...args: string[]): void {
    execFileSync(this.program, ["--offline", ...args], { env: this.environment });
  }
}
