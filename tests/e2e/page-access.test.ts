import { expect, test } from "vitest";
import { expectAccessible } from "./support/access";
import { screens } from "./support/player";
import { deckOf, useTheatres } from "./support/theatre";

const open = useTheatres();

const ring = {
  venues: [{ id: "ring", name: "The Ring", tags: "tiny", discovery: 0 }],
  creatures: [
    { name: "golem", glyph: "G", venues: ["ring"], health: 9, quirks: ["keen"], attack: { damage: 1 } },
  ],
};

test.each(["desktop", "phone"] as const)(
  "on a %s every main view is reached by keys alone, passes axe, fits, keeps still and needs no colour",
  async (screen) => {
    const { server, visit } = await open(...deckOf(ring), "--rule", "bots=0");
    const host = await server.createAccount("Host", { claim: await server.claimCode() });
    // More pixels would only slow the 3D view, on a machine without a graphics card.
    const player = await visit({ ...screens[screen], deviceScaleFactor: 1 });
    const { page } = player;
    const { keyboard } = page;
    const check = (view: string) => expectAccessible(player, `access-${screen}-${view}`);
    const key = (name: string) => player.turn(() => keyboard.press(name));
    const type = async (line: string) => {
      await keyboard.type(`/${line}`);
      await key("Enter");
      await keyboard.press("Escape");
    };
    const sendTo = (venue: string) => player.turn(() => server.command(host, `teleport Wren ${venue}`));
    const checkDialog = async (name: string) => {
      const dialog = page.getByRole("dialog");
      await player.press(page.getByRole("banner").getByRole("button", { name, exact: true }));
      await dialog
        .locator(name === "Write" ? ".hand" : "h2")
        .first()
        .waitFor();
      await check(name);
      await keyboard.press("Escape");
      await dialog.waitFor({ state: "hidden" });
    };
    const showPanel = (name: string) =>
      player.press(page.getByRole("navigation", { name: "Panels" }).getByRole("button", { name }));
    const checkPanels = async (...names: string[]) => {
      for (const name of screen === "phone" ? [...names, "Story"] : []) {
        await showPanel(name);
        await check(name);
      }
    };

    await player.tabTo(page.getByLabel("What shall we call you?"));
    await check("title");
    await keyboard.type("Wren");
    await key("Enter");
    await type("flibber");
    await keyboard.type("/d");
    await check("venue");
    await keyboard.press("Backspace");
    await keyboard.press("Escape");
    if (screen === "desktop") {
      const sheet = page.getByRole("region", { name: "Your sheet" });
      expect(await sheet.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    }
    await checkPanels("Satchel", "Self");

    if (screen === "phone") await showPanel("Satchel");
    await type("browse");
    expect(player.view.scene).toBeDefined();
    await check("scene");
    await key("1");
    await type("leave");

    await type("home");
    await type("explore");
    if (player.view.scene) await type("leave");
    for (const name of ["World", "Write", "Help", "Account"]) await checkDialog(name);

    await type("jot The cellar smells of pears.");
    await type("journal");
    await check("journal");

    await sendTo("ring");
    await page.getByRole("region", { name: "Fight", includeHidden: true }).waitFor({ state: "attached" });
    await check("fight");
    await key("f");
    await player.story.getByText("The golem falls.").waitFor();

    await type("dream");
    await key("x");
    await check("climb");
    await checkPanels("Kit", "In view");
    await checkDialog("Route");
    await type("wake");

    await sendTo("the-wilds");
    await player.press(player.button("Build"));
    await check("wilds");
    await keyboard.press("v");
    await page.locator("canvas[aria-busy=false]").waitFor();
    await check("3d");

    const token = await page.evaluate(() => localStorage.getItem("labyrinth.token") ?? "");
    await page.goto(server.url + (await server.command(token, "journal publish")).data.link);
    await check("published-journal");
  },
);
