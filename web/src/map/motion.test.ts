import { describe, expect, test } from "vitest";
import type { Tile } from "../api/protocol";
import { areaAround, cellAt, frame, toScreen } from "./camera";
import { Crowd } from "./crowd";
import { Grid } from "./grid";

describe("the camera", () => {
  const screen = { width: 800, height: 500 };
  const vast = { width: 1000, height: 1000 };

  test("holds still over a place that fits", () => {
    const room = { width: 15, height: 9 };
    expect(frame(room, screen, { x: 1, y: 1 })).toEqual(frame(room, screen, { x: 13, y: 7 }));
  });

  test("centres on the agent in a place that does not", () => {
    const camera = frame(vast, screen, { x: 400, y: 700 });
    expect(toScreen(camera, { x: 400.5, y: 700.5 }).x).toBeCloseTo(400);
    expect(cellAt(camera, { x: 400, y: 250 })).toEqual({ x: 400, y: 700 });
  });

  test("has a bounded area painted that always covers the screen", () => {
    for (let x = 0; x < 60; x += 0.3) {
      const camera = frame(vast, screen, { x, y: 0 });
      const area = areaAround(camera);
      expect(area.x).toBeLessThanOrEqual(camera.x);
      expect(area.x + area.width).toBeGreaterThan(camera.x + screen.width / camera.cell);
      expect(area.width).toBeLessThan(40);
    }
  });
});

describe("the crowd", () => {
  const agent = (x: number, y: number) => ({ name: "Wren", color: "#fff", alive: true, x, y });
  const floor: Tile = { name: "", glyph: "", color: "", shape: "ground", walkable: true, level: 1 };
  const legend = { ".": floor, "^": { ...floor, level: 3 }, "#": { ...floor, walkable: false } };
  const gridOf = (...rows: string[]) => new Grid({ legend, rows: Object.fromEntries(rows.entries()) });
  const open = gridOf("...", "...", "...");

  test("glides along the path that was walked", () => {
    const crowd = new Crowd();
    crowd.update({ a: agent(0, 0) }, open);
    crowd.update({ a: agent(2, 2) }, open);
    crowd.follow("a", [agent(0, 2), agent(2, 2)]);
    expect(crowd.advance(0.1)).toBe(true);
    expect(crowd.walkers.get("a")).toMatchObject({ x: 0, y: expect.closeTo(0.7) });
    expect(crowd.advance(Number.POSITIVE_INFINITY)).toBe(false);
    expect(crowd.walkers.get("a")).toMatchObject({ x: 2, y: 2 });
  });

  test.each(["#", "^", " "])("goes round '%s' when only the end of a walk is known", (obstacle) => {
    const grid = gridOf(`.${obstacle}.`, `.${obstacle}.`, "...");
    const crowd = new Crowd();
    crowd.update({ a: agent(0, 0) }, grid);
    crowd.update({ a: agent(2, 0) }, grid);
    expect(crowd.walkers.get("a")?.route.map(({ x, y }) => `${x},${y}`)).toEqual([
      "0,1",
      "1,2",
      "2,1",
      "2,0",
    ]);
  });

  test("does not glide where no way can be seen", () => {
    const grid = gridOf(".#.");
    const crowd = new Crowd();
    crowd.update({ a: agent(0, 0) }, grid);
    crowd.update({ a: agent(2, 0) }, grid);
    expect(crowd.walkers.get("a")).toMatchObject({ x: 2, y: 0, route: [] });
  });

  test("parts those who share a cell, and forgets those who leave", () => {
    const crowd = new Crowd();
    crowd.update({ a: agent(1, 1), b: agent(1, 1) }, open);
    expect(crowd.walkers.get("a")?.x).not.toBe(crowd.walkers.get("b")?.x);
    crowd.update({ b: agent(1, 1) }, open);
    expect([...crowd.walkers.keys()]).toEqual(["b"]);
  });
});
