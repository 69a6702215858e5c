import type { Json } from "./specification";

// The limits that Discord documents but its specification leaves out. Each check gives its faults.

export interface Upload {
  field: string;
  filename: string;
  bytes: Buffer;
}

function failed(checks: Record<string, unknown>): string[] {
  return Object.keys(checks).filter((fault) => checks[fault]);
}

const hasRepeats = (items: unknown[]) => new Set(items).size !== items.length;
const total = (texts: (string | undefined)[]) => texts.reduce((sum, text) => sum + (text?.length ?? 0), 0);

function embedLength({ title, description, footer, author, fields = [] }: Json): number {
  return total([
    title,
    description,
    footer?.text,
    author?.name,
    ...fields.flatMap(({ name, value }: Json) => [name, value]),
  ]);
}

function componentFaults(rows: Json[]): string[] {
  const all = rows.flatMap((row) => row.components ?? []);
  const buttons = all.filter(({ type }) => type === 2);
  return failed({
    "more than 5 rows": rows.length > 5,
    "a component outside a row": rows.some(({ type }) => type !== 1),
    "a row of more than 5": rows.some((row) => row.components?.length > 5),
    "a select that shares its row": rows.some(
      ({ components = [] }) => components.length > 1 && components.some(({ type }: Json) => type !== 2),
    ),
    "a repeated custom_id": hasRepeats(all.flatMap(({ custom_id }) => custom_id ?? [])),
    "a button with no label": buttons.some(({ label, emoji }) => !label?.trim() && !emoji),
    "a button with the wrong target": buttons.some(({ style, url, custom_id }) =>
      style === 5 ? !url || custom_id : url || !custom_id,
    ),
    "a repeated option": all.some(({ options = [] }) => hasRepeats(options.map(({ value }: Json) => value))),
  });
}

/** `message` is what would stand after the request, and `request` what it sent. */
export function messageFaults(message: Json, request: Json, uploads: Upload[]): string[] {
  const embeds: Json[] = message.embeds ?? [];
  const attachments: Json[] = message.attachments ?? [];
  const mentions = request.allowed_mentions;
  const shown = embeds.flatMap(({ image, thumbnail }) => [image?.url, thumbnail?.url]).filter(Boolean);
  return [
    ...componentFaults(message.components ?? []),
    ...failed({
      "an empty message": !message.content?.trim() && embeds.length + attachments.length === 0,
      "content over 2,000": message.content?.length > 2000,
      "embeds over 6,000": embeds.reduce((sum, embed) => sum + embedLength(embed), 0) > 6000,
      "an empty embed": embeds.some((embed) => embedLength(embed) === 0 && !embed.image && !embed.thumbnail),
      "a blank field": embeds.some(({ fields = [] }) =>
        fields.some(({ name, value }: Json) => !name.trim() || !value.trim()),
      ),
      "a picture that is not attached": shown.some(
        (url) =>
          !/^https?:/.test(url) && !attachments.some(({ filename }) => url === `attachment://${filename}`),
      ),
      "a file over 10 MiB": uploads.some(({ bytes }) => bytes.length > 10 << 20),
      "a file that is not described": uploads.some(
        ({ field }) => !request.attachments?.some(({ id }: Json) => field === `files[${id}]`),
      ),
      "an attachment with no file": request.attachments?.some(
        ({ id }: Json) => Number(id) < 10 && !uploads.some(({ field }) => field === `files[${id}]`),
      ),
      "mentions both parsed and listed": ["users", "roles"].some(
        (kind) => mentions?.parse?.includes(kind) && mentions[kind]?.length,
      ),
      "a nonce over 25": String(request.nonce ?? "").length > 25,
    }),
  ];
}

export function modalFaults({ components }: Json): string[] {
  const inputs = components.map((each: Json) => each.component ?? each.components?.[0]);
  return failed({
    "more than 5 modal components": components.length > 5,
    "a repeated custom_id": hasRepeats(inputs.map(({ custom_id }: Json) => custom_id)),
    "a disabled input": inputs.some(({ disabled }: Json) => disabled),
  });
}

export function webhookNameFaults(name: string): string[] {
  return failed({ "a banned webhook name": /clyde|discord/i.test(name) || !name.trim() || name.length > 80 });
}

function commandLength({ name, description, value, options = [], choices = [] }: Json): number {
  const parts: Json[] = [...options, ...choices];
  return (
    total([name, description, value?.toString()]) + parts.reduce((sum, part) => sum + commandLength(part), 0)
  );
}

function slashFaults(part: Json, depth: number): string[] {
  const options: Json[] = part.options ?? [];
  const nested = options.filter(({ type }) => type <= 2);
  return [
    ...failed({
      "a bad name": !/^[-_'\p{L}\p{N}]{1,32}$/u.test(part.name) || part.name !== part.name.toLowerCase(),
      "a bad description": !part.description || part.description.length > 100,
      "more than 25 options": options.length > 25,
      "a repeated option": hasRepeats(options.map(({ name }) => name)),
      "a required option after an optional one": options.some(
        ({ required }, at) => required && at > 0 && !options[at - 1].required,
      ),
      "subcommands beside options": nested.length > 0 && nested.length < options.length,
      "nesting too deep": depth > 0 && nested.some(({ type }) => part.type === 1 || type === 2),
      "both choices and autocomplete": part.autocomplete && part.choices?.length,
    }).map((fault) => `${part.name}: ${fault}`),
    ...options.flatMap((option) => slashFaults(option, depth + 1)),
  ];
}

export function commandFaults(commands: Json[]): string[] {
  const ofType = (wanted: number) => commands.filter(({ type = 1 }) => type === wanted);
  return [
    ...ofType(1).flatMap((command) => slashFaults(command, 0)),
    ...failed({
      "more than 100 slash commands": ofType(1).length > 100,
      "more than 15 user commands": ofType(2).length > 15,
      "a repeated command": hasRepeats(commands.map(({ type = 1, name }) => `${type} ${name}`)),
      "a command over 8,000": commands.some((command) => commandLength(command) > 8000),
      "a user command with a description or options": ofType(2).some(
        (each) => each.description || each.options?.length,
      ),
    }),
  ];
}

/** Whom a message's content would ping. With no `allowed_mentions`, Discord parses `byDefault`. */
export function pingsOf({ content = "", allowed_mentions }: Json, byDefault: string[]): string[] {
  const { parse = [], users = [], roles = [] } = allowed_mentions ?? { parse: byDefault };
  const named = (pattern: RegExp, kind: string, listed: string[]) =>
    [...(content ?? "").matchAll(pattern)]
      .map(([, id]) => id)
      .filter((id) => parse.includes(kind) || listed.includes(id));
  return [
    ...named(/@(everyone|here)/g, "everyone", []),
    ...named(/<@!?(\d+)>/g, "users", users),
    ...named(/<@&(\d+)>/g, "roles", roles),
  ];
}
