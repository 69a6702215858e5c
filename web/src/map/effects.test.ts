import { expect, test } from "vitest";
import type { Effect } from "../api/protocol";
import { Effects } from "./effects";

const [hero, foe] = [
  { x: 1, y: 1 },
  { x: 2, y: 1 },
];
const exchange: Effect[] = [
  { kind: "hit", from: hero, to: foe, amount: 5 },
  { kind: "hit", from: foe, to: hero, amount: 2 },
  { kind: "hit", from: hero, to: foe, amount: 4 },
];
const figures = (effects: Effects) => effects.labels(hero).map(({ kind, text }) => `${kind} ${text}`);

test("blows play in turn, and their harm adds up", () => {
  const effects = new Effects();
  effects.add(exchange, false);
  expect(effects.playing()).toHaveLength(1);
  expect(figures(effects)).toEqual(["harm −5"]);
  for (let frame = 0; frame < 4; frame++) effects.advance(0.1);
  expect(figures(effects)).toEqual(["harm −9", "wound −2"]);
});

test("with reduced motion nothing plays, and the figures are there at once", () => {
  const effects = new Effects();
  effects.add(exchange, true);
  expect(effects.playing()).toEqual([]);
  expect(figures(effects)).toEqual(["harm −9", "wound −2"]);
});

test("the longest fight is over within three seconds", () => {
  const effects = new Effects();
  effects.add(Array(70).fill(exchange).flat(), false);
  let frames = 0;
  while (effects.advance(1 / 60)) frames++;
  expect(frames).toBeGreaterThan(60);
  expect(frames).toBeLessThan(180);
});
