import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hasSpecification } from "./discord/specification";
import type { Message } from "./discord/state";
import { Table } from "./discord/table";
import { controlsOf, textOf, type User, unescaped } from "./discord/user";
import { quarry, tokenOf } from "./discord/worlds";
import { worldOf } from "./support/theatre";
import { carried } from "./support/yard";

const intercept = (file: string) => readFileSync(`../shared/ink/stories/the-intercept/${file}`, "utf8");
const labelsOf = (message?: Message) => controlsOf(message).map(({ label }) => label);
const isPng = (message: Message) => message.uploads[0]?.bytes.subarray(1, 4).toString() === "PNG";

/** The paragraphs of the present reply, page after page, without the choices that are spelt out. */
async function readAll(reader: User): Promise<string[]> {
  const paragraphs = unescaped(reader.message?.embeds[0].description ?? "").split("\n\n");
  const here = paragraphs.filter((paragraph) => !/^\*\*\d+\*\* · /.test(paragraph));
  if (!labelsOf(reader.message).includes("Read on ›")) return here;
  await reader.press("Read on ›");
  return [...here, ...(await readAll(reader))];
}

describe.skipIf(!hasSpecification)("playing on Discord", () => {
  test("a newcomer wakes in the official world and explores it with one message's buttons", async () => {
    const table = await Table.open();
    const { state } = table.discord;
    expect(table.server.stdout).toContain(`oauth2/authorize?client_id=${state.application.id}&scope=bot`);

    const wren = table.user("Wren");
    const first = await wren.slash("explore");
    expect(textOf(first)).toContain("You wake with no memory, and a name: Wren.");
    const venues = new Set<string>();
    for (let presses = 0; presses < 60 && venues.size < 5; presses++) {
      const message = await wren.press(labelsOf(wren.message).find((label) => /^Explore/.test(label)) ?? /./);
      expect(message.id).toBe(first.id);
      venues.add(message.embeds[0].footer.text.split(" · ")[1]);
    }
    expect(venues.size).toBe(5);
    for (const verb of ["venue", "me", "map"]) expect(isPng(await wren.slash(verb)), verb).toBe(true);
    expect(state.messages.filter(({ flags }) => !(flags & 64))).toEqual([]);

    const token = await tokenOf(table, wren);
    const verbs: string[] = (await table.server.command(token, "help")).data.verbs.map(
      ({ name }: { name: string }) => name,
    );
    const slashes = state.commands.filter(({ type }) => type === 1);
    const reachable = slashes
      .flatMap((each) => (each.options[0]?.type === 1 ? each.options : [each]))
      .map(({ name }) => name);
    expect(reachable).toEqual(expect.arrayContaining(verbs));
    const existing = (names: string) =>
      expect.arrayContaining(names.split(" ").filter((name) => verbs.includes(name)));
    expect(slashes.map(({ name }) => name)).toEqual(
      existing("explore venue browse echo ghost me props map world ink pen"),
    );
    expect(state.commands.filter(({ type }) => type === 2).map(({ name }) => name)).toEqual(
      existing("inspect duel murder up down"),
    );
  });

  test("the first button teaches a scene, a find, a door, a fight and a shift in 60 presses", async () => {
    const wren = (await Table.open("--no-rate-limits")).user("Wren");
    let story = textOf(await wren.slash("look"));
    for (let presses = 0; presses < 60; presses++) {
      expect(labelsOf(wren.message).length, story.slice(-500)).toBeLessThanOrEqual(6);
      story += textOf(await wren.press(/./));
    }
    for (const lesson of [
      "Your goal: find three Relics",
      "You may have two questions",
      "You need equip nothing",
      "The door makes up its mind",
      "You have not met a",
      "You slip into timeline 2",
    ])
      expect(unescaped(story)).toContain(lesson);
  });

  test("The Intercept plays to its end by its buttons, word for word, through a crash", async () => {
    const table = await Table.open(
      ...worldOf({
        venues: [{ id: "hut", name: "Hut 14", default: true }],
        scenes: [{ name: "The Intercept", type: "private", venue: "hut", content: intercept("story.ink") }],
      }),
    );
    const manning = table.user("Manning");
    await manning.slash("look");
    await manning.slash("browse");
    const shown = await readAll(manning);
    for (const [turn, choice] of intercept("walk-1.input.txt").trim().split("\n").entries()) {
      if (turn === 10) {
        await table.server.kill();
        table.discord.gateway.identifies.length = 0;
        await table.server.restart();
        await table.ready();
      }
      const control = controlsOf(manning.message)[Number(choice) - 1];
      if (!control) throw new Error(`No choice ${choice}`);
      await manning.answerTo(manning.startControl(control));
      shown.push(...(await readAll(manning)));
    }
    const transcript = intercept("walk-1.transcript.txt")
      .split("\n")
      .map((line) => line.replace(/^\?> /, "").trim());
    expect(shown).toEqual(transcript.filter((line) => line !== "" && !/^\d+: /.test(line)));
    expect(labelsOf(manning.message)).not.toContain("Leave the scene");
  });

  test("a dream is climbed to its end by one message's buttons, with a picture of the floor", async () => {
    const table = await Table.open("--public-url", "https://tower.example");
    const wren = table.user("Wren");
    const first = await wren.slash("dream");
    expect(first.embeds[0].footer.text).toContain("depth 1/5 · alert 0/");
    const pictures = new Set<string>();
    let message = first;
    for (let presses = 0; !textOf(message).includes("The score is real"); presses++) {
      expect(presses, "presses").toBeLessThan(300);
      if (isPng(message)) pictures.add(message.uploads[0]?.bytes.toString("base64") ?? "");
      message = await wren.press(/./);
      expect(message.id).toBe(first.id);
    }
    expect(pictures.size).toBeGreaterThan(10);

    const { scores } = (await table.server.command(await tokenOf(table, wren), "scores dream")).data;
    expect(scores).toMatchObject([{ name: "Wren" }]);
    expect(textOf(message)).toContain(`Score: ${scores[0].score}.`);
    expect(JSON.stringify(message.components)).toContain(`https://tower.example/#record=${scores[0].id}`);
  });

  test("a button is its owner's, counts once, and when stale shows how things stand", async () => {
    const table = await Table.open(...quarry({ venues: [{ id: "loft", name: "The Loft" }] }));
    const wren = table.user("Wren");
    const token = await tokenOf(table, wren);
    const message = await wren.slash("look");

    const theft = await table.user("Odile").press(/Browse/, message);
    expect([theft.id === message.id, textOf(theft)]).toEqual([
      false,
      expect.stringContaining("another player's"),
    ]);
    await Promise.all(
      [wren.startPress(/Browse/), wren.startPress(/Browse/)].map((each) => wren.answerTo(each)),
    );
    expect(textOf(message)).toContain("pebble");
    expect(await carried(table.server, token)).toHaveLength(1);

    await table.host.slash("mod teleport", { agent: `<@${wren.id}>`, venue: "loft" });
    expect(textOf(await wren.press(/Browse/, message))).toMatch(
      /The Loft\nThat button is from an earlier moment/,
    );
    expect(await carried(table.server, token)).toHaveLength(1);
  });

  test("scripts come by modal or file, long text pages, and many choices go in menus", async () => {
    const table = await Table.open(...quarry());
    const wren = table.user("Wren");
    await wren.slash("look");
    const fault = textOf(await wren.fillIn("ink", { script: "Hello.\n-> nowhere" }));
    expect(fault).toContain("line 2");
    expect(textOf(await wren.fillIn("ink", {})), "the draft is kept").toBe(fault);
    expect(textOf(await wren.fillIn("ink", { script: "Hello.\n* Wave\n- Bye." }))).toContain("Hello.");
    expect(textOf(await wren.press("Wave"))).toContain("Bye.");
    expect(wren.message?.embeds[0].author.name).toBe("› Wave");
    expect(
      textOf(await wren.fillIn("ink", { file: Buffer.from("\ufeffFrom Notepad.", "utf16le") })),
    ).toContain("From Notepad.");
    expect(textOf(await wren.slash("ink", { file: Buffer.alloc(600_000, "a") }))).toContain("512 KiB");
    expect(textOf(await wren.slash("ink", { file: Buffer.from([0x50, 0x4b, 0xff, 0xc0]) }))).toContain(
      "not text",
    );

    const lines = Array.from(
      { length: 150 },
      (_, at) => `Line ${at} of a very long speech_with_marks, 🦊 and all.`,
    );
    const choices = Array.from({ length: 60 }, (_, at) => `* [Door ${at}] Through ${at}. -> END`);
    await wren.slash("ink", { file: Buffer.from([...lines, ...choices].join("\n")) });
    expect(await readAll(wren)).toEqual(lines);
    expect(textOf(await wren.press("Door 59"))).toContain("Through 59.");
  });

  test("arguments complete, users can be targets, and a chat channel opens its venues", async () => {
    const table = await Table.open(
      ...worldOf({
        venues: [
          { id: "yard", name: "The Yard", default: true },
          { id: "snug", name: "The Snug", channel: "tavern-talk" },
        ],
        props: [{ id: "spoon", name: "tin spoon", starting: true }],
      }),
    );
    const wren = table.user("Wren", table.discord.state.addChannel(table.guild, "🍺tavern-talk"));
    const odile = table.user("Odile", { id: "77", type: 1, name: "", guild_id: "" });
    expect(textOf(await wren.useOn("inspect", odile))).toContain("not woken");
    expect(textOf(await odile.slash("explore"))).not.toContain("The Snug");
    expect(textOf(await wren.useOn("inspect", odile))).toContain("Odile");

    const [spoon, ...others] = await wren.suggestions("prop drop", "prop", "SPO");
    expect([spoon?.name, others]).toEqual([expect.stringContaining("tin spoon"), []]);
    expect(textOf(await wren.slash("prop drop", { prop: spoon?.value ?? "" }))).toContain("tin spoon");
    expect(await wren.suggestions("do", "line", "expl")).toContainEqual(
      expect.objectContaining({ value: "explore" }),
    );
    expect(textOf(await wren.slash("do", { line: "explore" }))).toContain("The Snug");
  });
});
