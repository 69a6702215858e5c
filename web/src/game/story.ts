import type { PictureRequest } from "../api/pictures";
import type { Field, PackedDeck, Reply, WorldEvent } from "../api/protocol";
import { type Commission, modelIn } from "./commission";

export const maxEntries = 200;

export interface Entry {
  id: number;
  kind: "passage" | "refusal" | "speech" | "notice";
  text: string[];
  /** What the player did to bring this about: empty if it goes without saying, and absent if it was not their doing. */
  cause?: string;
  title?: string;
  speaker?: string;
  fields?: Field[];
  image?: string;
  picture?: PictureRequest;
  /** The id of a climb's record, which anyone can be shown. */
  record?: string;
  deck?: PackedDeck;
  /** What a card could be made from. */
  model?: Commission;
}

export type Draft = Omit<Entry, "id">;

/** The page draws the view and the map itself. */
function pictureOf({ picture, data }: Reply): PictureRequest | undefined {
  return picture && picture !== "view" && picture !== "map" ? { picture, data } : undefined;
}

/** Nothing, if the reply has nothing to read, as after a step. */
export function draftFromReply(reply: Reply, cause?: string): Draft | undefined {
  const { title, text = [], fields, image, error } = reply;
  if (error) {
    const more = text.filter((paragraph) => paragraph !== error.message);
    return { kind: "refusal", cause, text: [error.message, ...more] };
  }
  if (text.length === 0 && !fields?.length) return undefined;
  const extras = { record: reply.data?.record?.id, deck: reply.data?.deck, model: modelIn(reply) };
  return { kind: "passage", cause, title, text, fields, image, picture: pictureOf(reply), ...extras };
}

export function draftFromEvent({ kind, text, name, said }: WorldEvent): Draft {
  if (kind === "speech" && name && said) return { kind: "speech", speaker: name, text: [said] };
  return { kind: "notice", text: text.split("\n") };
}

/** A passage that carries on under the same title is not headed again. */
export function append(story: Entry[], draft: Draft): Entry[] {
  const continues = draft.title === story.findLast((entry) => entry.title)?.title;
  const id = (story.at(-1)?.id ?? 0) + 1;
  return [...story.slice(1 - maxEntries), { ...draft, id, title: continues ? undefined : draft.title }];
}
