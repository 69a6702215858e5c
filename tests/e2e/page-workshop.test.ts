import { expect, test } from "vitest";
import { examplePropName, examplesOf } from "../../web/src/workshop/cards/examples";
import { pennableKinds } from "../../web/src/workshop/cards/kinds";
import { type Player, screens } from "./support/player";
import { Desk, repliesIn } from "./support/program";
import type { Server } from "./support/server";
import { useTheatres, worldOf } from "./support/theatre";
import { Writer } from "./support/writer";

const open = useTheatres();
const inn = () =>
  worldOf({
    venues: [{ id: "inn", name: "Inn", description: "Low beams.", default: true }],
    props: [{ name: "bent spoon", description: "It has seen things.", starting: true, attack: 1 }],
  });

/** Plays out whatever else turns up. It is done over HTTP, for speed, and the player's page follows. */
async function browseUntil(server: Server, player: Player, scene: string): Promise<void> {
  const token = await tokenOf(player);
  for (let turns = 0, line = "browse"; turns < 200; turns++) {
    const { data } = await server.command(token, line);
    if (data.scene?.name === scene) return;
    line = data.scene?.ended === false ? `choose ${data.scene.choices.length}` : "browse";
  }
  throw new Error(`Browsing never found "${scene}".`);
}

function tokenOf({ page }: Player): Promise<string> {
  return page.evaluate(() => localStorage.getItem("labyrinth.token") ?? "");
}

test("a newcomer publishes three cards, another player finds them, and the deck loads elsewhere", async () => {
  const theatre = await open();
  const wren = await theatre.join("Wren");
  const odile = await theatre.join("Odile");
  const fetched = () =>
    wren.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect((await fetched()).join()).not.toContain("workshop");
  const writer = await Writer.sitDown(wren);
  expect((await fetched()).join()).toContain("workshop");

  await writer.example("The Tea Shed").waitFor();
  await writer.inspect("examples");
  await writer.example("The Tea Shed").click();
  await writer.field("Name").fill("The Kettle House");
  await writer.field("Search the blocks").fill("fountain");
  await writer.button("fountain").click();
  await writer.field("Search the blocks").fill("");
  await writer.paint({ x: 8, y: 5 }, { width: 11, height: 8 });
  await writer.inspect("venue");
  await writer.publish();

  await writer.button("Next: Prop").click();
  await writer.example("umbrella").click();
  await writer.field("Name").fill("hopeful umbrella");
  await writer.field("Attack").fill("4");
  await writer.told("too powerful");
  await writer.field("Attack").fill("1");
  await writer.told("would take this");
  await writer.inspect("prop");
  await writer.publish();

  await writer.button("Next: Scene").click();
  await writer.example("The Mole").click();
  await writer.button("Ask who left it").click();
  await writer.stage.getByText("Next spring").waitFor();
  await writer.script.press("Control+End");
  await wren.page.keyboard.insertText("-> nowhere");
  await writer.dialog.getByRole("button", { name: /^Line 16 .*nowhere/ }).waitFor();
  await writer.inspect("scene-fault");
  await wren.page.keyboard.press("Control+z");
  await wren.page.keyboard.press("Control+Home");
  await wren.page.keyboard.insertText("A bell tinkles. ");
  // The play-through follows the edit, and keeps its place.
  await writer.stage.getByText("A bell tinkles.").waitFor();
  expect(await writer.stage.innerText()).toContain("Next spring");
  await writer.publish();
  await writer.inspect("scene");
  await writer.button("Go and see").click();
  await expect.poll(() => wren.view.place?.name).toBe("The Kettle House");

  await odile.enter("visit Wren");
  expect(await odile.answers.last().innerText()).toMatch(/Rain ticks on a tin roof[\s\S]*Wren/);
  const seen = () => Object.values(odile.view.terrain?.legend ?? {}).map(({ name }) => name);
  await expect.poll(seen).toContain("fountain");
  await browseUntil(theatre.server, odile, "The Mole at the Counter");
  await odile.enter("look");
  expect(await odile.answers.last().innerText()).toContain("A bell tinkles.");
  await odile.turn(() => odile.actions.getByText("Sign for it").click());
  await odile.button("hopeful umbrella").or(odile.button("hopeful umbrella (worn)")).waitFor();
  await odile.screenshot("workshop-visited");

  await wren.button("Write").click();
  await writer.button("Your cards").click();
  await writer.button("Export as a deck").click();
  const [download] = await Promise.all([
    wren.page.waitForEvent("download"),
    writer.dialog.getByRole("link", { name: "Save wren-cards.zip" }).click(),
  ]);
  await writer.inspect("export");
  await writer.button("Withdraw: hopeful umbrella").click();
  await writer.dialog.getByText("Version 1, withdrawn").waitFor();
  await writer.button("Bring it back").click();
  await writer.dialog.getByText("Version 2, in the world").waitFor();
  await writer.button("Edit: The Kettle House").click();
  expect(await writer.field("Name").inputValue()).toBe("The Kettle House");

  const desk = new Desk();
  await download.saveAs(desk.path("wren-cards.zip"));
  const lines = ["ada: look", ...Array<string>(12).fill("ada: browse")];
  const elsewhere = desk.script(lines, "--distribution", "blank", "--deck", "wren-cards.zip", "--seed", "1");
  expect(elsewhere.stderr).not.toContain("error");
  const replies = repliesIn(elsewhere.stdout);
  expect(replies[0]?.title).toBe("The Kettle House");
  expect(replies.flatMap(({ text }) => text).join()).toContain("A bell tinkles.");
  const played = desk.script(
    ["host: grant host hopeful-umbrella", "host: props"],
    "--distribution",
    "blank",
    "--deck",
    "wren-cards.zip",
  );
  expect(repliesIn(played.stdout)[1]?.data.props).toMatchObject([{ name: "hopeful umbrella" }]);
});

test("every example is sound in the shipped world", () => {
  const desk = new Desk();
  const { blocks } = repliesIn(desk.script(["ada: pen"]).stdout)[0]?.data ?? {};
  const commands = pennableKinds.flatMap((kind) =>
    examplesOf(kind, blocks, examplePropName)
      // The prop that the scenes give is published last, and so stays.
      .reverse()
      .map((card) => JSON.stringify({ as: "ada", verb: "pen", args: { kind, card } })),
  );
  const replies = repliesIn(desk.script(commands).stdout);
  expect(replies.map(({ data }) => data.problems)).toEqual(Array(9).fill([]));
});

test("on a phone, drafts outlast a reload, a refusal and a lost server", async () => {
  const theatre = await open(...inn());
  const wren = await theatre.join("Wren", screens.phone);
  await wren.screenshot("workshop-phone-door");
  await wren.button("Make a card from this").click();
  const writer = new Writer(wren, "phone-");
  expect(await writer.field("What a visitor sees").inputValue()).toBe("Low beams.");
  await writer.field("Name").fill("Inn");
  await writer.button("Publish").click();
  await writer.told("already has a venue called Inn");

  await writer.button("Examples and drafts").click();
  await writer.inspect("examples");
  // This world has none of the example's blocks.
  await writer.example("Allotment").click();
  await writer.told("would take this");
  await writer.inspect("venue");
  await theatre.server.stop();
  await writer.dialog.getByText("The thread has slipped").waitFor();
  await writer.field("Name").fill("Written in the Dark");
  await theatre.server.restart();
  await wren.page.reload();
  await wren.button("Write").click();
  expect(await writer.field("Name").inputValue()).toBe("Written in the Dark");
  await writer.button("Examples and drafts").click();
  await writer.button("Discard Inn").click();
  await writer.button("Put it back").click();
  await writer.dialog.getByRole("button", { name: /^Inn .*\d/ }).click();
  expect(await writer.field("What a visitor sees").inputValue()).toBe("Low beams.");

  await writer.button("Prop").click();
  await writer.button("Bent spoon").click();
  expect(await writer.field("Name").inputValue()).toBe("bent spoon replica");
  await writer.inspect("prop");
  await writer.button("Scene").click();
  await writer.example("Kettle").click();
  await writer.button("For me").waitFor();
  await writer.inspect("scene");
  await writer.button("Pictures").click();
  await writer.inspect("pictures");
  expect(wren.view.scene).toBeUndefined();
});

test("a page of the journal becomes a scene that says just what was jotted", async () => {
  const theatre = await open(...inn());
  const wren = await theatre.join("Wren");
  const note = "* The {third} stair -> hums // at #3 [twice]";
  await wren.enter(`jot ${note}`);
  await wren.enter("journal 1");
  await wren.button("Make a card from this").click();
  const writer = new Writer(wren);
  await writer.example("scene").click();
  await writer.button("Stay a while").waitFor();
  expect(await writer.stage.innerText()).toContain(note);
  await writer.publish();
});

test("the keyboard alone paints a room, draws a picture and publishes both", async () => {
  const theatre = await open(...inn());
  const wren = await theatre.join("Wren");
  const writer = await Writer.sitDown(wren);
  const { keyboard } = wren.page;
  const keys = async (...all: string[]) => {
    for (const key of all) await keyboard.press(key);
  };
  await wren.press(writer.button("Begin with a blank card"));
  await wren.tabTo(writer.field("Name"));
  await keyboard.insertText("The Moat");
  await wren.press(writer.button("Paint it yourself"));
  await wren.press(writer.button("water"));
  await wren.tabTo(writer.surface);
  await keys("Space", "ArrowDown");
  await keyboard.down("Shift");
  await keys("ArrowRight", "ArrowRight");
  await keyboard.up("Shift");
  await keys("ArrowDown", "Space", "Control+z");
  await wren.press(writer.button("Publish"));
  await writer.told("is in the world");
  const token = await tokenOf(wren);
  const { data } = await theatre.server.command(token, "versions venue");
  expect(data.versions[0].fields.layout.rows.slice(1, 4)).toEqual([
    "#~........#",
    "#~~~......#",
    "#.........2",
  ]);

  await wren.press(writer.button("Pictures"));
  await wren.tabTo(writer.field("Name"));
  await keyboard.insertText("Dusk");
  await wren.tabTo(writer.surface);
  await keys("Space");
  await wren.press(writer.button("Publish"));
  await writer.dialog.getByText("finds a nail").waitFor();
  await writer.answer.locator("img").waitFor();
  await writer.inspect("pictures");
  const [asset] = (await theatre.server.command(token, "assets mine")).data.assets;
  expect(asset).toMatchObject({ name: "Dusk", kind: "background", width: 40, height: 52 });
  const painted = await wren.page.evaluate(async (url) => {
    const ctx = new OffscreenCanvas(40, 52).getContext("2d");
    ctx?.drawImage(await createImageBitmap(await (await fetch(url)).blob()), 0, 0);
    return [...(ctx?.getImageData(1, 1, 1, 1).data ?? [])];
  }, asset.url);
  expect(painted).toEqual([0xf8, 0xdc, 0x80, 255]);

  await wren.press(writer.button("Hang it in your venue"));
  await writer.answer.getByText("is in the world").waitFor();
  await writer.button("Venue").click();
  expect(await writer.field("Picture").inputValue()).toBe(asset.pointer);
  await writer.button("Pictures").click();
  await wren.press(writer.dialog.locator(".gallery button"));

  const portrait = () => wren.page.locator(".portrait img").getAttribute("src");
  const before = await portrait();
  await wren.press(writer.button("Put it in your portrait"));
  await expect.poll(portrait).not.toBe(before);

  await writer.button("Equipment").click();
  const file = writer.field("Upload a file");
  await file.setInputFiles({ name: "notes.png", mimeType: "image/png", buffer: Buffer.from("no picture") });
  await writer.dialog.getByText("notes.png is not a picture").waitFor();
  await file.setInputFiles({
    name: "Shield.png",
    mimeType: "image/png",
    buffer: await wren.page.screenshot(),
  });
  await writer.answer.getByRole("heading", { name: "Shield" }).waitFor();
  const { assets } = (await theatre.server.command(token, "assets equipment")).data;
  expect(assets).toMatchObject([{ name: "Shield", width: 192 }]);
});

test("any kind of card is proposed from its schema, and a moderator works through the queue", async () => {
  const theatre = await open(...inn());
  const { server } = theatre;
  const wren = await theatre.join("Wren");
  const writer = await Writer.sitDown(wren);
  expect(await writer.button("Moderate").count()).toBe(0);
  await writer.button("Other cards").click();
  await writer.inspect("kinds");
  const kinds = Object.keys((await (await fetch(`${server.url}/api/v1/schemas`)).json()) as object);
  expect(await writer.dialog.locator(".kinds button").count()).toBe(kinds.length - 3);
  for (const kind of await writer.dialog.locator(".kinds button").allInnerTexts()) {
    await writer.button(kind).dispatchEvent("click");
    expect(await writer.dialog.locator(".leaf .field").count(), kind).toBeGreaterThan(5);
    await writer.button("Examples and drafts").dispatchEvent("click");
  }
  await writer.button("Creature").click();
  await writer.field("Name").fill("<b>dust bunny</b>");
  await writer.field("Health").fill("plenty");
  await writer.told("plenty");
  await writer.field("Health").fill("3");
  await writer.told("would take this");
  await writer.inspect("creature");
  await writer.button("Send for review").click();
  await writer.told("waits for a moderator");
  const odile = await server.createAccount("Odile");
  await server.command(odile, "propose scene The Toll | A troll coughs. | * [Pay] He is surprised.");
  await server.command(odile, "report Wren keeps making rabbits");

  const token = await server.createAccount("Hester", { claim: await server.claimCode() });
  await wren.page.evaluate((hers) => localStorage.setItem("labyrinth.token", hers), token);
  await wren.page.reload();
  await wren.button("Write").click();
  await writer.button("Moderate").click();
  const item = (name: RegExp) => writer.dialog.locator(".ledger").getByRole("button", { name });
  await item(/The Toll/).click();
  await writer.button("Pay").waitFor();
  await writer.inspect("review");
  await writer.field("If you reject it, tell its author why").fill("No trolls.");
  await writer.button("Reject").click();
  await item(/The Toll/).waitFor({ state: "detached" });
  expect((await server.command(odile, "look")).text.join()).toContain("No trolls.");
  await item(/<b>dust bunny<\/b>/).click();
  await writer.button("Approve").click();
  await writer.answer.getByText("is in the world").waitFor();
  await item(/report from Odile/).click();
  await writer.answer.getByText("keeps making rabbits").waitFor();
  await writer.button("Mark it as dealt with").click();
  await item(/report/).waitFor({ state: "detached" });

  await writer.button("Measures").click();
  await writer.field("Agent").fill("Odile");
  await writer.button("Do it").click();
  await writer.button("Undo that").waitFor();
  expect((await server.command(odile, "say hello")).ok).toBe(false);
  await writer.button("Audit log").click();
  await writer.dialog.getByText("silence Odile").waitFor();
  expect(await writer.dialog.locator(".ledger li").count()).toBe(4);
  await wren.page.setViewportSize(screens.phone.viewport);
  await writer.inspect("phone-audit");
});
