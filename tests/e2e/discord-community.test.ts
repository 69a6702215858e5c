import { describe, expect, onTestFinished, test } from "vitest";
import { hasSpecification } from "./discord/specification";
import { permissions } from "./discord/state";
import { Table } from "./discord/table";
import { textOf, unescaped } from "./discord/user";
import { codeOf, quarry, tokenOf } from "./discord/worlds";
import { launchBrowser } from "./support/browser";
import { Player } from "./support/player";
import { Desk } from "./support/program";
import { Terminal } from "./support/terminal";

const belfry = {
  venues: [
    { id: "belfry", name: "The Belfry", role: "Bell Ringer" },
    { id: "vault", name: "The Vault", role: "Admin" },
  ],
  scenes: [
    {
      name: "The Bell",
      type: "public",
      venue: "belfry",
      content: 'VAR state = ""\nIt swings.\n* [Stand under it]\n~ state = "death"\nBong.',
    },
  ],
};

describe.skipIf(!hasSpecification)("a Discord community", () => {
  test("a code links the terminal, and speech in a venue reaches Discord, terminal and page", async () => {
    const table = await Table.open(...quarry());
    const { server, venues } = table;
    await table.pickChannels();
    const code = await codeOf(table.user("Wren"));
    const terminal = new Terminal(new Desk(), ["--plain", "--server", server.url, "--code", code]);
    await terminal.sees("Cobbles");
    expect((await server.post("/api/v1/links", { code })).status).toBe(403);
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const odile = await Player.join(browser, server.url, "Odile");

    const shown = await table.host.slash("venue");
    const [thread, ...others] = table.discord.state.threadsIn(venues);
    expect([thread?.name, thread?.type, others]).toEqual(["The Yard", 11, []]);
    expect(textOf(shown)).toContain(`<#${thread?.id}>`);

    await table.host.slash("say", { text: "Hello from Discord" });
    await terminal.sees("Hello from Discord");
    await odile.story.getByText("Hester: Hello from Discord").waitFor();
    await odile.say("Hello from the page");
    await terminal.sees("Hello from the page");
    terminal.enter("say Hello from the terminal");
    await odile.story.getByText("Wren: Hello from the terminal").waitFor();
    expect(await table.linesIn(venues, "the terminal")).toEqual([
      "**Hester:** Hello from Discord",
      "**Odile:** Hello from the page",
      "**Wren:** Hello from the terminal",
    ]);
    expect(await table.linesIn(table.news, "Wren")).toContain("✦ Wren has woken in the Labyrinth.");
  });

  test("players' text stays text and pings nobody", async () => {
    const table = await Table.open(...quarry());
    await table.pickChannels();
    const role = table.discord.state.addRole(table.guild, "Staff");
    const words = `# @everyone @here <@${table.host.id}> <@&${role}> **bold** __u__ ||secret|| \`code\` ~~x~~ \\* [free nitro](https://example.org/a_b_c)`;
    const mallory = table.user("[@everyone](x) **");
    const reply = await mallory.slash("say", { text: words });
    const [line = ""] = await table.linesIn(table.venues, "nitro");
    const asShown = words.replace("https://example.org/a_b_c", "<$&>");
    expect(unescaped(line)).toBe(`**${mallory.name}:** ${asShown}`);
    expect(textOf(reply)).toContain(asShown);

    const [, news = ""] = await table.linesIn(table.news, "(x)");
    for (const markdown of [line.replace(/^\*\*(.*?):\*\* /, "$1\n"), reply.embeds[0].description, news]) {
      const live = markdown.replace("<https://example.org/a_b_c>", "").replace(/\\./g, "");
      expect(live).not.toMatch(/[*_~`|[\]<\\]|^[#>-]|@everyone|@here/m);
    }
    expect(table.discord.state.messages.flatMap(({ pinged }) => pinged)).toEqual([]);
  });

  test("allowed roles come on arrival and go at death, even after a refusal and a restart", async () => {
    const table = await Table.open(...quarry(belfry));
    const { discord, guild, host } = table;
    await table.pickChannels();
    const ringer = discord.state.addRole(guild, "Bell Ringer");
    const admin = discord.state.addRole(guild, "Admin", permissions.administrator);
    expect(textOf(await host.slash("host allow-role", { role: admin }))).toContain(
      "powers over other members",
    );
    expect(textOf(await host.slash("host allow-role", { role: ringer }))).toContain(`<@&${ringer}>`);

    const wren = table.user("Wren");
    await wren.slash("look");
    guild.denied.add("roles");
    for (const venue of ["vault", "belfry"]) await host.slash("mod teleport", { agent: "Wren", venue });
    await discord.until(() => table.server.stderr.includes("Manage Roles"));
    expect(textOf(await host.slash("host status"))).toContain("drag its own role above");
    await table.server.stop();
    guild.denied.clear();
    discord.gateway.identifies.length = 0;
    await table.server.restart();
    await table.ready();
    await discord.until(() => wren.roles.size > 0);
    expect([...wren.roles]).toEqual([ringer]);

    await wren.slash("browse");
    await wren.press("Stand under it");
    await discord.until(() => wren.roles.size === 0);
    expect(await table.linesIn(table.venues, "Bong")).toContain("> Wren is in “The Bell”: It swings.");
    expect(await table.linesIn(table.news, "died")).toContain("✦ Wren has died, and waits for a new life.");
  });

  test("pings are opt-in, and come once", async () => {
    const table = await Table.open(...quarry());
    await table.pickChannels();
    const [wren, odile] = [table.user("Wren"), table.user("Odile")];
    await odile.slash("look");
    await wren.slash("account pings", { setting: "on" });
    for (const agent of ["Odile", "Wren", "Wren"])
      await table.host.slash("mod grant", { agent, card: "pebble" });
    await table.user("Last").slash("look");
    await table.linesIn(table.news, "Last");
    expect(table.discord.state.messages.flatMap(({ pinged }) => pinged)).toEqual([wren.id]);
  });

  test("managing some other server that added a public bot makes nobody a moderator", async () => {
    const table = await Table.open(...quarry());
    const { state } = table.discord;
    const gift = { agent: "Hester", card: "pebble" };
    expect(textOf(await table.host.slash("mod grant", gift))).not.toContain("Only a moderator");
    expect(textOf(await table.user("Wren").slash("mod grant", gift))).toContain("Only a moderator");
    expect(textOf(await table.user("Odile").slash("host stop-posting"))).toContain("Manage Server");

    const stranger = table.user("Stranger", state.addChannel(state.addGuild(), "lair"));
    stranger.permissions = permissions.administrator;
    expect(textOf(await stranger.slash("mod grant", gift))).toContain("Only a moderator");
    expect(textOf(await stranger.slash("host trust", { trusted: true }))).toContain("Ask one of");

    await table.server.post(
      "/api/v1/claims",
      { claim: await table.server.claimCode() },
      await tokenOf(table, table.host),
    );
    table.host.channel = stranger.channel;
    await table.host.slash("host trust", { trusted: true });
    expect(textOf(await stranger.slash("mod grant", gift))).not.toContain("Only a moderator");
  });
});
