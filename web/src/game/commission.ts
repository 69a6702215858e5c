import type { Reply } from "../api/protocol";

/** What the workshop is opened for. With nothing, it opens where it was left. */
export interface Commission {
  /** A kind of card, or `review`. */
  page?: string;
  /** Something to `derive` a draft from. */
  thing?: string;
  /** A page of a journal, to begin a card with. */
  cutting?: { name: string; text: string };
}

/** A button that would teach a typed verb opens the workshop instead. */
export function commissionOf(line: string): Commission | undefined {
  if (line === "review") return { page: line };
  const [, thing] = /^derive "?(.+?)"?$/.exec(line) ?? [];
  if (thing) return { thing };
  const pen = /^pen(?: (venue|prop|scene))?$/.exec(line);
  return pen ? { page: pen[1] } : undefined;
}

/** What a reply shows that a card could be made from. */
export function modelIn({ data, title }: Reply): Commission | undefined {
  const [page, another] = data?.entries ?? [];
  if (page?.title && page.text && !another) return { cutting: { name: page.title, text: page.text } };
  // A story played with `ink` has no card.
  if (data?.scene)
    return data.scene.ended && data.scene.id !== "ink" ? { thing: `scene:${data.scene.id}` } : undefined;
  return data?.venue && title && !("planet" in data) ? { thing: `venue:${data.venue}` } : undefined;
}
