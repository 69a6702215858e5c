import { type ChildProcess, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import { binary, type Reply } from "./server";

export const program = resolve(binary);

/** Stops a program and waits for it, so that it writes nothing into a folder that is being removed. */
export async function end(
  child: ChildProcess | undefined,
  signal: NodeJS.Signals = "SIGTERM",
): Promise<void> {
  if (child?.kill(signal)) await once(child, "exit");
}

/** A temporary folder for the present test, in which programs run and keep their data. */
export class Desk {
  readonly folder = mkdtempSync(join(tmpdir(), "labyrinth-"));

  constructor() {
    onTestFinished(() => rmSync(this.folder, { recursive: true, force: true }));
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  write(name: string, content: string | Buffer): void {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
  }

  /** A hash of every file, to show that nothing changed and nothing was left behind. */
  contents(): Record<string, string> {
    const names = readdirSync(this.folder, { recursive: true, encoding: "utf8" });
    const hash = (path: string) => createHash("sha256").update(readFileSync(path)).digest("hex");
    return Object.fromEntries(
      names.map((name) => [name, statSync(this.path(name)).isFile() ? hash(this.path(name)) : ""]),
    );
  }

  execute(command: string, args: string[], input = "") {
    const { status, stdout, stderr, error } = spawnSync(command, args, {
      cwd: this.folder,
      env: { ...process.env, XDG_DATA_HOME: this.path("data") },
      input,
      encoding: "utf8",
      timeout: 100_000,
      maxBuffer: 64 << 20,
    });
    if (error) throw error;
    return { status, stdout, stderr };
  }

  run(...args: string[]) {
    return this.execute(program, args);
  }

  script(lines: string[], ...args: string[]) {
    return this.execute(program, ["script", ...args], lines.join("\n"));
  }
}

export function repliesIn(output: string): Reply[] {
  return output
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}
