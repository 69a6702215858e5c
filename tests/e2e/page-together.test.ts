import { expect, test } from "vitest";
import { type Player, patiently, screens } from "./support/player";
import { useTheatres } from "./support/theatre";

const open = useTheatres();

async function playScene(player: Player, screenshot: string): Promise<void> {
  for (let tries = 0; tries < 10 && !player.view.scene; tries++) await player.enter("browse");
  expect(await player.actions.first().textContent()).toContain(player.view.scene?.actions[0]?.label);
  await player.screenshot(screenshot);
  for (let turns = 0; turns < 30 && player.view.scene; turns++) await player.choose(1);
  expect(player.view.scene).toBeUndefined();
}

async function walkAside(player: Player): Promise<void> {
  const { x, y } = player.freeNeighbour();
  await player.clickCell({ x, y });
  await expect.poll(() => player.me, patiently).toMatchObject({ x, y });
}

test.each(["desktop", "phone"] as const)("two players share the official world on a %s", async (screen) => {
  const { server, visit, join } = await open();
  const showSatchel = async (player: Player) => screen === "phone" && player.button("Satchel").click();
  await (await visit(screens[screen])).screenshot(`${screen}-title`);
  const wren = await join("Wren", screens[screen]);
  const odile = await join("Odile", screens[screen]);
  await wren.screenshot(`${screen}-waking`);
  for (const player of [odile, wren]) await playScene(player, `${screen}-scene`);

  // Each life starts at a random venue, so the host brings the two together.
  const host = await server.createAccount("Host", { claim: await server.claimCode() });
  for (const player of [wren, odile]) {
    await player.turn(() => server.command(host, `teleport ${player.me.name} ${wren.view.place?.venue}`));
  }
  await odile.label("name", "Wren").waitFor();
  await walkAside(wren);
  const tag = wren.label("name", "Odile");
  const before = await tag.boundingBox();
  await walkAside(odile);
  await expect.poll(() => tag.boundingBox(), patiently).not.toEqual(before);
  await wren.turn(() => wren.clickCell(odile.me));
  expect(await wren.entries.last().textContent()).toContain(odile.view.sheet?.daemon);

  await odile.enter("Have you seen my spoon?", "Say");
  await wren.story.getByText("Odile: Have you seen my spoon?").waitFor();
  await wren.label("speech", "Have you seen my spoon?").waitFor();
  await wren.screenshot(`${screen}-together`);

  const prop = wren.view.inventory?.props.find(({ actions }) =>
    actions.some(({ label }) => label.startsWith("Drop")),
  );
  if (!prop) throw new Error("Wren has nothing to drop.");
  await showSatchel(wren);
  const satchel = wren.page.getByRole("region", { name: "Satchel" });
  await satchel.getByTitle(prop.name).click();
  await wren.screenshot(`${screen}-satchel`);
  await wren.turn(() => satchel.getByRole("button", { name: /^Drop/ }).click());

  await odile.page
    .getByRole("button", { name: `Take ${prop.name}`, includeHidden: true })
    .first()
    .waitFor({ state: "attached" });
  await odile.turn(() => odile.clickCell(wren.me));
  expect(odile.view.inventory?.props.map(({ id }) => id)).toContain(prop.id);
  expect(wren.view.inventory?.props.map(({ id }) => id)).not.toContain(prop.id);

  const [door] = Object.values(odile.view.doors ?? {});
  await odile.page.getByText("In sight").click();
  await odile.turn(() =>
    odile.page
      .locator(".in-sight")
      .getByText(door?.label ?? "")
      .first()
      .click(),
  );
  await tag.waitFor({ state: "detached" });
});
