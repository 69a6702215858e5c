import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { Desk, end } from "./support/program";

const buildLimitMs = 1_200_000;

test(
  "./play builds if it must, prints an address, and serves the official world there",
  async () => {
    const desk = new Desk();
    const play = spawn(resolve("play"), ["serve", "--listen", "127.0.0.1:0"], {
      cwd: desk.folder,
      env: { ...process.env, XDG_DATA_HOME: desk.path("data") },
      stdio: ["ignore", "pipe", "ignore"],
    });
    const exited = once(play, "exit");
    onTestFinished(() => end(play, "SIGKILL"));

    const firstLine = await createInterface(play.stdout)[Symbol.asyncIterator]().next();
    const address = /http:\/\/127\.0\.0\.1:\d+/.exec(firstLine.value ?? "")?.[0];
    expect(address).toBeDefined();
    expect(await (await fetch(`${address}/`)).text()).toContain("<title>Labyrinth");

    play.kill("SIGINT");
    expect(await exited).toEqual([0, null]);
    expect(existsSync(desk.path("data/labyrinth/official.world"))).toBe(true);
  },
  buildLimitMs,
);
