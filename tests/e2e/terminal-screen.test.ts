import { expect, test } from "vitest";
import { inParlour, shownPosition, storedPosition } from "./support/parlour";
import { Desk } from "./support/program";
import { Terminal } from "./support/terminal";

async function standsAt(terminal: Terminal, x: number, y: number): Promise<void> {
  await expect.poll(() => shownPosition(terminal)).toEqual({ x, y });
}

test("a scene is played, left open by quitting, and continued from the menu", async () => {
  const desk = new Desk();
  const first = await inParlour(desk);
  first.press("s");
  await first.sees(/Someone knocks[\s\S]*1 {2}Hide[\s\S]*2 {2}Answer/);
  first.press("Down", "Enter");
  await first.sees("It is the piano tuner.");
  first.press("Q");
  await first.expectRestored();

  const second = new Terminal(desk, []);
  await second.sees("Continue: Wren in blank");
  second.press("Enter");
  await second.sees("1  Let her in");
  second.click(second.find("Let her in"));
  await second.sees("She finds no piano.");
});

test("Space lists every action, even those that the reply held back", async () => {
  const terminal = new Terminal(new Desk(), ["--world", "game.world", "--name", "Wren", "--seed", "1"]);
  await terminal.sees("1 Browse");
  terminal.press(":");
  terminal.enter("home");
  await terminal.sees("More…");
  await terminal.seesNo("Your journal");
  terminal.press("Space");
  await terminal.sees(/What next[\s\S]*Your journal/);
});

test("arrows, vi keys, the numpad and the mouse all move", async () => {
  const terminal = await inParlour(new Desk());
  for (const [key, x, y] of [
    ["Right", 5, 3],
    ["b", 4, 4],
    ["KP7", 3, 3],
    ["PPage", 4, 2],
    ["H", 1, 2],
  ] as const) {
    terminal.press(key);
    await standsAt(terminal, x, y);
  }
  terminal.press("Left");
  await terminal.sees("In your way: panelling.");

  const corner = terminal.find("########+");
  const cell = { x: corner.x + 2 * 6, y: corner.y + 4 };
  terminal.click(cell, "right");
  await terminal.sees("One of them creaks.");
  terminal.press("Enter");
  await standsAt(terminal, 6, 4);
  terminal.click(terminal.find("+ ########"));
  await terminal.sees("Jam, mostly.");
});

test("the command line completes, takes a paste and remembers across runs", async () => {
  const desk = new Desk();
  const first = await inParlour(desk);
  first.type(":ste\tsouthe\t");
  await first.sees("› step southeast");
  first.press("Enter");
  await standsAt(first, 5, 4);
  first.paste("say Quite 漢字 so");
  await first.sees("› say Quite 漢字 so");
  first.press("Enter");
  await first.sees("You say, “Quite 漢字 so”");
  first.press("Q");
  await first.exitStatus();

  const second = await inParlour(desk);
  second.press(":", "Up", "Up", "Enter");
  await standsAt(second, 6, 5);
});

test("keys can be rebound, and a slip in their file is explained", async () => {
  const desk = new Desk();
  desk.write("config/labyrinth/keys.toml", 'e = "step east"\nF2 = "say Boo"\nl = ""\n');
  const terminal = await inParlour(desk);
  terminal.press("l", "e", "F2");
  await terminal.sees("You say, “Boo”");
  await standsAt(terminal, 5, 3);
  terminal.press("?");
  await terminal.sees(/h @ e[\s\S]*f2 +say Boo/);

  desk.write("slip.toml", '\nq = "@quitt"\n');
  const { status, stderr } = desk.run("play", "--keys", "slip.toml");
  expect([status, stderr]).toEqual([
    1,
    'slip.toml:2: the client has no command "@quitt". Did you mean "@quit"?\n',
  ]);
});

test("the screen follows the window's size", async () => {
  const terminal = await inParlour(new Desk());
  terminal.resize(160, 50);
  await terminal.sees("What next");
  await expect.poll(() => terminal.find("? help").y).toBe(49);
  terminal.resize(40, 10);
  await terminal.sees("Labyrinth needs a window");
  terminal.resize(80, 24);
  await standsAt(terminal, 4, 3);
  await expect.poll(() => terminal.find("? help").y).toBe(23);
});

test.each([
  ["256 colours", {}, /\[[34]8;5;/, /\[3[0-7]m/],
  ["8 colours", { TERM: "screen" }, /\[33m/, /[34]8;5;/],
  ["NO_COLOR", { NO_COLOR: "1" }, /[[;]7m/, /[[;][349][0-8][;m]/],
  [
    "a VT100 without Unicode",
    { TERM: "vt100", LC_ALL: "C" },
    /- The Parlour -/,
    /[\u0080-\uffff]|\[[34][0-8]m/,
  ],
])("it shows the room in %s", async (_name, env, wanted, unwanted) => {
  const terminal = await inParlour(new Desk(), { env });
  terminal.press("j");
  await standsAt(terminal, 4, 4);
  expect(terminal.styledText() + terminal.text()).toMatch(wanted);
  expect(terminal.styledText()).not.toMatch(unwanted);
});

test.each([
  ["Ctrl-C", (terminal: Terminal) => terminal.press("C-c"), 0],
  ["SIGHUP", (terminal: Terminal) => process.kill(terminal.pid, "SIGHUP"), 0],
  ["SIGTERM", (terminal: Terminal) => process.kill(terminal.pid, "SIGTERM"), 0],
  ["a segmentation fault", (terminal: Terminal) => process.kill(terminal.pid, "SIGSEGV"), 139],
  ["an abort", (terminal: Terminal) => process.kill(terminal.pid, "SIGABRT"), 134],
])("%s restores the terminal and loses no turn", async (_name, interrupt, status) => {
  const desk = new Desk();
  const terminal = await inParlour(desk);
  terminal.press("l", "l", "j");
  await standsAt(terminal, 6, 4);
  expect(terminal.state("#{alternate_on}#{mouse_any_flag}#{keypad_flag}#{cursor_flag}")).toBe("1110");
  interrupt(terminal);
  await terminal.expectRestored();
  expect(await terminal.exitStatus()).toBe(status);
  expect(storedPosition(desk)).toMatchObject({ x: 6, y: 4 });
});

test("closing the window ends the game and loses no turn", async () => {
  const desk = new Desk();
  const terminal = await inParlour(desk);
  terminal.press("h");
  await standsAt(terminal, 3, 3);
  await terminal.hangUp();
  expect(storedPosition(desk)).toMatchObject({ x: 3, y: 3 });
});

test("what cannot be played is explained on a restored terminal", async () => {
  const desk = new Desk();
  expect(desk.run("play")).toMatchObject({ status: 1, stderr: expect.stringContaining("--plain") });
  const dumb = new Terminal(desk, [], { env: { TERM: "dumb" } });
  await dumb.sees('of the kind "dumb"');
  await dumb.expectRestored();
  const lost = new Terminal(desk, ["--distribution", "cofeebreak"]);
  await lost.expectRestored();
  expect(await lost.exitStatus()).toBe(1);
  await lost.sees("cofeebreak");
});
