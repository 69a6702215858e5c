import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { Climb } from "../../web/src/api/protocol";
import { namedByRules } from "../../web/tools/deck-icons";
import { hauntedParlour } from "./support/parlour";
import { type Player, screens } from "./support/player";
import { useTheatres } from "./support/theatre";

const open = useTheatres();

function climbOf({ view }: Player): Climb {
  if (!view.climb) throw new Error("The player is not in a climb.");
  return view.climb;
}

async function begin(player: Player): Promise<void> {
  await player.turn(() => player.button("Climb").click());
  await player.page.getByRole("region", { name: "Vitals" }).waitFor();
}

/** From −255 to 255, at a point given as shares of the map's width and height. */
function rednessAt(player: Player, share: { x: number; y: number }): Promise<number> {
  return player.page.locator("canvas").evaluate((canvas: HTMLCanvasElement, { x, y }) => {
    const [red = 0, green = 0] =
      canvas.getContext("2d")?.getImageData(x * canvas.width, y * canvas.height, 1, 1).data ?? [];
    return red - green;
  }, share);
}

test("a climb is played by keys and mouse to its end, shared, and begun again with one key", async () => {
  const theatre = await open("--distribution", "coffeebreak");
  const player = await theatre.join("<i>Wren");
  const { page } = player;
  const missing: string[] = [];
  page.on("response", (response) => response.status() === 404 && missing.push(response.url()));
  await begin(player);
  const standsAt = ({ x, y }: { x: number; y: number }) =>
    expect.poll(() => climbOf(player)).toMatchObject({ x, y });

  const start = player.me;
  const beside = player.freeNeighbour();
  await page.keyboard.press(beside.key);
  await standsAt(beside);
  await page.getByText("turn 1").waitFor();
  // The camera has followed, so this finds the cell only if the agent is in the middle.
  await player.clickCell(start);
  await standsAt(start);

  const hand = (number: number) => page.getByRole("button", { name: new RegExp(`^Timeline ${number},`) });
  const frameColor = () => page.locator(".map").evaluate((map) => getComputedStyle(map).borderColor);
  const before = await frameColor();
  await page.keyboard.press("2");
  await hand(2).and(page.locator("[aria-pressed=true]")).waitFor();
  expect(await frameColor()).not.toBe(before);
  await hand(1).click();
  await expect.poll(() => climbOf(player).timeline).toBe(1);
  await page.keyboard.press("m");
  await expect.poll(() => page.getByRole("dialog").getByRole("listitem").count()).toBe(5);
  await page.keyboard.press("Escape");
  // A closed dialog keeps the focus, and so the keys, until the next frame.
  await page.waitForFunction(() => document.activeElement === document.body);

  // In ASCII, which a machine without a graphics card paints sooner.
  await page.keyboard.press("A");
  const seen = new Set<string>();
  for (let presses = 0; player.view.climb; presses++) {
    expect(presses, "presses").toBeLessThan(400);
    const [foe] = Object.values(player.view.creatures ?? {});
    if (foe && seen.size < 2 && !seen.has(foe.name)) {
      seen.add(foe.name);
      await page.getByRole("list", { name: "Creatures" }).getByText(foe.intent).first().waitFor();
    }
    const key = climbOf(player).choice || player.view.scene ? "1" : "Space";
    // The page draws a moment after it has read, and until then heeds the keys that it shows.
    await player.actions
      .first()
      .and(page.locator(`[aria-keyshortcuts="${key}"]`))
      .waitFor();
    await player.answerTo(key);
  }
  expect(seen.size).toBe(2);
  expect(missing).toEqual([]);

  const address = await player.story.getByRole("link", { name: /to share/ }).getAttribute("href");
  const score = Number(/Score: (\d+)/.exec(await player.answers.last().innerText())?.[1]);
  const stranger = await theatre.visit(screens.phone, theatre.server.url + address);
  await stranger.page.getByRole("heading", { name: "<i>Wren" }).waitFor();
  expect(await stranger.page.locator("dd").first().textContent()).toBe(score.toLocaleString("en"));
  expect(await stranger.seriousAxeFindings()).toEqual([]);
  await stranger.screenshot("record");
  await stranger.page.goto(`${theatre.server.url}/#record=0000`);
  await stranger.page.getByText("No climb has that record").waitFor();

  await page.keyboard.press("R");
  await expect.poll(() => player.view.climb).toMatchObject({ depth: 1, turn: 0 });
});

test("at 360 pixels a climb with parts fits, shows its slots, and passes axe", async () => {
  const player = await (await open("--distribution", "ascent")).join("Wren", screens.phone);
  const { page } = player;
  await begin(player);
  expect(await page.getByRole("region", { name: "Vitals" }).innerText()).toMatch(
    /Core[\s\S]*Energy[\s\S]*Heat[\s\S]*Mass[\s\S]*Alert/,
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await player.seriousAxeFindings()).toEqual([]);

  await page.getByRole("navigation").getByRole("button", { name: "Kit" }).tap();
  const slots = page.getByRole("list", { name: "Slots" });
  expect(await slots.getByRole("listitem").count()).toBe(
    Object.values(climbOf(player).slots ?? {}).reduce((a, b) => a + b),
  );
  expect(await player.seriousAxeFindings()).toEqual([]);
  const empty = await slots.getByText("empty").count();
  await slots.getByRole("button").first().tap();
  await player.button("Stow").tap();
  await expect.poll(() => page.locator(".socket").count()).toBe(empty + 1);
});

test("a fight in a venue shows intent, the marked cell and the harm done", async () => {
  const player = await (await open(...hauntedParlour())).join("Wren");
  const fight = player.page.getByRole("region", { name: "Fight" });
  await fight.getByText("golem").waitFor();
  // The room is centred, and the agent is in its middle.
  const underfoot = () => rednessAt(player, { x: 0.477, y: 0.47 });
  await player.answerTo(".");
  expect(await underfoot()).toBeLessThan(90);
  await player.answerTo(".");
  await fight.getByText("winding up Crush").waitFor();
  await expect.poll(underfoot).toBeGreaterThan(90);
  expect(await player.seriousAxeFindings()).toEqual([]);
  await player.screenshot("skirmish");

  await Promise.all([player.page.locator(".label-wound").waitFor(), player.answerTo(".")]);
  await fight.getByText(`${player.view.vigor?.health}/36`).waitFor();
  const [golem] = Object.values(player.view.creatures ?? {});
  await player.clickCell(golem ?? player.me, "right");
  await player.story.getByText("Examine").waitFor();
  await player.clickCell(golem ?? player.me);
  await player.story.getByText("The golem falls.").waitFor();
  await fight.waitFor({ state: "detached" });
});

test("the page has every icon that the Tower's rules name", async () => {
  const { server } = await open(...hauntedParlour());
  const source = ["climb_view", "pack"]
    .map((name) => readFileSync(`src/game/tower/${name}.cpp`, "utf8"))
    .join();
  for (const icon of namedByRules) {
    expect(source).toContain(`"${icon}"`);
    expect((await fetch(`${server.url}/icons/${icon}.svg`)).status, icon).toBe(200);
  }
});
