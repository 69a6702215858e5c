import { describe, expect, test } from "vitest";
import { hasSpecification } from "./discord/specification";
import { Table } from "./discord/table";
import { controlsOf, textOf } from "./discord/user";
import { quarry } from "./discord/worlds";
import { Stream } from "./support/stream";

describe.skipIf(!hasSpecification)("society on Discord", () => {
  test("/echo and /ghost are heard under another name, and nothing names the speaker", async () => {
    const table = await Table.open(...quarry());
    await table.pickChannels();
    const wren = table.user("Wren");
    const ghost = /Ghost: the (.*)/.exec(textOf(await wren.slash("me")))?.[1];
    const odile = await Stream.open(table.server, await table.server.createAccount("Odile"));
    await wren.slash("echo", { text: "Wipe your feet" });
    await wren.slash("ghost", { text: "Boo" });
    await table.linesIn(table.venues, "Boo");

    const posts = table.discord.state.postsIn(table.venues);
    expect(posts).toMatchObject([
      { author: { username: "Eliza" }, content: "Wipe your feet" },
      { author: { username: `The ${ghost}` }, content: "Boo" },
    ]);
    expect(JSON.stringify(posts)).not.toMatch(new RegExp(`Wren|${wren.id}`));
    await odile.until(() => odile.events.some(({ said }) => said === "Boo"));
    expect(
      odile.events.filter(({ kind }) => kind === "speech").map(({ name, agent }) => [name, agent]),
    ).toEqual([
      ["Eliza", undefined],
      [`The ${ghost}`, undefined],
    ]);
  });

  test("a member can be inspected and voted on, and /world charts it", async () => {
    const table = await Table.open(...quarry());
    const [wren, odile] = [table.user("Wren"), table.user("Odile")];
    await odile.slash("look");
    expect(textOf(await wren.useOn("up", odile))).toContain("whose karma is 1");
    expect(textOf(await odile.useOn("down", wren))).toContain("whose karma is -1");
    expect(textOf(await wren.useOn("up", wren))).toContain("not counted");
    expect(textOf(await wren.useOn("inspect", odile))).toContain("Karma: 1");
    const world = await wren.slash("world");
    expect(textOf(world)).toContain("Odile: 1, Wren: -1");
    expect(world.embeds[0].image.url).toMatch(/\.png/);
  });

  test("a duel is fought with buttons, and a murder leaves one of two alive", async () => {
    const table = await Table.open(...quarry(), "--rule", "murder=open");
    const [wren, odile] = [table.user("Wren"), table.user("Odile")];
    await odile.slash("look");
    expect(textOf(await wren.useOn("duel", odile))).toContain("2 minutes to accept");
    await odile.slash("look");
    expect(textOf(await odile.press("Duel Wren to the death"))).toContain("You are duelling Wren");
    let told = "";
    for (const user of [wren, odile, wren, odile, wren, odile]) {
      const shown = await user.slash("look");
      told += textOf(shown);
      if (controlsOf(shown).some(({ label }) => /your strategy/.test(label)))
        told += textOf(await user.press(/your strategy/));
    }
    expect(told.match(/You have won your duel/g)).toHaveLength(1);
    expect(told.match(/The cause: a duel with/g)).toHaveLength(1);

    const [ana, bo] = [table.user("Ana"), table.user("Bo")];
    await bo.slash("look");
    const fates = textOf(await ana.useOn("murder", bo)) + textOf(await bo.slash("look"));
    expect(fates.match(/This life is over/g)).toHaveLength(1);
  });
});
