import { expect, test } from "vitest";
import { hauntedParlour } from "./support/parlour";
import { Desk, program } from "./support/program";
import { Terminal } from "./support/terminal";

const wren = ["--world", "game.world", "--name", "Wren", "--seed", "1"];
const coffeebreak = [...wren, "--distribution", "coffeebreak"];

test("a fight on the full screen: a blow is foretold, marked and dodged, and the foe felled", async () => {
  const terminal = new Terminal(new Desk(), [...wren, ...hauntedParlour()]);
  await terminal.sees(/In view[\s\S]*G +golem/);
  terminal.press(".");
  await terminal.sees(/about to use Crush[\s\S]*G!/);
  const onRed = /48;5;(52|88|124)m[^ ]*@/;
  expect(terminal.styledText()).not.toMatch(onRed);
  terminal.press(".");
  await terminal.sees("winding up Crush");
  await expect.poll(() => terminal.styledText()).toMatch(onRed);
  terminal.press("l");
  await terminal.sees(/Health +36\/36[\s\S]*crushes the empty air/);
  terminal.press("f");
  await terminal.sees("The golem falls.");
  await terminal.seesNo(/G +golem/);
});

test("a fight in plain text can be played without a map", async () => {
  const terminal = new Terminal(new Desk(), [...wren, "--plain", ...hauntedParlour()], {
    columns: 160,
    rows: 80,
  });
  await terminal.sees(/Golem, foe 1: .*Unhurt/);
  terminal.enter("wait");
  terminal.enter("wait");
  await terminal.sees(/winding up Crush: .+\.\nA blow is about to fall where you stand! Safe steps: north,/);
  terminal.enter("n");
  await terminal.sees("The golem crushes the empty air.");
  terminal.enter("fight");
  await terminal.sees("The golem falls.");
});

test("a digit shifts on the full screen, and the climb is continued in that timeline", async () => {
  const desk = new Desk();
  const first = new Terminal(desk, coffeebreak);
  await first.sees("1 Climb");
  first.press("Enter");
  await first.sees(
    /Depth 1\/5 · Turn 0[\s\S]*Core[\s\S]*Level 1[\s\S]*Alert[\s\S]*The Working Day.*\n \[1\] +2/,
  );
  first.press("2");
  await first.sees(/Turn 1[\s\S]*\n +1[! ]+\[2\]/);
  await first.seesNo("─ The Working Day");
  first.press("Q");
  await first.expectRestored();

  const second = new Terminal(desk, [], { columns: 160, rows: 50 });
  await second.sees("Continue: Wren in coffeebreak");
  second.press("Enter");
  await second.sees(/Turn 1[\s\S]*\[2\]/);
  const { x, y } = second.find("[2]");
  second.click({ x: x - 3, y });
  await second.sees(/Turn 2[\s\S]*\[1\]/);
  second.press("m");
  await second.sees(/The route[\s\S]*5 +○ \?\?\?[\s\S]*1 +@ /);
});

test("a reply too long for a climb's log says so, and can be read whole", async () => {
  const terminal = new Terminal(new Desk(), coffeebreak, { columns: 60, rows: 20 });
  await terminal.sees("1 Climb");
  terminal.press("Enter");
  await terminal.sees("p shows how this began");
  terminal.press("p");
  await terminal.sees("Materials, depth 1");
  terminal.press("Escape");
  await terminal.seesNo("Esc closes");
  terminal.press(".");
  await terminal.seesNo("shows how this began");
});

test("plain text reads the watch, and shifts", async () => {
  const terminal = new Terminal(new Desk(), [...coffeebreak, "--plain"], { rows: 80 });
  await terminal.sees("1. Climb");
  terminal.enter("1");
  await terminal.sees("Timeline 1. You can shift to 2");
  terminal.enter("shift 2");
  await terminal.sees(/You slip into timeline 2[\s\S]*Timeline 2\. You can shift to 1/);
});

test("Enter alone plays coffeebreak to an end, and no creature is told of twice", () => {
  const desk = new Desk();
  const { status, stdout } = desk.execute(program, ["play", "--plain", ...coffeebreak], "\n".repeat(300));
  expect(status).toBe(0);
  expect(stdout).toMatch(/, foe \d+: [\s\S]*Score: \d+[\s\S]*Climb again/);
  expect(stdout).not.toMatch(/^An? [\w -]+, \d+ cells \w+, is .*\n(Core|Timeline|.*, foe \d)/m);
});
