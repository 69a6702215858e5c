import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hasSpecification } from "./discord/specification";
import { Table } from "./discord/table";
import { textOf } from "./discord/user";
import { quarry } from "./discord/worlds";
import { Desk } from "./support/program";

/** A certificate that vouches for itself, and the file by which to trust it. */
function certificateFor(host: string) {
  const desk = new Desk();
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key -out cert";
  desk.execute("openssl", [
    ...request.split(" "),
    "-subj",
    `/CN=${host}`,
    "-addext",
    `subjectAltName=DNS:${host}`,
  ]);
  return {
    key: readFileSync(desk.path("key")),
    cert: readFileSync(desk.path("cert")),
    file: desk.path("cert"),
  };
}

async function exitStatusOf({ discord, server }: Table): Promise<number | null> {
  await discord.until(() => !server.running);
  return server.stop();
}

describe.skipIf(!hasSpecification)("connecting to Discord", () => {
  test("a bad token stops the server after one request", async () => {
    const table = await Table.lay();
    await table.serve(quarry(), { DISCORD_TOKEN: "not.the.token" });
    expect(await exitStatusOf(table)).toBe(1);
    expect(table.server.stderr).toContain("Discord does not accept DISCORD_TOKEN. Reset the token");
    expect(table.server.stdout + table.server.stderr).not.toContain("not.the.token");
    expect([table.discord.requests.length, table.discord.gateway.connections]).toEqual([1, 0]);
  });

  test.each([4004, 4014])("the close code %i is fatal at the start", async (code) => {
    const table = await Table.lay();
    table.discord.gateway.refusesWith = code;
    await table.serve(quarry());
    expect(await exitStatusOf(table)).toBe(1);
    expect(table.server.stderr).toContain(`Discord closed the gateway (${code})`);
    expect(table.discord.gateway.connections).toBe(1);
  });

  test("a token that is reset later stops only the bot", async () => {
    const table = await Table.open(...quarry());
    const { discord, server } = table;
    await table.host.slash("look");
    discord.gateway.close(4004);
    await discord.until(() => server.stderr.includes("The bot has stopped"));
    expect((await server.command(await server.createAccount("Odile"), "look")).ok).toBe(true);
    expect(discord.gateway.connections).toBe(1);
  });

  test("shards start in batches, within the day's budget, and each serves its own servers", async () => {
    const table = await Table.lay();
    const { state, gateway } = table.discord;
    gateway.shards = 3;
    Object.assign(gateway.startLimit, { max_concurrency: 2, remaining: 0, reset_after: 1000 });
    const guilds = [3n, 4n, 5n].map((high) => state.addGuild(String(high << 22n)));
    await table.serve(quarry());
    await table.discord.until(() => table.server.stderr.includes("nearly spent"));
    expect(gateway.connections).toBe(0);
    gateway.startLimit.remaining = 1000;
    await table.ready();
    expect(gateway.identifies.at(-1)?.shard).toBe(2);
    for (const guild of guilds) {
      expect(
        textOf(await table.user(`In ${guild.id}`, state.addChannel(guild, "general")).slash("look")),
      ).toContain("Cobbles");
    }
    await table.server.stop();
    await table.discord.until(() => !gateway.hasSession);
  });

  test("the bot plays over TLS, and names the host that it wants", async () => {
    const certificate = certificateFor("localhost");
    const table = await Table.lay(certificate);
    await table.serve(quarry(), { SSL_CERT_FILE: certificate.file });
    await table.ready();
    const script = Buffer.from(`${"// A long comment.\n".repeat(5000)}Over TLS.`);
    expect(textOf(await table.host.slash("ink", { file: script }))).toContain("Over TLS.");
    expect((await table.host.slash("look")).uploads).toHaveLength(1);
    expect([...table.discord.serverNames]).toEqual(["localhost"]);
  });

  test.each([
    ["a trusted certificate for another host", "elsewhere.invalid", true, "hostname mismatch"],
    ["a certificate that nobody vouches for", "localhost", false, "self-signed"],
  ])("%s is refused, and the token is not sent", async (_, host, trusted, cause) => {
    const certificate = certificateFor(host);
    const table = await Table.lay(certificate);
    await table.serve(quarry(), trusted ? { SSL_CERT_FILE: certificate.file } : {});
    await table.discord.until(() => table.server.stderr.includes("The certificate of localhost was refused"));
    expect(table.server.stderr).toContain(cause);
    expect(table.discord.requests).toEqual([]);
  });
});
