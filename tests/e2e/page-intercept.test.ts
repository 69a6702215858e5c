import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useTheatres, worldOf } from "./support/theatre";

const folder = "../shared/ink/stories/the-intercept";
const read = (file: string) => readFileSync(`${folder}/${file}`, "utf8");
const open = useTheatres();

/** The story's own lines in a transcript, without the choices on offer. */
function linesOf(transcript: string): string[] {
  const lines = transcript.split("\n").map((line) => line.replace(/^\?> /, "").trim());
  return lines.filter((line) => line !== "" && !/^\d+: /.test(line));
}

test("The Intercept plays to its end as a scene card, through a crash and a reload", async ({ skip }) => {
  skip(!existsSync(folder), `${folder} is absent`);
  const theatre = await open(
    ...worldOf({
      venues: [{ id: "hut", name: "Hut 14", default: true }],
      scenes: [{ name: "The Intercept", type: "private", venue: "hut", content: read("story.ink") }],
    }),
  );
  const player = await theatre.join("Manning");
  const passages = player.story.locator(".passage > p:not(.cause)");
  const choices = read("walk-1.input.txt").trim().split("\n").map(Number);
  const half = Math.floor(choices.length / 2);
  const before = await passages.count();

  await player.enter("browse");
  for (const choice of choices.slice(0, half)) await player.choose(choice);
  await player.screenshot("intercept");

  // This choice is made while the server is down, and must count exactly once when it is back.
  await theatre.server.kill();
  await player.page.getByRole("status").getByText("Reconnecting").waitFor();
  await player.turn(async () => {
    await player.actions.nth((choices[half] ?? 0) - 1).click();
    await theatre.server.restart();
  });
  const shown = (await passages.allTextContents()).slice(before);

  const offered = await player.actions.allTextContents();
  await player.page.reload();
  await player.story.getByText(shown.at(-1) ?? "").waitFor();
  expect(await player.actions.allTextContents()).toEqual(offered);
  const repeated = await passages.count();

  for (const choice of choices.slice(half + 1)) await player.choose(choice);
  shown.push(...(await passages.allTextContents()).slice(repeated));
  expect(shown).toEqual(linesOf(read("walk-1.transcript.txt")));
  expect(player.view.scene).toBeUndefined();
});
