import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { iconsUsedIn } from "./deck-icons";

function deckWith(cards: string): string {
  const deck = mkdtempSync(join(tmpdir(), "labyrinth-"));
  onTestFinished(() => rmSync(deck, { recursive: true }));
  mkdirSync(join(deck, "props"));
  writeFileSync(join(deck, "props/props.json"), cards);
  return deck;
}

test("only the icons that cards name are kept", () => {
  const icons = iconsUsedIn(deckWith('[{"icon": "spoon"}, /* twice */ {"icon" : "spoon",}]'));
  expect([...icons.keys()]).toEqual(["spoon"]);
  expect(icons.get("spoon")).toMatch(/^<svg .*<path .*<\/svg>$/);
});

test("an unknown icon is a fault with a file and a line", () => {
  expect(() => iconsUsedIn(deckWith('{\n"icon": "spork-of-doom"}'))).toThrow(
    /props\.json:2: .*spork-of-doom/,
  );
});
