import { worldOf } from "../support/theatre";
import type { Table } from "./table";
import { textOf, type User } from "./user";

/** A yard where every search finds one pebble, so that the pebbles count the commands that were played. */
export function quarry(more: Record<string, object[]> = {}): string[] {
  const yard = { id: "yard", name: "The Yard", description: "Cobbles.", default: true, doors: 0 };
  return worldOf({
    ...more,
    venues: [yard, ...(more.venues ?? [])],
    props: [{ id: "pebble", name: "pebble", weight: 0.01 }],
  });
}

export async function codeOf(user: User): Promise<string> {
  return /\w{4}-\w{4}-\w{4}/.exec(textOf(await user.slash("link")))?.[0] ?? "";
}

/** A token for the browser or the terminal, by way of `/link`. */
export async function tokenOf({ server }: Table, user: User): Promise<string> {
  const response = await server.post("/api/v1/links", { code: await codeOf(user) });
  return ((await response.json()) as { token: string }).token;
}
