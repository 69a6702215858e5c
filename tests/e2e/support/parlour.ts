import { type Desk, repliesIn } from "./program";
import { Terminal, type TerminalOptions } from "./terminal";
import { worldOf } from "./theatre";

/** The arguments for a world of one drawn room with a scene in it, and a second room to the north. */
export function parlour(more: Record<string, object[]> = {}): string[] {
  return worldOf({
    ...more,
    venues: [
      {
        id: "parlour",
        name: "The Parlour",
        description: "A clock ticks.",
        tags: ["start"],
        doors: 0,
        exits: [{ to: "pantry", name: "the baize door" }],
        layout: {
          rows: ["####1####", "#.......#", "#.......#", "#...@...#", "#.......#", "#.......#", "#########"],
          key: { "#": "panelling", ".": "boards" },
        },
      },
      { id: "pantry", name: "The Pantry", description: "Jam, mostly.", default: true },
    ],
    blocks: [
      { id: "panelling", name: "panelling", shape: "wall", glyph: "#" },
      { id: "boards", name: "boards", description: "One of them creaks.", shape: "ground", glyph: "." },
    ],
    scenes: [
      {
        name: "A Caller",
        type: "private",
        venue: "parlour",
        content:
          "Someone knocks.\n* [Hide] -> END\n* [Answer] It is the piano tuner.\n** [Let her in] She finds no piano. -> END",
      },
    ],
  });
}

/** The parlour with a slow foe in it, which gives warning of a blow that can be stepped away from. */
export function hauntedParlour(): string[] {
  const crush = { name: "Crush", verb: "crush", reach: 12, damage: 12, windup: 1 };
  const looks = { name: "golem", glyph: "G", color: "#c8b89a", venues: ["parlour"] };
  return parlour({
    creatures: [
      {
        ...looks,
        health: 9,
        quirks: ["keen"],
        attack: { damage: 1 },
        specials: [{ ...crush, cooldown: 99 }],
      },
    ],
  });
}

/** Wren, just woken in the parlour of a local world. */
export async function inParlour(desk: Desk, options?: TerminalOptions, ...args: string[]): Promise<Terminal> {
  const terminal = new Terminal(
    desk,
    ["--world", "game.world", "--name", "Wren", "--seed", "1", ...parlour(), ...args],
    options,
  );
  await terminal.sees("A clock ticks.");
  return terminal;
}

/** Where the stored world has Wren. */
export function storedPosition(desk: Desk): { x: number; y: number } {
  const { stdout, stderr } = desk.script(["Wren: venue"], "--world", "game.world");
  if (!stdout) throw new Error(stderr);
  return repliesIn(stdout)[0]?.data.position;
}

/** The agent's cell in the parlour, read off the map from its corner. */
export function shownPosition(terminal: Terminal): { x: number; y: number } | undefined {
  const rows = terminal.text().split("\n");
  const top = rows.findIndex((row) => row.includes("########+"));
  const left = rows[top]?.indexOf("#") ?? 0;
  const y = rows.findIndex((row, at) => at > top && row.includes("@", left));
  return top < 0 || y < 0 ? undefined : { x: ((rows[y]?.indexOf("@", left) ?? 0) - left) / 2, y: y - top };
}
