import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, BrowserContextOptions } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchBrowser } from "./browser";
import { Player } from "./player";
import { Server } from "./server";

/** A world for one test. When the test ends it is cleared away, and any fault in a player's page fails the test. */
export interface Theatre {
  server: Server;
  /** Opens the title screen. */
  visit(options?: BrowserContextOptions, address?: string): Promise<Player>;
  join(name: string, options?: BrowserContextOptions): Promise<Player>;
}

/** The arguments that add a deck of these cards, by kind. */
export function deckOf(cards: Record<string, object[]>): string[] {
  const deck = mkdtempSync(join(tmpdir(), "labyrinth-deck-"));
  onTestFinished(() => rmSync(deck, { recursive: true }));
  for (const [kind, ofKind] of Object.entries(cards)) {
    mkdirSync(join(deck, kind));
    writeFileSync(join(deck, kind, "cards.json"), JSON.stringify(ofKind));
  }
  return ["--deck", deck];
}

/** The arguments for a world of these cards alone. */
export function worldOf(cards: Record<string, object[]>): string[] {
  return ["--distribution", "blank", ...deckOf(cards)];
}

/** Keeps one browser for a test file, and gives a way to open a theatre with these arguments to `serve`. */
export function useTheatres(): (...args: string[]) => Promise<Theatre> {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  return async (...args) => {
    const server = await Server.start(...args);
    const players: Player[] = [];
    onTestFinished(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      await server.dispose();
      expect(players.flatMap(({ faults }) => faults)).toEqual([]);
    });
    const seat = (player: Player) => {
      players.push(player);
      return player;
    };
    return {
      server,
      visit: (options, address = server.url) => Player.visit(browser, address, options).then(seat),
      join: (name, options) => Player.join(browser, server.url, name, options).then(seat),
    };
  };
}
