import { spawnSync } from "node:child_process";
import { expect, onTestFinished } from "vitest";
import { Server } from "./server";
import { worldOf } from "./theatre";

export const crowns = 12;

/** The arguments for a world of one venue, where browsing finds pebbles and a few crowns. */
export function yard(): string[] {
  return worldOf({
    venues: [{ id: "yard", name: "The Yard", default: true }],
    props: [
      { id: "pebble", name: "pebble", count: 10_000, weight: 0.01 },
      { id: "crown", name: "crown", count: crowns, weight: 0.01 },
    ],
  });
}

/** Clears the server away when the present test ends. */
export async function forThisTest(starting: Promise<Server>): Promise<Server> {
  const server = await starting;
  onTestFinished(() => server.dispose());
  return server;
}

export function serveYard(...args: string[]): Promise<Server> {
  return forThisTest(Server.start(...yard(), ...args));
}

export async function carried(server: Server, token: string): Promise<{ id: string; card: string }[]> {
  return (await server.command(token, "props")).data.props;
}

export function expectSoundWorld(server: Server): void {
  const [command = "", ...words] = server.commandLine("world", "check", server.world);
  const { status, stdout, stderr } = spawnSync(command, words, { encoding: "utf8" });
  expect(status, stdout + stderr).toBe(0);
}
