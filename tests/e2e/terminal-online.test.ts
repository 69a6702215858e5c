import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { parlour } from "./support/parlour";
import { Desk } from "./support/program";
import { Relay } from "./support/relay";
import { Server } from "./support/server";
import { Terminal } from "./support/terminal";
import { useTheatres } from "./support/theatre";
import { carried, forThisTest, serveYard } from "./support/yard";

const open = useTheatres();
const password = "correct horse";

async function signIn(desk: Desk, url: string, ...args: string[]): Promise<Terminal> {
  const terminal = new Terminal(desk, ["--server", url, ...args], { columns: 100 });
  await terminal.sees("I have a name and password");
  terminal.type(args.includes("--plain") ? "2\r" : "2");
  terminal.enter("Wren");
  // In plain text the echo is off only once the prompt is shown.
  await terminal.sees(args.includes("--plain") ? /Your password.*\n>/ : "Your password");
  terminal.enter(password);
  await terminal.sees("Browse");
  expect(await terminal.bytesThrough("Browse")).not.toContain("horse");
  return terminal;
}

test("a terminal player and a browser player meet in one venue", async () => {
  const { server, join } = await open(...parlour());
  const odile = await join("Odile");
  const terminal = new Terminal(new Desk(), ["--server", server.url, "--name", "Wren"]);
  await terminal.sees("I am new here");
  terminal.press("Enter", "Enter", "Enter");
  await terminal.sees(/In view[\s\S]*@ Odile/);
  await odile.label("name", "Wren").waitFor();

  terminal.enter("tIs that a piano?");
  await odile.story.getByText("Wren: Is that a piano?").waitFor();
  await odile.say("It was.");
  await terminal.sees("Odile says, “It was.”");

  const seen = () => Object.values(odile.view.agents ?? {}).find(({ name }) => name === "Wren")?.x;
  terminal.press("L");
  await expect.poll(seen).toBe(7);
  await odile.enter("door 1");
  await terminal.sees("Odile leaves.");
  await terminal.seesNo("@ Odile");
});

test("a dropped connection reconnects, and repeats nothing", async () => {
  const server = await serveYard();
  const token = await server.createAccount("Wren", { password });
  const relay = await Relay.to(server);
  const terminal = await signIn(new Desk(), relay.url, "--plain");
  const count = async () => (await carried(server, token)).length;

  relay.losesReplies = true;
  terminal.enter("browse");
  await expect.poll(count).toBe(1);
  expect(terminal.text()).not.toMatch(/pebble|crown/);
  relay.cut();
  await terminal.sees(/The connection dropped[\s\S]*Connected again[\s\S]*(pebble|crown)/);
  expect(await count()).toBe(1);

  await server.restart();
  await terminal.sees(/(Connected again[\s\S]*){2}/);
  terminal.enter("browse");
  await expect.poll(count).toBe(2);
});

test("the full screen rides out a restart, and its token is kept until the server forgets it", async () => {
  const server = await serveYard();
  const token = await server.createAccount("Wren", { password });
  const desk = new Desk();
  const first = await signIn(desk, server.url);
  await server.kill();
  await first.sees("Reconnecting");
  first.press("s");
  await first.sees("that was not sent");
  await server.restart();
  await first.sees("Connected again.");
  first.press("s");
  await first.sees(/pebble|crown/);
  first.press("Q");
  await first.expectRestored();
  expect(await carried(server, token)).toHaveLength(1);
  expect(statSync(desk.path("data/labyrinth/terminal.json")).mode & 0o777).toBe(0o600);

  const second = new Terminal(desk, ["--server", server.url]);
  await second.sees("The Yard");
  await server.post("/api/v1/password", { password: "another one", current: password }, token);
  await second.sees(/Sign in again[\s\S]*I have a code/);
});

test("players' text sends no escape code to either mode", async () => {
  const server = await forThisTest(Server.start(...parlour()));
  await server.createAccount("Wren", { password });
  const terminals = [await signIn(new Desk(), server.url), await signIn(new Desk(), server.url, "--plain")];
  const mallory = await server.createAccount("Mallory");
  await server.command(mallory, "say \x1b]2;owned\x07 \x1b[5m \u009b8m \u202e over");
  for (const terminal of terminals) {
    await terminal.sees("]2;owned [5m 8m  over");
    expect(terminal.state("#{pane_title}")).not.toBe("owned");
    const bytes = await terminal.bytesThrough("owned");
    for (const code of ["\x1b]", "\x07", "\x1b[5m", "\u009b", "\u202e"]) expect(bytes).not.toContain(code);
  }
});

test("a server that is not there is named", async () => {
  const server = await serveYard();
  await server.stop();
  const { status, stderr } = new Desk().run("play", "--plain", "--server", server.url, "--code", "ABCD");
  expect([status, stderr]).toEqual([1, expect.stringContaining("Cannot connect to 127.0.0.1")]);
});
