import { expect, test } from "vitest";
import { Drafts } from "./drafts";

function shelfOf(items = new Map<string, string>()) {
  return {
    get length() {
      return items.size;
    },
    key: (index: number) => [...items.keys()][index] ?? null,
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
    removeItem: (key: string) => void items.delete(key),
  };
}

const names = (drafts: Drafts) => drafts.all().map(({ card }) => card.name);

test("two tabs keep each other's drafts, and another account sees none", () => {
  const shelf = shelfOf();
  const [one, other] = [new Drafts("ada", () => shelf), new Drafts("ada", () => shelf)];
  const { key } = one.begin("prop", { name: "oar" });
  other.begin("prop", { name: "sail" });
  one.amend(key, { name: "long oar" });
  expect(names(new Drafts("ada", () => shelf)).sort()).toEqual(["long oar", "sail"]);
  expect(names(new Drafts("bo", () => shelf))).toEqual([]);
});

test("starting from an example again leaves the edited one alone", () => {
  const shelf = shelfOf();
  const drafts = new Drafts("ada", () => shelf);
  drafts.amend(drafts.begin("prop", { name: "oar" }).key, { name: "my oar" });
  drafts.begin("prop", { name: "oar" });
  drafts.begin("prop", { name: "oar" });
  expect(names(drafts)).toEqual(["oar", "my oar"]);
});

test("a draft that the browser will not store is held, and known to be unsaved", () => {
  const shelf = shelfOf(new Map([["labyrinth.draft.ada.torn", "{"]]));
  const drafts = new Drafts("ada", () => shelf);
  const draft = drafts.begin("prop", { name: "oar" });
  expect(drafts.isSaved(draft)).toBe(true);
  shelf.setItem = () => {
    throw new Error("full");
  };
  drafts.amend(draft.key, { name: "long oar" });
  drafts.reload();
  expect(names(drafts)).toEqual(["long oar"]);
  expect(drafts.isSaved(draft)).toBe(false);
});
