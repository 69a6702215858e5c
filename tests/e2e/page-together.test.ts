import { expect, test } from "vitest";
import { type Player, screens } from "./support/player";
import { deckOf, useTheatres, worldOf } from "./support/theatre";

const open = useTheatres();

/** Somewhere to meet, so that nothing depends on where a life starts or on what the official cards say. */
const meetingPlace = {
  venues: [
    {
      id: "green-room",
      name: "The Green Room",
      doors: 0,
      exits: [{ to: "wings", name: "the baize door" }],
      layout: {
        rows: ["###1###", "#.....#", "#.....#", "#..@..#", "#.....#", "#######"],
        key: { "#": "test-wall", ".": "test-floor" },
      },
    },
    { id: "wings", name: "The Wings" },
  ],
  blocks: [
    { id: "test-wall", name: "wall", shape: "wall" },
    { id: "test-floor", name: "floor", shape: "ground" },
  ],
  props: [{ id: "test-spoon", name: "Bent Spoon", weight: 0.01 }],
  scenes: ["green-room", "wings"].map((venue) => ({
    name: `A cue in the ${venue}`,
    type: "private",
    venue,
    content: "Someone calls your name.\n* [Answer] They meant someone else. -> END",
  })),
};

/** Plays whichever scene is dealt, taking each choice in turn so as to get out of any loop. */
async function playScene(player: Player, screenshot: string): Promise<void> {
  for (let tries = 0; tries < 30 && !player.view.scene; tries++) await player.enter("browse");
  expect(await player.actions.first().textContent()).toContain(player.view.scene?.actions[0]?.label);
  await player.screenshot(screenshot);
  for (let turns = 0; turns < 50 && player.view.scene; turns++)
    await player.choose(1 + (turns % player.view.scene.actions.length));
  expect(player.view.scene).toBeUndefined();
}

async function walkAside(player: Player, watcher: Player): Promise<void> {
  const { x, y } = player.freeNeighbour();
  await player.clickCell({ x, y });
  for (const viewer of [player, watcher]) {
    const seen = () => Object.values(viewer.view.agents ?? {}).find(({ name }) => name === player.me.name);
    await expect.poll(seen).toMatchObject({ x, y });
  }
}

test.each(["desktop", "phone"] as const)("two players share the official world on a %s", async (screen) => {
  const { server, join } = await open(...deckOf(meetingPlace));
  const wren = await join("Wren", screens[screen]);
  const odile = await join("Odile", screens[screen]);
  await wren.screenshot(`${screen}-waking`);

  const host = await server.createAccount("Host", { claim: await server.claimCode() });
  const decree = async (line: string) => expect((await server.command(host, line)).error).toBeUndefined();
  for (const player of [wren, odile])
    await player.turn(() => decree(`teleport ${player.me.name} green-room`));
  await wren.turn(() => decree("grant Wren test-spoon"));

  await odile.label("name", "Wren").waitFor();
  await walkAside(wren, odile);
  const tag = wren.label("name", "Odile");
  const before = await tag.boundingBox();
  await walkAside(odile, wren);
  await expect.poll(() => tag.boundingBox()).not.toEqual(before);
  await wren.turn(() => wren.clickCell(odile.me));
  expect(await wren.answers.last().textContent()).toContain(odile.view.sheet?.daemon);

  await odile.say("Have you seen my spoon?", wren);
  await wren.story.getByText("Odile: Have you seen my spoon?").waitFor();
  await wren.screenshot(`${screen}-together`);

  if (screen === "phone") await wren.button("Satchel").click();
  const satchel = wren.page.getByRole("region", { name: "Satchel" });
  await satchel.getByTitle("Bent Spoon").click();
  await wren.turn(() => satchel.getByRole("button", { name: /^Drop/ }).click());

  await odile.page.locator(".in-sight summary").click();
  await odile.page.locator(".in-sight").getByText("Take Bent Spoon").waitFor();
  await odile.page.locator(".in-sight summary").click();
  await odile.turn(() => odile.clickCell(wren.me));
  const carried = (player: Player) => player.view.inventory?.props.map(({ name }) => name);
  expect(carried(odile)).toContain("Bent Spoon");
  expect(carried(wren)).not.toContain("Bent Spoon");

  await odile.say("Goodbye, and thank you for the spoon.");
  await odile.page.locator(".in-sight summary").click();
  await odile.turn(() => odile.page.locator(".in-sight").getByText("baize door").click());
  await tag.waitFor({ state: "detached" });
  await odile.label("name", "Wren").waitFor({ state: "detached" });
  expect(await odile.label("speech", "Goodbye").count()).toBe(0);

  for (const player of [odile, wren]) await playScene(player, `${screen}-scene`);
});

test("a player who dies is told of their new life without asking", async () => {
  const content = 'VAR state = "alive"\nA long way down.\n* [Jump]\n~ state = "death"\nYou jump.\n-> END';
  const world = worldOf({
    venues: [{ id: "ledge", name: "The Ledge", default: true }],
    scenes: [{ name: "The Drop", type: "private", venue: "ledge", content }],
  });
  const player = await (await open(...world, "--rule", "garden_wait=1s")).join("Wren");
  await player.enter("browse");
  await player.choose(1);
  await player.story.getByRole("heading", { name: "You have died" }).waitFor();
  await player.story.getByText("life number 2").waitFor();
  expect(await player.page.locator(".figures div", { hasText: "life" }).textContent()).toBe("life2");
});
