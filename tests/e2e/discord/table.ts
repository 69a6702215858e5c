import { expect, onTestFinished } from "vitest";
import { Server } from "../support/server";
import { expectSoundWorld } from "../support/yard";
import { type Certificate, StandIn } from "./stand-in";
import { type Channel, type Guild, permissions } from "./state";
import { User } from "./user";

/** A stand-in for the present test, with one Discord server in it. */
export class Table {
  readonly guild: Guild;
  readonly general: Channel;
  readonly venues: Channel;
  readonly news: Channel;
  /** Manages the Discord server. */
  readonly host: User;
  private started?: Server;

  private constructor(readonly discord: StandIn) {
    const { state } = discord;
    this.guild = state.addGuild();
    this.general = state.addChannel(this.guild, "general");
    this.venues = state.addChannel(this.guild, "venues");
    this.news = state.addChannel(this.guild, "news");
    this.host = this.user("Hester");
    this.host.permissions = permissions.manageServer | permissions.manageRoles;
  }

  /** When the test ends the bot must have broken no rule and shown no secret, and the world must be sound. */
  static async lay(certificate?: Certificate): Promise<Table> {
    const table = new Table(await StandIn.start(certificate));
    onTestFinished(() => table.clear());
    return table;
  }

  /** With a bot that is ready, in a world of these arguments to `serve`. */
  static async open(...args: string[]): Promise<Table> {
    const table = await Table.lay();
    await table.serve(args);
    await table.ready();
    return table;
  }

  get server(): Server {
    if (!this.started) throw new Error("No server was started.");
    return this.started;
  }

  async serve(args: string[], environment: Record<string, string> = {}): Promise<void> {
    this.started = await Server.startIn(
      { ...this.discord.environment, ...environment },
      "--no-rate-limits",
      ...args,
    );
  }

  async ready(): Promise<void> {
    await this.discord.until(() => this.discord.gateway.isReady && this.server.stdout.includes("/oauth2/"));
  }

  user(name: string, channel = this.general): User {
    return new User(this.discord, name, channel);
  }

  async pickChannels(): Promise<void> {
    await this.host.slash("host channels", { venues: this.venues.id, news: this.news.id });
  }

  /** The lines that everyone can read in a channel and its threads, once one of them has `awaited`. */
  async linesIn(channel: Channel, awaited: string): Promise<string[]> {
    const lines = () => this.discord.state.postsIn(channel).flatMap(({ content }) => content.split("\n"));
    await this.discord.until(() => lines().some((line) => line.includes(awaited)));
    return lines();
  }

  private async clear(): Promise<void> {
    const { state } = this.discord;
    try {
      await this.started?.stop();
      expect(state.faults).toEqual([]);
      if (!this.started) return;
      const printed = this.server.stdout + this.server.stderr;
      for (const secret of [state.token, "interaction-secret", "hook-secret"])
        expect(printed).not.toContain(secret);
      expectSoundWorld(this.server);
    } finally {
      await this.started?.dispose();
      await this.discord.stop();
    }
  }
}
