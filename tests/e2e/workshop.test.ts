import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv/dist/2020";
import { describe, expect, test } from "vitest";
import { hasSpecification } from "./discord/specification";
import { Table } from "./discord/table";
import { textOf, unescaped } from "./discord/user";
import { quarry } from "./discord/worlds";
import { Desk, repliesIn } from "./support/program";
import { Stream } from "./support/stream";
import { useTheatres, worldOf } from "./support/theatre";

const open = useTheatres();
const yard = () => worldOf({ venues: [{ name: "The Yard" }] });

test("a new deck checks, packs and plays, and a faulty one is not packed", () => {
  const desk = new Desk();
  expect(desk.run("deck", "new", "tea").status).toBe(0);
  expect(desk.run("deck", "new", "tea").stderr).toContain("is not empty");
  expect(desk.run("deck", "pack", "tea/").stdout).toContain("No errors, 0 warnings.\nPacked 5 files");
  const played = desk.script(
    ["Ann: browse", "Ann: choose 1"],
    "--distribution",
    "blank",
    "--deck",
    "tea.zip",
  );
  expect(repliesIn(played.stdout)[1]?.text).toContain("You now have a brass kettle.");

  desk.write("tea/props/bad.json", '{"name": "cup", "attack": "sharp"}');
  const before = desk.contents();
  expect(desk.run("deck", "pack", "tea")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("bad.json:1"),
  });
  expect(desk.contents()).toEqual(before);
});

test("the schemas, from the program and the server alike, accept every shipped card and catch slips", async () => {
  const schemas: Record<string, { description: string }> = JSON.parse(
    new Desk().run("deck", "schema").stdout,
  );
  const { server } = await open(...yard());
  expect(await (await fetch(`${server.url}/api/v1/schemas`)).json()).toEqual(schemas);

  const ajv = new Ajv({ strict: false, validateFormats: false });
  let checked = 0;
  for (const schema of Object.values(schemas)) {
    const fits = ajv.compile(schema);
    const folder = /in (.+\/)\./.exec(schema.description)?.[1];
    for (const path of readdirSync("decks", { recursive: true, encoding: "utf8" })) {
      if (!path.endsWith(".json") || `${path.split("/")[1]}/` !== folder) continue;
      // Card files may have comments and trailing commas, as JavaScript may.
      const cards = new Function(`return (${readFileSync(join("decks", path), "utf8")}\n)`)();
      expect(fits(cards), `${path}: ${ajv.errorsText(fits.errors)}`).toBe(true);
      checked++;
    }
    expect(fits({ name: "x", nmae: "x" })).toBe(false);
    expect(fits({})).toBe(false);
  }
  expect(checked).toBeGreaterThan(100);
});

test("links lead a newcomer to a shared story and a penned venue, and muting reaches the stream", async () => {
  const { server, visit } = await open(...yard());
  const ann = await server.createAccount("Ann");
  await server.command(ann, "pen venue The Gallery: More at https://example.org/art.");
  const story = await server.command(ann, "share Moth A moth asks the way. | * [Point] It thanks you.");

  const guest = await visit(undefined, story.data.link);
  await guest.page.getByLabel("What shall we call you?").fill("Bob");
  await guest.button("Begin the tale").click();
  await guest.story.getByText("A moth asks the way.").waitFor();
  await guest.choose(1);
  await guest.page.goto((await server.command(ann, "invite")).data.link);
  await guest.story.getByText("Penned by Ann.").last().waitFor();
  expect(await guest.story.getByRole("link").getAttribute("href")).toBe("https://example.org/art");

  const { link } = (await server.command(ann, "export")).data.deck;
  const desk = new Desk();
  desk.write("cards.zip", Buffer.from(await (await fetch(link)).arrayBuffer()));
  const elsewhere = desk.script(["Cy: look"], "--distribution", "blank", "--deck", "cards.zip");
  expect(repliesIn(elsewhere.stdout)[0]?.title).toBe("The Gallery");
  expect((await fetch(`${link}0`)).status).toBe(404);

  const [cy, di] = [await server.createAccount("Cy"), await server.createAccount("Di")];
  await server.command(cy, "mute Ann");
  const stream = await Stream.open(server, cy);
  await server.command(ann, "say unheard");
  await server.command(di, "say heard");
  await stream.until(() => stream.events.some(({ said }) => said === "heard"));
  expect(stream.events.filter(({ said }) => said === "unheard")).toEqual([]);
  stream.socket.close();
});

describe.skipIf(!hasSpecification)("on Discord", () => {
  test("one player pens three cards and plays a zip, and another finds the cards", async () => {
    const table = await Table.open(...quarry());
    const [ann, bob] = [table.user("Ann"), table.user("Bob")];
    expect(textOf(await ann.fillIn("pen", {}))).toContain("One line is enough");
    await ann.fillIn("pen", { kind: "venue", card: "The Tea Shed\nRain ticks on a tin roof." });
    await ann.slash("pen", { kind: "prop", card: "brass kettle: It hums. | browsable: no" });
    const scene = 'Tea\r\nIt sings.\r\n* [Pour]\r\n~ give("brass kettle")';
    expect(textOf(await ann.slash("pen", { kind: "scene", file: Buffer.from(scene) }))).toContain(
      "in the world",
    );

    expect(textOf(await bob.slash("write visit", { author: `<@${ann.id}>` }))).toContain("Penned by Ann.");
    await bob.slash("browse");
    expect(textOf(await bob.press("Pour"))).toContain("You now have a brass kettle.");

    const desk = new Desk();
    desk.write("tale/venues/any.json", '{"name": "Any"}');
    desk.write("tale/main.ink", "INCLUDE more.ink\n-> more");
    desk.write("tale/more.ink", "== more ==\nFrom the second file.\n-> END");
    desk.run("deck", "pack", "tale");
    const played = await ann.slash("ink", { file: readFileSync(desk.path("tale.zip")) });
    expect(textOf(played)).toContain("From the second file.");
  });

  test("after forget she is in no log and no byte of the world, and her receipt verifies", async () => {
    const table = await Table.open(...quarry());
    const { server } = table;
    const [her, bob] = [table.user("Zephyrine"), table.user("Bob")];
    const browsing = await server.createAccount("Quillonia");
    await bob.slash("look");
    await her.slash("pen", { kind: "venue", card: "Quillo Court: A quillo here." });
    await her.slash("say", { text: "quillo" });
    await bob.slash("do", { line: "visit Zephyrine" });
    const everything = () =>
      [server.stdout, server.stderr]
        .concat(readdirSync(server.folder).map((name) => readFileSync(join(server.folder, name), "latin1")))
        .join();
    const traces = new RegExp(`zephyrine|quillo|${her.id}`, "i");
    expect(everything()).toMatch(traces);

    const told = unescaped(textOf(await her.slash("care forget", { confirm: "confirm" })));
    const receipt = /[\w+/=]{100,}\.[\w+/=]{88}/.exec(told)?.[0] ?? "";
    await server.command(browsing, "forget confirm");
    await expect.poll(() => traces.exec(everything())?.[0]).toBeUndefined();
    expect((await server.post("/api/v1/commands", { line: "look" }, browsing)).status).toBe(401);

    const { key, erased } = (await server.command(await server.createAccount("Cy"), `receipt ${receipt}`))
      .data;
    expect(erased).toBe(true);
    const desk = new Desk();
    desk.write("receipt.txt", `${receipt}\r\n`);
    expect(desk.run("receipt", "receipt.txt", "--key", key).stdout).toContain("The signature holds");
    expect(desk.run("receipt", receipt, "--key", "0".repeat(64)).status).toBe(1);
    expect(
      desk.run(
        "receipt",
        receipt.replace(/\.(.)/, (_, first) => (first === "A" ? ".B" : ".A")),
      ).status,
    ).toBe(1);
    expect(textOf(await her.slash("look"))).toContain("You wake with no memory");
  });
});
