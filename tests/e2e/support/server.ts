import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { patienceMs } from "./patience";

export const binary = process.env.LABYRINTH_BIN ?? "build/release/labyrinth";

export interface Reply {
  ok: boolean;
  title?: string;
  text: string[];
  actions: { label: string; line: string; at?: string }[];
  // biome-ignore lint/suspicious/noExplicitAny: each verb has its own data, which a test asserts on directly
  data: any;
  error?: { code: string; message: string };
}

export type Command = string | { id?: string; line?: string; verb?: string; args?: object; at?: string };

export interface Setting {
  environment?: Record<string, string>;
  /** A file or a database's URL. */
  world?: string;
  /** A command that runs the program in its own place, such as `nsenter`. */
  launcher?: string[];
}

/** A real `labyrinth serve` on a free loopback port, with a seeded world in a temporary folder of its own. */
export class Server {
  readonly folder = mkdtempSync(join(tmpdir(), "labyrinth-"));
  readonly world: string;
  /** Such as `http://127.0.0.1:40123`. */
  url = "";
  /** What the present process has printed. */
  stdout = "";
  stderr = "";
  /** False only once all that it printed has been read. */
  running = false;
  private child?: ChildProcess;

  private constructor(
    private readonly args: string[],
    private readonly setting: Setting,
  ) {
    this.world = setting.world ?? join(this.folder, "test.world");
  }

  static start(...args: string[]): Promise<Server> {
    return Server.startWithLimits("--no-rate-limits", ...args);
  }

  static startWithLimits(...args: string[]): Promise<Server> {
    return Server.startIn({}, ...args);
  }

  static startIn(environment: Record<string, string>, ...args: string[]): Promise<Server> {
    return Server.startWith({ environment }, ...args);
  }

  static async startWith(setting: Setting, ...args: string[]): Promise<Server> {
    const server = new Server(args, setting);
    try {
      await server.launch("127.0.0.1:0");
    } catch (error) {
      await server.dispose();
      throw error;
    }
    return server;
  }

  /** Asks the server to shut down, and gives its exit status. */
  stop(): Promise<number | null> {
    return this.signal("SIGTERM");
  }

  /** `kill -9`. */
  async kill(): Promise<void> {
    await this.signal("SIGKILL");
  }

  /** Serves the same world on the same port again, stopping first if need be. */
  async restart(...moreArgs: string[]): Promise<void> {
    await this.stop();
    this.args.push(...moreArgs);
    await this.launch(new URL(this.url).host);
  }

  /** Ends the server and deletes its world. */
  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** The code in the one-time link by which the host becomes a moderator. */
  async claimCode(): Promise<string> {
    return this.awaitOutput(/#claim=([\w-]+)[&\s]/);
  }

  post(path: string, body: unknown, token?: string): Promise<Response> {
    return fetch(this.url + path, {
      method: "POST",
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
    });
  }

  /** Makes an account and gives its token. */
  async createAccount(name: string, extra: { password?: string; claim?: string } = {}): Promise<string> {
    const response = await this.post("/api/v1/accounts", { name, ...extra });
    return (await bodyOf<{ token: string }>(response, 201)).token;
  }

  async command(token: string, command: Command): Promise<Reply> {
    const body = typeof command === "string" ? { line: command } : command;
    return bodyOf<Reply>(await this.post("/api/v1/commands", body, token), 200);
  }

  /** The words that run the program where this server runs. */
  commandLine(...args: string[]): string[] {
    return [...(this.setting.launcher ?? []), resolve(binary), ...args];
  }

  async metric(name: string): Promise<number> {
    const text = await (await fetch(`${this.url}/metrics`)).text();
    return Number(new RegExp(`^labyrinth_${name} (.+)$`, "m").exec(text)?.[1]);
  }

  private async launch(listen: string): Promise<void> {
    const seed = this.args.includes("--seed") ? [] : ["--seed", "1"];
    const args = ["serve", "--listen", listen, "--world", this.world, ...seed, ...this.args];
    this.stdout = "";
    this.stderr = "";
    const [command = binary, ...words] = this.commandLine(...args);
    this.child = spawn(command, words, {
      env: { ...process.env, ...this.setting.environment },
      stdio: ["ignore", "pipe", "pipe"],
    });
    this.running = true;
    this.child.on("close", () => {
      this.running = false;
    });
    this.child.stdout?.setEncoding("utf8").on("data", (text) => {
      this.stdout += text;
    });
    this.child.stderr?.setEncoding("utf8").on("data", (text) => {
      this.stderr += text;
    });
    this.child.on("error", (error) => {
      this.stderr += error.message;
    });
    this.url = await this.awaitOutput(/(http:\/\/[\w.]+:\d+)\D/);
  }

  private async awaitOutput(pattern: RegExp): Promise<string> {
    const deadline = Date.now() + patienceMs;
    do {
      await new Promise((resolve) => setTimeout(resolve, 20));
      const found = pattern.exec(this.stdout)?.[1];
      if (found) return found;
    } while (this.running && Date.now() < deadline);
    throw new Error(`${binary} never printed ${pattern}:\n${this.stdout}${this.stderr}`);
  }

  private async signal(signal: NodeJS.Signals): Promise<number | null> {
    const child = this.child;
    if (!child || !this.running) return child?.exitCode ?? null;
    return new Promise((resolve) => {
      child.once("close", resolve);
      child.kill(signal);
    });
  }
}

async function bodyOf<Body>(response: Response, expectedStatus: number): Promise<Body> {
  if (response.status !== expectedStatus) {
    throw new Error(`${response.url} answered ${response.status}: ${await response.text()}`);
  }
  return (await response.json()) as Body;
}
