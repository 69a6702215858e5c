import { once } from "node:events";
import {
  Client,
  GatewayIntentBits,
  type Interaction,
  MessageFlags,
  type TextChannel,
  WebhookClient,
} from "discord.js";
import { describe, expect, onTestFinished, test } from "vitest";
import { hasSpecification, type Json } from "./discord/specification";
import { Table } from "./discord/table";
import { textOf } from "./discord/user";

const button = (custom_id: string) => ({ type: 2, style: 1, label: "Go", custom_id });
const row = (...components: Json[]) => ({ type: 1, components });
const slash = (name: string, options: Json[] = []) => ({ name, description: "Does.", options });
const option = (name: string, required: boolean) => ({ type: 3, name, description: "Is.", required });
const times = <Item>(count: number, make: (at: number) => Item) =>
  Array.from({ length: count }, (_, at) => make(at));

async function answerWithDiscordJs(interaction: Interaction): Promise<void> {
  if (interaction.isAutocomplete()) {
    await interaction.respond([{ name: "A spoon", value: `${interaction.options.getFocused()}oon` }]);
  } else if (interaction.isButton()) {
    await interaction.update({ embeds: [{ title: `Pressed ${interaction.customId}` }], attachments: [] });
  } else if (interaction.isModalSubmit()) {
    await interaction.reply({ embeds: [{ title: interaction.fields.getTextInputValue("script") }] });
  } else if (interaction.isUserContextMenuCommand()) {
    await interaction.reply({ embeds: [{ title: interaction.targetUser.displayName }] });
  } else if (interaction.isChatInputCommand() && interaction.commandName === "write") {
    const component = { type: 4, custom_id: "script", style: 2 };
    await interaction.showModal({
      custom_id: "write",
      title: "Write",
      components: [{ type: 18, label: "Script", component }],
    } as Json);
  } else if (interaction.isChatInputCommand()) {
    await interaction.deferReply({ flags: MessageFlags.Ephemeral });
    await interaction.editReply({
      embeds: [{ title: interaction.options.getString("thing") ?? "", image: { url: "attachment://a.png" } }],
      components: [row(button("on"))],
      files: [{ name: "a.png", attachment: Buffer.from("pixels") }],
    });
  }
}

describe.skipIf(!hasSpecification)("the stand-in for Discord", () => {
  test("serves discord.js for a whole session", async () => {
    const table = await Table.lay();
    const { discord, guild, venues } = table;
    const { state, gateway, origin } = discord;
    const rest = { api: `${origin}/api`, cdn: origin, mediaProxy: origin };
    const client = new Client({ intents: [GatewayIntentBits.Guilds], rest });
    onTestFinished(() => client.destroy());
    client.on("interactionCreate", answerWithDiscordJs);
    await Promise.all([once(client, "clientReady"), client.login(state.token)]);
    await client.application?.commands.set([
      slash("look", [{ ...option("thing", true), autocomplete: true }]),
      slash("write"),
      { type: 2, name: "inspect" },
    ]);

    const wren = table.user("Wren");
    const message = await wren.slash("look", { thing: "The Pit" });
    expect([textOf(message), message.flags, String(message.uploads[0]?.bytes)]).toEqual([
      "The Pit",
      64,
      "pixels",
    ]);
    expect(await wren.press("Go")).toMatchObject({
      id: message.id,
      embeds: [{ title: "Pressed on" }],
      uploads: [],
    });
    expect(await wren.suggestions("look", "thing", "sp")).toEqual([{ name: "A spoon", value: "spoon" }]);
    expect(textOf(await wren.fillIn("write", { script: "Once" }))).toBe("Once");
    expect(textOf(await wren.useOn("inspect", table.host))).toBe("Hester");

    const channel = client.channels.cache.get(venues.id) as TextChannel;
    const thread = await channel.threads.create({ name: "The Pit" });
    for (let line = 0; line < 7; line++) await thread.send(`@everyone ${line}`);
    const { id, token } = await channel.createWebhook({ name: "Voices" });
    const webhook = new WebhookClient({ id, token }, { rest });
    await webhook.send({ content: "Boo", username: "Eliza", threadId: thread.id });
    webhook.destroy();
    expect(state.postsIn(venues).at(0)?.pinged).toEqual(["everyone"]);
    expect(state.postsIn(venues).at(7)).toMatchObject({
      channel_id: thread.id,
      author: { username: "Eliza" },
    });
    const role = state.addRole(guild, "Pilgrim");
    await client.guilds.cache.get(guild.id)?.members.addRole({ user: wren.id, role });
    expect([...wren.roles]).toEqual([role]);

    gateway.dismiss(7);
    expect(textOf(await wren.slash("look", { thing: "Sent while away" }))).toBe("Sent while away");
    await discord.until(() => gateway.heartbeats > 0);
    expect([gateway.identifies.length, gateway.resumes]).toEqual([1, 1]);
  });

  test("refuses what the specification or the documented limits forbid", async () => {
    const { discord, general } = await Table.lay();
    const { state } = discord;
    const send = (method: string, path: string, body: Json) =>
      fetch(`${discord.origin}/api/v10${path}`, {
        method,
        headers: {
          authorization: `Bot ${state.token}`,
          "content-type": "application/json",
          "user-agent": "DiscordBot (test, 1)",
        },
        body: JSON.stringify(body),
      });
    const post = (body: Json) => send("POST", `/channels/${general.id}/messages`, body);
    const register = (body: Json) => send("PUT", `/applications/${state.application.id}/commands`, body);
    const menu = { type: 3, custom_id: "m", options: [{ label: "A", value: "a" }] };
    const attempts: [string, () => Promise<Response>][] = [
      ["contnet", () => post({ contnet: "Hello" })],
      ["256", () => post({ embeds: [{ title: "x".repeat(257) }] })],
      ["empty message", () => post({ content: " " })],
      ["over 2,000", () => post({ content: "x".repeat(2001) })],
      ["over 6,000", () => post({ embeds: times(2, () => ({ description: "x".repeat(3001) })) })],
      ["5 rows", () => post({ content: "x", components: times(6, (at) => row(button(`b${at}`))) })],
      ["repeated custom_id", () => post({ content: "x", components: [row(button("a"), button("a"))] })],
      ["shares its row", () => post({ content: "x", components: [row(button("a"), menu)] })],
      ["not attached", () => post({ embeds: [{ image: { url: "attachment://a.png" } }] })],
      ["banned", () => send("POST", `/channels/${general.id}/webhooks`, { name: "My DISCORD" })],
      ["bad name", () => register([slash("Look")])],
      ["required option after", () => register([slash("look", [option("a", false), option("b", true)])])],
      ["100 slash", () => register(times(101, (at) => slash(`verb${at}`)))],
      ["Not Found", () => send("POST", "/channels/1/massages", {})],
    ];
    discord.rateLimits.windowMs = 0;
    for (const [fault, attempt] of attempts) {
      expect((await attempt()).ok, fault).toBe(false);
      expect(state.faults.splice(0)).toEqual([expect.stringContaining(fault)]);
    }

    discord.rateLimits.windowMs = 60_000;
    for (let sent = 0; sent < 5; sent++) expect((await post({ content: "x" })).status).toBe(200);
    expect((await post({ content: "x" })).status).toBe(429);
    expect(state.faults.splice(0)).toEqual([expect.stringContaining("rate limit")]);
  });
});
