import { commandFaults, messageFaults, modalFaults, pingsOf, type Upload, webhookNameFaults } from "./limits";
import type { Json } from "./specification";
import { type BotPermission, type Channel, type Message, type State, snowflake } from "./state";

export const deadlineMs = 3000;

export interface Call {
  state: State;
  ids: Record<string, string>;
  query: URLSearchParams;
  body: Json;
  uploads: Upload[];
}

/** An error as Discord words it. It is the bot's fault if no bot that kept the rules could meet it. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
    readonly isBotsFault = false,
  ) {
    super(message);
  }
}

export function refuseFaults(faults: string[]): void {
  if (faults.length > 0) throw new Refusal(400, 50035, `Invalid Form Body: ${faults.join("; ")}`, true);
}

function channelOf({ state, ids }: Call, needs?: BotPermission, id = ids.channel_id): Channel {
  const channel = state.channels.get(id ?? "");
  if (!channel) throw new Refusal(404, 10003, "Unknown Channel");
  if (needs && state.guilds.get(channel.guild_id)?.denied.has(needs)) {
    throw new Refusal(403, 50013, "Missing Permissions");
  }
  return channel;
}

function blankMessage({ state }: Call, channel_id: string, flags = 0): Message {
  const empty = {
    content: "",
    embeds: [],
    components: [],
    attachments: [],
    uploads: [],
    pinged: [],
    writes: 0,
  };
  return { id: snowflake(), channel_id, author: state.bot, flags, ...empty };
}

/** What an edit leaves out stays, and visibility never changes. */
function write(message: Message, request: Json, uploads: Upload[], parsedByDefault = ["users"]): Message {
  const given = ["content", "embeds", "components", "attachments"].filter((part) => request[part] != null);
  const changes: Json = Object.fromEntries(given.map((part) => [part, request[part]]));
  changes.attachments &&= changes.attachments.map((each: Json) => ({
    filename: uploads.find(({ field }) => field === `files[${each.id}]`)?.filename,
    ...each,
  }));
  refuseFaults(messageFaults({ ...message, ...changes }, request, uploads));
  if (changes.attachments) changes.uploads = uploads;
  message.pinged.push(...pingsOf(request, parsedByDefault));
  message.writes++;
  return Object.assign(message, changes);
}

function publish(call: Call, channel: string, request: Json, parsedByDefault?: string[]): Message {
  const message = write(
    blankMessage(call, channel, request.flags ?? 0),
    request,
    call.uploads,
    parsedByDefault,
  );
  call.state.messages.push(message);
  return message;
}

export function wireForm({ uploads, pinged, writes, ...message }: Message): Json {
  return { ...message, type: 0, timestamp: new Date().toISOString(), mentions: [], mention_roles: [] };
}

const callbacksAllowed: Record<number, number[]> = { 2: [4, 5, 9], 3: [4, 5, 6, 7, 9], 4: [8], 5: [4, 5] };

function callBack(call: Call): undefined {
  const { state, ids, body } = call;
  const interaction = state.interactions.get(ids.interaction_token ?? "");
  if (!interaction || interaction.payload.id !== ids.interaction_id) {
    throw new Refusal(404, 10062, "Unknown interaction", true);
  }
  if (interaction.callback) throw new Refusal(400, 40060, "Interaction has already been acknowledged.");
  const { payload, sentAt } = interaction;
  if (Date.now() - sentAt > deadlineMs) throw new Refusal(404, 10062, "Unknown interaction");
  if (!callbacksAllowed[payload.type]?.includes(body.type))
    refuseFaults([`callback ${body.type} does not fit`]);
  const pressed = state.messages.findLast(({ id }) => id === payload.message?.id);

  if (body.type === 4) interaction.message = publish(call, payload.channel_id, body.data);
  if (body.type === 5) {
    if ((body.data?.flags ?? 0) & ~64) refuseFaults(["a deferral may only be ephemeral"]);
    interaction.message = blankMessage(call, payload.channel_id, body.data?.flags ?? 0);
    state.messages.push(interaction.message);
  }
  if (body.type === 6) interaction.message = pressed;
  if (body.type === 7 && pressed) interaction.message = write(pressed, body.data, call.uploads);
  if (body.type === 9) refuseFaults(modalFaults(body.data));
  Object.assign(interaction, {
    callback: body,
    tookMs: Date.now() - sentAt,
    answered: ![5, 6].includes(body.type),
  });
}

function acknowledged({ state, ids }: Call) {
  const interaction = state.interactions.get(ids.webhook_token ?? "");
  if (ids.webhook_id !== state.application.id || !interaction?.callback) {
    throw new Refusal(404, 10015, "Unknown Webhook", true);
  }
  return interaction;
}

function executeWebhook(call: Call): Json {
  const { state, ids, body, query } = call;
  if (ids.webhook_id === state.application.id) {
    if (body.username || query.has("thread_id")) refuseFaults(["a follow-up has no alias or thread"]);
    return wireForm(publish(call, acknowledged(call).payload.channel_id, body));
  }
  const webhook = state.webhooks.get(ids.webhook_id ?? "");
  if (!webhook) throw new Refusal(404, 10015, "Unknown Webhook");
  if (webhook.token !== ids.webhook_token) throw new Refusal(401, 50027, "Invalid Webhook Token", true);
  const channel = channelOf(call, undefined, query.get("thread_id") ?? webhook.channel_id);
  if (![channel.id, channel.parent_id].includes(webhook.channel_id))
    refuseFaults(["another channel's thread"]);
  const username = body.username ?? webhook.name;
  refuseFaults(webhookNameFaults(username));
  const message = Object.assign(publish(call, channel.id, body), {
    author: { id: webhook.id, username, bot: true },
    webhook_id: webhook.id,
  });
  return query.get("wait") === "true" ? wireForm(message) : undefined;
}

function rolesOfMember({ state, ids }: Call): Set<string> {
  const guild = state.guilds.get(ids.guild_id ?? "");
  const roles = guild?.members.get(ids.user_id ?? "");
  if (!guild || !roles) throw new Refusal(404, 10007, "Unknown Member");
  if (!guild.roles.some(({ id }) => id === ids.role_id)) throw new Refusal(404, 10011, "Unknown Role");
  if (guild.denied.has("roles")) throw new Refusal(403, 50013, "Missing Permissions");
  return roles;
}

const parentChannel = (call: Call, needs: BotPermission) => {
  const channel = channelOf(call, needs);
  if (channel.type !== 0) throw new Refusal(400, 50024, "Cannot execute action on this channel type", true);
  return channel;
};

/** By the specification's name for each. What gives nothing is answered with a 204. */
export const routes: Record<string, (call: Call) => Json> = {
  "GET /applications/@me": ({ state }) => state.application,
  "PUT /applications/{application_id}/commands": ({ state, ids, body }) => {
    if (ids.application_id !== state.application.id) throw new Refusal(403, 50001, "Missing Access", true);
    refuseFaults(commandFaults(body));
    state.commands = body.map((each: Json) => ({
      type: 1,
      ...each,
      id: snowflake(),
      application_id: ids.application_id,
    }));
    return state.commands;
  },
  "POST /interactions/{interaction_id}/{interaction_token}/callback": callBack,
  "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/@original": (call) => {
    const interaction = acknowledged(call);
    if (!interaction.message) throw new Refusal(404, 10008, "Unknown Message", true);
    write(interaction.message, call.body, call.uploads);
    interaction.answered = true;
    return wireForm(interaction.message);
  },
  "POST /webhooks/{webhook_id}/{webhook_token}": executeWebhook,
  "GET /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}": ({ state, ids }) => {
    if (!state.webhooks.has(ids.webhook_id ?? "")) throw new Refusal(404, 10015, "Unknown Webhook");
    const message = state.messages.find(({ id }) => id === ids.message_id);
    if (!message || message.webhook_id !== ids.webhook_id) throw new Refusal(404, 10008, "Unknown Message");
    return wireForm(message);
  },
  "GET /channels/{channel_id}": (call) => {
    const channel = channelOf(call);
    return { ...channel, last_message_id: call.state.postsIn(channel).at(-1)?.id ?? null };
  },
  "POST /channels/{channel_id}/messages": (call) => {
    const { id } = channelOf(call, "send");
    const { nonce, enforce_nonce } = call.body;
    const earlier = enforce_nonce && nonce && call.state.messages.find((message) => message.nonce === nonce);
    return wireForm(
      earlier || Object.assign(publish(call, id, call.body, ["users", "roles", "everyone"]), { nonce }),
    );
  },
  "POST /channels/{channel_id}/threads": (call) => {
    const { id, guild_id } = parentChannel(call, "threads");
    const { state, body } = call;
    const thread = {
      id: snowflake(),
      type: body.type ?? 12,
      name: body.name,
      guild_id,
      parent_id: id,
      owner_id: state.bot.id,
    };
    state.channels.set(thread.id, thread);
    return thread;
  },
  "GET /guilds/{guild_id}/threads/active": ({ state, ids }) => ({
    threads: [...state.channels.values()].filter(
      ({ guild_id, parent_id }) => parent_id && guild_id === ids.guild_id,
    ),
    members: [],
    has_more: false,
  }),
  "GET /channels/{channel_id}/webhooks": (call) => {
    const { id } = parentChannel(call, "webhooks");
    return [...call.state.webhooks.values()].filter(({ channel_id }) => channel_id === id);
  },
  "POST /channels/{channel_id}/webhooks": (call) => {
    const { id: channel_id, guild_id } = parentChannel(call, "webhooks");
    const { state, body } = call;
    refuseFaults(webhookNameFaults(body.name));
    if ([...state.webhooks.values()].filter((each) => each.channel_id === channel_id).length >= 15) {
      throw new Refusal(400, 30007, "Maximum number of webhooks reached (15)");
    }
    const id = snowflake();
    const application_id = state.application.id;
    state.webhooks.set(id, {
      id,
      type: 1,
      name: body.name,
      token: `hook-secret-${id}`,
      channel_id,
      guild_id,
      application_id,
    });
    return state.webhooks.get(id);
  },
  "PUT /guilds/{guild_id}/members/{user_id}/roles/{role_id}": (call) => {
    rolesOfMember(call).add(call.ids.role_id ?? "");
  },
  "DELETE /guilds/{guild_id}/members/{user_id}/roles/{role_id}": (call) => {
    rolesOfMember(call).delete(call.ids.role_id ?? "");
  },
};
