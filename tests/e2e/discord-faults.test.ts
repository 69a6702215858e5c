import { describe, expect, test } from "vitest";
import { hasSpecification } from "./discord/specification";
import type { Mishap } from "./discord/stand-in";
import { Table } from "./discord/table";
import { textOf } from "./discord/user";
import { quarry, tokenOf } from "./discord/worlds";
import { isLongRun } from "./support/long-run";
import { carried } from "./support/yard";

async function openQuarry() {
  const table = await Table.lay();
  table.discord.gateway.heartbeatMs = 600;
  await table.serve(quarry());
  await table.ready();
  const wren = table.user("Wren");
  const token = await tokenOf(table, wren);
  const pebbles = async () => (await carried(table.server, token)).length;
  return { table, discord: table.discord, gateway: table.discord.gateway, wren, pebbles };
}

describe.skipIf(!hasSpecification)("when Discord misbehaves", () => {
  test("a lost connection is resumed, and what was sent meanwhile is played once", async () => {
    const { discord, gateway, wren, pebbles } = await openQuarry();
    const breakages = [
      () => gateway.drop(),
      () => gateway.dismiss(7),
      () => gateway.dismiss(9),
      () => gateway.close(4000),
    ];
    for (const [before, breakage] of breakages.entries()) {
      const beats = gateway.heartbeats;
      await discord.until(() => gateway.heartbeats > beats);
      const underWay = wren.startSlash("browse");
      breakage();
      const missed = wren.startSlash("browse");
      for (const each of [underWay, missed]) expect(textOf(await wren.answerTo(each))).toContain("pebble");
      expect([await pebbles(), gateway.resumes]).toEqual([2 * (before + 1), before + 1]);
    }

    gateway.acknowledges = false;
    await discord.until(() => gateway.resumes === 5);
    gateway.acknowledges = true;
    await wren.slash("browse");
    expect([await pebbles(), gateway.identifies.length]).toEqual([9, 1]);

    gateway.dismiss(9, false);
    await discord.until(() => gateway.isReady);
    await wren.slash("browse");
    expect([await pebbles(), gateway.identifies.length]).toEqual([10, 2]);
  });

  test("a repeated event is played once, and one that Discord gave up on not at all", async () => {
    const { discord, gateway, wren, pebbles } = await openQuarry();
    const repeated = wren.startSlash("browse");
    gateway.dispatch("INTERACTION_CREATE", repeated.payload);
    await wren.answerTo(repeated);
    gateway.dispatch("INTERACTION_CREATE", repeated.payload);
    await wren.slash("props");
    expect(await pebbles()).toBe(1);
    expect(discord.requests.filter(({ status }) => status === 400)).toEqual([]);

    gateway.drop();
    wren.startSlash("browse").sentAt -= 4000;
    await discord.until(() => discord.requests.some(({ status }) => status === 404));
    await wren.slash("props");
    expect(await pebbles()).toBe(1);
  });

  test("a 429, a 5xx or a reset loses no reply or post, and doubles none", async () => {
    const { table, discord, wren, pebbles } = await openQuarry();
    await table.pickChannels();
    const mishaps: Omit<Mishap, "operation">[] = [
      { status: 502, afterEffect: true },
      { status: 429 },
      { status: 429, global: true },
      { status: 502 },
      { status: "reset", afterEffect: true },
    ];
    discord.mishaps.push({ operation: /POST .*threads/, status: 502, afterEffect: true });
    for (const [before, mishap] of mishaps.entries()) {
      discord.mishaps.push(
        ...[/callback/, /@original/, /POST .*messages/].map((operation) => ({ operation, ...mishap })),
      );
      const replies = [
        wren.slash("browse"),
        wren.slash("look"),
        wren.slash("say", { text: `Line ${before}` }),
      ];
      expect((await Promise.all(replies)).map(textOf)).toEqual(
        ["pebble", "Cobbles", "You say"].map((word) => expect.stringContaining(word)),
      );
      await table.linesIn(table.venues, `Line ${before}`);
      expect([await pebbles(), discord.mishaps]).toEqual([before + 1, []]);
    }
    await wren.slash("say", { text: "Done" });
    expect(await table.linesIn(table.venues, "Done")).toHaveLength(mishaps.length + 1);
    expect(discord.state.threadsIn(table.venues)).toHaveLength(1);
  });

  test("a reply that Discord never takes heads the next", async () => {
    const { table, discord, wren, pebbles } = await openQuarry();
    discord.mishaps.push({ operation: /callback/, status: 502, times: 4 });
    wren.startSlash("browse");
    await discord.until(() => table.server.stderr.includes("an answer was not taken"));
    expect(textOf(await wren.slash("me"))).toMatch(/lost your last reply.*pebble/s);
    expect(await pebbles()).toBe(1);
  });

  test("a deleted thread is made again, and speech waits for a missing permission", async () => {
    const { table, discord, gateway, wren } = await openQuarry();
    const { venues, guild } = table;
    await table.pickChannels();
    const deleteThread = () => {
      const [thread] = discord.state.threadsIn(venues);
      expect(discord.state.channels.delete(thread?.id ?? "")).toBe(true);
      return thread;
    };
    await wren.slash("venue");
    gateway.dispatch("THREAD_DELETE", deleteThread());
    expect(textOf(await wren.slash("venue"))).toContain(`<#${discord.state.threadsIn(venues)[0]?.id}>`);
    deleteThread();
    await wren.slash("say", { text: "One" });
    await table.linesIn(venues, "One");

    guild.denied.add("send");
    for (const text of ["Two", "Three"]) expect(textOf(await wren.slash("say", { text }))).toContain(text);
    await discord.until(() => table.server.stderr.includes("cannot post"));
    expect(textOf(await table.host.slash("host status"))).toContain("Missing Permissions");
    const refusals = () => discord.requests.filter(({ status }) => status === 403).length;
    await discord.until(() => refusals() === 2);
    await wren.slash("props");
    guild.denied.clear();
    gateway.dispatch("CHANNEL_UPDATE", venues);
    expect(await table.linesIn(venues, "Three")).toEqual(
      ["One", "Two", "Three"].map((text) => `**Wren:** ${text}`),
    );
    expect(refusals()).toBe(2);
  });

  test("500 players who all act at once are each answered or deferred within 3 seconds", async () => {
    const table = await Table.open(...(isLongRun ? [] : quarry()));
    await table.pickChannels();
    const players = Array.from({ length: 500 }, (_, at) => table.user(`Player ${at}`));
    const rounds = isLongRun ? 20 : 1;
    await Promise.all(
      players.map(async (player) => {
        await player.slash(isLongRun ? "explore" : "browse");
        for (let round = 0; round < rounds; round++) await player.press(/./);
      }),
    );
    const waits = [...table.discord.state.interactions.values()]
      .map(({ tookMs }) => tookMs ?? Infinity)
      .sort((a, b) => a - b);
    console.info(
      `${waits.length} interactions: median ${waits[waits.length >> 1]} ms, longest ${waits.at(-1)} ms`,
    );
    expect(waits).toHaveLength(500 * (rounds + 1) + 1);
    expect(waits.at(-1)).toBeLessThan(3000);
  });
});
