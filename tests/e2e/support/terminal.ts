import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { expect, onTestFinished, vi } from "vitest";
import { patienceMs } from "./patience";
import { type Desk, program } from "./program";

export interface TerminalOptions {
  columns?: number;
  rows?: number;
  env?: Record<string, string>;
}

function quoted(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/** `labyrinth play` in a real terminal: a tmux server of its own, which lasts for the present test. */
export class Terminal {
  private static count = 0;
  private readonly name = `terminal-${Terminal.count++}`;

  constructor(
    private readonly desk: Desk,
    args: string[],
    { columns = 80, rows = 24, env = {} }: TerminalOptions = {},
  ) {
    const settings = {
      TERM: "tmux-256color",
      LC_ALL: "C.UTF-8",
      NO_COLOR: "",
      XDG_DATA_HOME: desk.path("data"),
      XDG_CONFIG_HOME: desk.path("config"),
      ...env,
    };
    const command = [
      "env",
      ...Object.entries(settings).map((pair) => pair.join("=")),
      program,
      "play",
      ...args,
    ];
    const file = (kind: string) => quoted(this.file(kind));
    // The shell outlives the game, to tell how it ended and in what state it left the terminal.
    desk.write(
      `${this.name}.sh`,
      `trap : INT; ulimit -c 0; stty -g >${file("before")}
       sh -c 'echo $$ >"$0"; exec "$@"' ${file("pid")} ${command.map(quoted).join(" ")}
       status=$?; stty -g >${file("after")}; echo $status >${file("status")}; exec cat`,
    );
    const size = ["-x", `${columns}`, "-y", `${rows}`];
    this.tmux(
      ...["new-session", "-d", ...size, "-c", desk.folder, "sh", this.file("sh"), ";"],
      ...["pipe-pane", `cat >${file("bytes")}`],
    );
    onTestFinished(() => this.hangUp());
  }

  get pid(): number {
    return Number(this.read("pid"));
  }

  /** What is on the screen. */
  text(): string {
    return this.tmux("capture-pane", "-p");
  }

  /** The same with the codes for its colours. */
  styledText(): string {
    return this.tmux("capture-pane", "-p", "-e", "-N");
  }

  /** Every byte that the terminal has been sent, once some text is among them. */
  async bytesThrough(text: string): Promise<string> {
    await expect.poll(() => this.read("bytes")).toContain(text);
    return this.read("bytes");
  }

  async sees(wanted: string | RegExp): Promise<void> {
    await expect.poll(() => this.text()).toMatch(wanted);
  }

  async seesNo(unwanted: string | RegExp): Promise<void> {
    await expect.poll(() => this.text()).not.toMatch(unwanted);
  }

  /** Keys by tmux's names, such as `Enter`, `Up`, `KP8` or `C-c`. */
  press(...keys: string[]): void {
    this.tmux("send-keys", "--", ...keys.map((key) => (key === ";" ? "\\;" : key)));
  }

  type(text: string): void {
    this.tmux("send-keys", "-l", "--", text);
  }

  paste(text: string): void {
    this.tmux("set-buffer", text, ";", "paste-buffer", "-p");
  }

  /** Types a line, and Enter. */
  enter(line: string): void {
    this.type(`${line}\r`);
  }

  /** Where some text first stands, from 0, on a row with no wide characters. */
  find(text: string): { x: number; y: number } {
    const rows = this.text().split("\n");
    const y = rows.findIndex((row) => row.includes(text));
    if (y < 0) throw new Error(`"${text}" is not on the screen:\n${rows.join("\n")}`);
    return { x: rows[y]?.indexOf(text) ?? 0, y };
  }

  click({ x, y }: { x: number; y: number }, button: "left" | "right" = "left"): void {
    const report = `\x1b[<${button === "left" ? 0 : 2};${x + 1};${y + 1}`;
    this.type(`${report}M${report}m`);
  }

  resize(columns: number, rows: number): void {
    this.tmux("resize-window", "-x", `${columns}`, "-y", `${rows}`);
  }

  /** One of tmux's formats, such as `#{pane_title}`. */
  state(format: string): string {
    return this.tmux("display-message", "-p", format).trimEnd();
  }

  async exitStatus(): Promise<number> {
    await expect.poll(() => this.read("status")).toMatch(/\d\n/);
    return Number(this.read("status"));
  }

  /** Waits for the game to end, and checks that the terminal is as it found it. */
  async expectRestored(): Promise<void> {
    await this.exitStatus();
    expect(this.read("after")).toBe(this.read("before"));
    const modes =
      "alternate #{alternate_on}, mouse #{mouse_any_flag}, keypad #{keypad_flag}, cursor #{cursor_flag}";
    await expect.poll(() => this.state(modes)).toBe("alternate 0, mouse 0, keypad 0, cursor 1");
  }

  /** Closes the terminal, as when a window is shut or a line drops, and waits for the game to save and end. */
  async hangUp(): Promise<void> {
    spawnSync("tmux", ["-S", this.file("socket"), "kill-server"]);
    // A process that has ended has no program, even before it is reaped.
    await vi.waitUntil(() => !existsSync(`/proc/${this.pid}/exe`), patienceMs);
  }

  private file(kind: string): string {
    return this.desk.path(`${this.name}.${kind}`);
  }

  private read(kind: string): string {
    return existsSync(this.file(kind)) ? readFileSync(this.file(kind), "utf8") : "";
  }

  private tmux(...args: string[]): string {
    return execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", this.file("socket"), ...args], {
      encoding: "utf8",
    });
  }
}
