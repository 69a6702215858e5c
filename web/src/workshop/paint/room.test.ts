import { expect, test } from "vitest";
import type { BlockLook } from "../protocol";
import { cellsCovered, painted } from "./raster";
import { paintRoom, resized } from "./room";

const room = { rows: ["#1##", "#@.2", "#..#", "####"] };
const barrel: BlockLook = { id: "barrel", name: "barrel", shape: "thing", glyph: "0", color: "#a87c52" };

test("each tool covers its own cells", () => {
  const trail = [
    { x: 0, y: 0 },
    { x: 2, y: 0 },
    { x: 2, y: 2 },
  ];
  const rows = ["...#.", "...#.", "..#.."];
  const drawn = (tool: Parameters<typeof cellsCovered>[0]) =>
    painted(rows, cellsCovered(tool, rows, trail), "x");
  expect(drawn("brush")).toEqual(["xxx#.", "..x#.", "..x.."]);
  expect(drawn("line")).toEqual(["x..#.", ".x.#.", "..x.."]);
  expect(drawn("box")).toEqual(["xxx#.", "xxx#.", "xxx.."]);
  expect(drawn("fill")).toEqual(["xxx#.", "xxx#.", "xx#.."]);
});

test("doors stay numbered with no gap, and there is one arrival", () => {
  expect(paintRoom(room, [{ x: 1, y: 0 }], "#").rows).toEqual(["####", "#@.1", "#..#", "####"]);
  expect(paintRoom(room, [{ x: 0, y: 2 }], "door").rows[2]).toBe("3..#");
  expect(paintRoom(room, [{ x: 2, y: 2 }], "@").rows.slice(1, 3)).toEqual(["#..2", "#.@#"]);
});

test("a block is in the key only while it is drawn", () => {
  const furnished = paintRoom(paintRoom(room, [{ x: 1, y: 2 }], barrel), [{ x: 2, y: 2 }], barrel);
  expect(furnished).toMatchObject({ rows: ["#1##", "#@.2", "#aa#", "####"], key: { a: "barrel" } });
  expect(
    paintRoom(
      furnished,
      [
        { x: 1, y: 2 },
        { x: 2, y: 2 },
      ],
      ".",
    ).key,
  ).toEqual({});
});

test("a room grows inside its walls, and shrinks back", () => {
  const grown = resized(resized(room, "width", 1), "height", 1);
  expect(grown.rows).toEqual(["#1###", "#@..2", "#...#", "#...#", "#####"]);
  expect(resized(resized(grown, "width", -1), "height", -1).rows).toEqual(room.rows);
  expect(resized(room, "width", -1).rows).toEqual(room.rows);
});
