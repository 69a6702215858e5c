import { createHash } from "node:crypto";
import { wireForm } from "./routes";
import type { Json } from "./specification";
import type { StandIn } from "./stand-in";
import { type Channel, type Interaction, type Message, snowflake } from "./state";

type Options = Record<string, string | number | boolean | Buffer>;

/** Someone in Discord's app, who can do only what the bot's commands, buttons and modals allow. */
export class User {
  /** It follows from the name, as an agent's nature and dice follow from it. */
  readonly id: string;
  permissions = 0n;
  /** The last that was given an answer for them. */
  message?: Message;

  constructor(
    private readonly discord: StandIn,
    readonly name: string,
    public channel: Channel,
  ) {
    this.id = String((1n << 60n) + (createHash("sha256").update(name).digest().readBigUInt64BE() >> 4n));
  }

  get roles(): Set<string> {
    const members = this.discord.state.guilds.get(this.channel.guild_id)?.members;
    if (!members?.has(this.id)) members?.set(this.id, new Set());
    return members?.get(this.id) ?? new Set();
  }

  /** Such as `slash("prop drop", { prop: "spoon" })`. */
  slash(path: string, options: Options = {}): Promise<Message> {
    return this.answerTo(this.startSlash(path, options));
  }

  startSlash(path: string, options: Options = {}): Interaction {
    return this.send(2, this.commandData(path, options));
  }

  /** Presses a button, or picks from a menu, by its label. */
  press(label: string | RegExp, message = this.message): Promise<Message> {
    return this.answerTo(this.startPress(label, message));
  }

  startPress(label: string | RegExp, message = this.message): Interaction {
    const offered = controlsOf(message);
    const control = offered.find((each) =>
      typeof label === "string" ? each.label === label : label.test(each.label),
    );
    if (!control) throw new Error(`No ${label} among ${offered.map((each) => each.label).join(" | ")}`);
    return this.startControl(control, message);
  }

  startControl({ data }: Control, message = this.message): Interaction {
    return this.send(3, data, { message: message && wireForm(message) });
  }

  useOn(name: string, target: User): Promise<Message> {
    const { id } = this.command(name, 2);
    const resolved = { users: { [target.id]: target.profile } };
    return this.answerTo(this.send(2, { id, name, type: 2, target_id: target.id, resolved }));
  }

  async suggestions(
    path: string,
    option: string,
    typed = "",
  ): Promise<{ name: string; value: string | number }[]> {
    const interaction = this.send(4, this.commandData(path, { [option]: typed }, option));
    return (await this.discord.until(() => interaction.callback)).data.choices;
  }

  /** Sends a command that opens a modal, and fills that in. */
  async fillIn(path: string, values: Options): Promise<Message> {
    const opening = this.startSlash(path);
    const { type, data: modal } = await this.discord.until(() => opening.callback);
    if (type !== 9) throw new Error(`/${path} opened no modal`);
    const resolved = {};
    const components = modal.components.map(({ component: { type, custom_id, value = "" } }: Json) => {
      const given = values[custom_id];
      const files = Buffer.isBuffer(given) ? [this.attach(given, resolved)] : [];
      return {
        type: 18,
        component: { type, custom_id, ...(type === 19 ? { values: files } : { value: given ?? value }) },
      };
    });
    return this.answerTo(this.send(5, { custom_id: modal.custom_id, components, resolved }));
  }

  async answerTo(interaction: Interaction): Promise<Message> {
    const message = await this.discord.until(() => interaction.answered && interaction.message);
    this.message = message;
    return message;
  }

  private get profile(): Json {
    return {
      id: this.id,
      username: `user${this.id.slice(-6)}`,
      global_name: this.name,
      discriminator: "0",
      avatar: null,
    };
  }

  private command(name: string | undefined, type: number): Json {
    const command = this.discord.state.commands.find((each) => each.name === name && each.type === type);
    if (!command) throw new Error(`No command ${name} is registered`);
    return command;
  }

  private commandData(path: string, given: Options, focused?: string): Json {
    const [name, subcommand] = path.split(" ");
    const command = this.command(name, 1);
    const leaf = subcommand ? command.options.find((each: Json) => each.name === subcommand) : command;
    if (!leaf) throw new Error(`No /${path} is registered`);
    const declared: Json[] = leaf.options ?? [];
    const missing = declared.find(
      (each) => each.type <= 2 || (each.required && !focused && !(each.name in given)),
    );
    if (missing) throw new Error(`/${path} needs ${missing.name}`);
    const resolved: Json = {};
    const options = Object.entries(given).map(([name, value]) => {
      const option = declared.find((each) => each.name === name);
      if (!option || (name === focused && !option.autocomplete))
        throw new Error(`/${path} has no such ${name}`);
      if (option.type === 8) {
        const roles = this.discord.state.guilds.get(this.channel.guild_id)?.roles;
        resolved.roles = { [String(value)]: roles?.find(({ id }) => id === value) };
      }
      const sent = Buffer.isBuffer(value) ? this.attach(value, resolved) : value;
      return { name, type: option.type, value: sent, ...(name === focused && { focused: true }) };
    });
    return {
      id: command.id,
      name,
      type: 1,
      resolved,
      options: subcommand ? [{ name: subcommand, type: 1, options }] : options,
    };
  }

  private attach(bytes: Buffer, resolved: Json): string {
    const id = snowflake();
    const path = `/attachments/${this.channel.id}/${id}/story.ink`;
    this.discord.state.files.set(path, bytes);
    const url = `${this.discord.origin}${path}?ex=1&is=2&hm=3`;
    resolved.attachments = { [id]: { id, filename: "story.ink", size: bytes.length, url, proxy_url: url } };
    return id;
  }

  private send(type: number, data: Json, more: Json = {}): Interaction {
    const { state, gateway } = this.discord;
    const id = snowflake();
    const member = {
      user: this.profile,
      roles: [...this.roles],
      permissions: String(this.permissions),
      flags: 0,
    };
    const payload = {
      id,
      type,
      data,
      token: `interaction-secret-${id}`,
      application_id: state.application.id,
      version: 1,
      channel: this.channel,
      channel_id: this.channel.id,
      ...(this.channel.type === 1
        ? { user: this.profile, context: 1 }
        : { guild_id: this.channel.guild_id, member, context: 0 }),
      app_permissions: "395942415360",
      locale: "en-GB",
      entitlements: [],
      authorizing_integration_owners: { 0: this.channel.guild_id },
      attachment_size_limit: 10 << 20,
      ...more,
    };
    const interaction = { payload, sentAt: Date.now(), answered: false };
    state.interactions.set(payload.token, interaction);
    gateway.dispatch("INTERACTION_CREATE", payload);
    return interaction;
  }
}

export interface Control {
  label: string;
  data: Json;
}

/** A message's buttons and menu entries, in order. */
export function controlsOf(message?: Message): Control[] {
  return (message?.components ?? [])
    .flatMap((row) => row.components)
    .filter(({ custom_id }) => custom_id)
    .flatMap(({ type, custom_id, label, options }) =>
      type === 2
        ? { label, data: { component_type: 2, custom_id } }
        : options.map((option: Json) => ({
            label: option.label,
            data: { component_type: 3, custom_id, values: [option.value] },
          })),
    );
}

/** Markdown as it reads once its escapes have done their work. */
export function unescaped(markdown: string): string {
  return markdown.replace(/\\([^\w\s]|_)/g, "$1").replaceAll("\u200b", "");
}

/** All the words of a message's embed but its footer. */
export function textOf(message?: Message): string {
  const { title, description, fields = [] } = message?.embeds[0] ?? {};
  const parts = [title, description, ...fields.map(({ name, value }: Json) => `${name}: ${value}`)];
  return unescaped(parts.filter(Boolean).join("\n"));
}
