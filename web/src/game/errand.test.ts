import { expect, test } from "vitest";
import { errandIn } from "./errand";

test.each(["0123456789abcde", "0123456789abcdef"])("a link leads to the story or the author %s", (id) => {
  expect(errandIn(`#story=${id}`)?.line).toBe(`story ${id}`);
  expect(errandIn(`#visit=${id}`)?.line).toBe(`visit ${id}`);
});
