import { expect, test } from "vitest";
import { mergePatch } from "./merge-patch";

test("merges objects, replaces lists and removes nulls", () => {
  const patched = mergePatch(
    { a: { b: 1, c: 2 }, list: [1, 2] },
    { a: { b: null }, list: [3], d: { e: null } },
  );
  expect(patched).toEqual({ a: { c: 2 }, list: [3], d: {} });
});

test("shares untouched parts and leaves the original as it was", () => {
  const view = { terrain: { rows: {} }, agents: { a: 1 } };
  const patched = mergePatch(view, { agents: { a: 2 } }) as typeof view;
  expect(patched.terrain).toBe(view.terrain);
  expect(view.agents.a).toBe(1);
});

test("treats __proto__ as any other key", () => {
  expect(Object.getPrototypeOf(mergePatch({}, JSON.parse('{"__proto__": {"x": 1}}')))).toBe(Object.prototype);
});
