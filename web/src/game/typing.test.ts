import { describe, expect, test } from "vitest";
import type { Verb, View } from "../api/protocol";
import { complete } from "./completion";
import { History } from "./history";
import { actionIndexOf, directionOf } from "./keys";

describe("completion", () => {
  const verb = (name: string, ...kinds: string[]): Verb => {
    const args = kinds.map((completes) => ({ name: completes, type: "string", required: true, completes }));
    return { name, usage: "", help: "", args };
  };
  const verbs = [
    verb("drop", "carried"),
    verb("door", "door"),
    verb("look"),
    verb("give", "agent", "carried"),
  ];
  const view = {
    inventory: { props: [{ name: "Bent Spoon" }, { name: "Bent Spoon" }, { name: "Lamp" }] },
    agents: { a: { name: "Odile" } },
  } as unknown as View;

  test.each([
    ["", []],
    ["D", ["drop ", "door "]],
    ["lo", ["look"]],
    ["drop ", ["drop Bent Spoon", "drop Lamp"]],
    ["drop spo", ["drop Bent Spoon"]],
    ["drop bent s", ["drop Bent Spoon"]],
    ["drop Lamp", []],
    ["give o", ["give Odile "]],
    ["give Odile l", ["give Odile Lamp"]],
    ["look a", []],
    ["drop\nl", []],
  ])("of %j", (line, expected) => {
    expect(complete(line, verbs, view).map((found) => found.line)).toEqual(expected);
  });
});

test("history skips repeats, stops at its ends and gives back the draft", () => {
  const history = new History();
  for (const line of ["look", "me", "me"]) history.add(line);
  let text = "dra";
  const seen = ([-1, -1, -1, 1, 1, 1] as const).map((by) => {
    text = history.move(by, text);
    return text;
  });
  expect(seen).toEqual(["me", "look", "look", "me", "dra", "dra"]);
});

test("the number pad walks, whatever Num Lock says, and the number row picks", () => {
  expect(directionOf({ key: "7", code: "Numpad7" })).toBe("nw");
  expect(directionOf({ key: "Home", code: "Numpad7" })).toBe("nw");
  expect(directionOf({ key: "7", code: "Digit7" })).toBeUndefined();
  expect(actionIndexOf({ key: "7", code: "Numpad7" })).toBeUndefined();
  expect(actionIndexOf({ key: "è", code: "Digit7" })).toBe(6);
});
