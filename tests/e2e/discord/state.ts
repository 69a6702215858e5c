import { randomUUID } from "node:crypto";
import type { Upload } from "./limits";
import type { Json } from "./specification";

let issued = 0n;

export function snowflake(): string {
  return String(
    ((BigInt(Date.now()) - 1_420_070_400_000n) << 22n) + (issued++ % 4096n) + 4096n * (issued >> 12n),
  );
}

export const permissions = { manageServer: 1n << 5n, manageRoles: 1n << 28n, administrator: 1n << 3n };

export type BotPermission = "send" | "threads" | "webhooks" | "roles";

export interface Guild {
  id: string;
  roles: Json[];
  /** From a user's id to their roles' ids. */
  members: Map<string, Set<string>>;
  /** What the bot may not do here. */
  denied: Set<BotPermission>;
}

export interface Channel {
  id: string;
  type: number;
  name: string;
  guild_id: string;
  parent_id?: string;
  owner_id?: string;
}

export interface Message {
  id: string;
  channel_id: string;
  author: Json;
  content: string;
  embeds: Json[];
  components: Json[];
  attachments: Json[];
  flags: number;
  nonce?: string;
  webhook_id?: string;
  /** Not Discord's: the files that stand attached, whom it pinged, and how often it was written. */
  uploads: Upload[];
  pinged: string[];
  writes: number;
}

export interface Interaction {
  payload: Json;
  sentAt: number;
  /** The first callback, and how long it took. */
  callback?: Json;
  tookMs?: number;
  /** `@original`, and whether it has been given its answer. */
  message?: Message;
  answered: boolean;
}

/** What Discord would hold for one bot. */
export class State {
  readonly token = `${Buffer.from(snowflake()).toString("base64url")}.stand-in.${randomUUID()}`;
  readonly bot = { id: snowflake(), username: "Labyrinth", discriminator: "0", avatar: null, bot: true };
  readonly application = {
    id: snowflake(),
    name: "Labyrinth",
    flags: 0,
    bot: this.bot,
    bot_public: true,
    owner: { id: snowflake(), username: "owner", discriminator: "0", avatar: null },
    team: null,
  };
  commands: Json[] = [];
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly webhooks = new Map<string, Json>();
  readonly messages: Message[] = [];
  /** By token. */
  readonly interactions = new Map<string, Interaction>();
  /** Players' attachments, by path. */
  readonly files = new Map<string, Buffer>();
  /** Everything that the bot did which Discord would refuse or forbids. A test ends with none. */
  readonly faults: string[] = [];

  addGuild(id = snowflake()): Guild {
    const guild: Guild = { id, roles: [], members: new Map(), denied: new Set() };
    this.guilds.set(id, guild);
    guild.roles.push({ id, name: "@everyone", permissions: "0", managed: false, position: 0 });
    return guild;
  }

  addRole(guild: Guild, name: string, granted = 0n): string {
    const id = snowflake();
    guild.roles.push({ id, name, permissions: String(granted), managed: false, position: 1 });
    return id;
  }

  addChannel(guild: Guild, name: string, more: Partial<Channel> = {}): Channel {
    const channel = { id: snowflake(), type: 0, name, guild_id: guild.id, ...more };
    this.channels.set(channel.id, channel);
    return channel;
  }

  threadsIn({ id }: Channel): Channel[] {
    return [...this.channels.values()].filter(({ parent_id }) => parent_id === id);
  }

  /** The messages that everyone in a channel, or in its threads, can see. */
  postsIn(channel: Channel): Message[] {
    const ids = [channel, ...this.threadsIn(channel)].map(({ id }) => id);
    return this.messages.filter(({ channel_id, flags }) => ids.includes(channel_id) && !(flags & 64));
  }
}
