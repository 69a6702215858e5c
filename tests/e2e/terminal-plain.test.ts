import { expect, test } from "vitest";
import { inParlour, parlour } from "./support/parlour";
import { Desk, program } from "./support/program";
import { Terminal } from "./support/terminal";

test("plain text describes a place, plays a scene, quits and continues, with no escape code", async () => {
  const desk = new Desk();
  const first = await inParlour(desk, { rows: 80 }, "--plain");
  first.enter("se");
  await first.sees("Open all round.");
  first.enter("around");
  await first.sees(/East: 2 clear, then panelling\.[\s\S]*1\. The baize door, door 1: 4 north and 1 west\./);
  first.enter("browse");
  await first.sees(/Someone knocks\.\n1\. Hide\n2\. Answer/);
  first.enter("7");
  await first.sees("Type a number from 1 to 3.");
  first.enter("2");
  await first.sees("1. Let her in");
  first.enter("quit");
  await first.expectRestored();

  const second = new Terminal(desk, ["--plain"], { env: { TERM: "dumb" } });
  await second.sees("1. Continue: Wren in blank");
  second.enter("1");
  await second.sees("1. Let her in");
  second.enter("");
  await second.sees("She finds no piano.");
  second.press("C-c");
  await second.expectRestored();
  for (const terminal of [first, second]) {
    expect((await terminal.bytesThrough("piano")).replaceAll("\r\n", "")).not.toMatch(/\p{Cc}/u);
  }
});

test("plain text can be piped, and ends with its input", () => {
  const args = ["play", "--plain", "--world", "game.world", ...parlour()];
  const { status, stdout } = new Desk().execute(program, args, `${"x".repeat(40)}\r\nWren\r\naround\r\n1`);
  expect(status).toBe(0);
  expect(stdout).toMatch(/What shall we call you\?[\s\S]*32[\s\S]*A clock ticks\.[\s\S]*Jam, mostly\./);
});
