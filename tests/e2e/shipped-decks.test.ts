import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

interface Card {
  id?: string;
  name: string;
  locale?: string;
}

const slug = (name: string) =>
  name
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");

test("no card of the official world replaces another by having its id", () => {
  const list = /decks = \[([^\]]*)\]/.exec(readFileSync("distributions/official.toml", "utf8"))?.[1] ?? "";
  const files = new Map<string, string[]>();
  for (const [, deck = ""] of list.matchAll(/"([^"]+)"/g)) {
    const folder = join("decks", deck);
    for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
      if (!file.endsWith(".json")) continue;
      const cards: Card[] = [JSON.parse(readFileSync(join(folder, file), "utf8"))].flat();
      for (const { id, name, locale = "" } of cards) {
        const key = `${file.split("/")[0]}/${id ?? slug(name)}/${locale}`;
        files.set(key, [...(files.get(key) ?? []), join(folder, file)]);
      }
    }
  }
  expect(files.size).toBeGreaterThan(1000);
  expect([...files].filter(([, where]) => where.length > 1)).toEqual([]);
});
