// Cards are forgiving: a number may be in quotes, and one item may stand for a list.
import type { Card } from "./protocol";

export function asText(value: unknown): string {
  if (value === undefined || value === null) return "";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

export function asList(value: unknown): unknown[] {
  return value === undefined || value === null ? [] : [value].flat();
}

export function asRecord(value: unknown): Card {
  return typeof value === "object" && value && !Array.isArray(value) ? (value as Card) : {};
}

export function asFlag(value: unknown): boolean {
  return /^(true|yes|on|1)$/i.test(asText(value));
}

/** What is half typed, such as "1.", stays text. The server names any that is no number. */
export function numberOrText(text: string): number | string | undefined {
  if (text === "") return undefined;
  return String(Number(text)) === text && Number.isFinite(Number(text)) ? Number(text) : text;
}

/** Without the empty lines that are left in a list as it is typed. */
export function tidied<Value>(value: Value): Value {
  const withoutBlanks = (_key: string, each: unknown) =>
    Array.isArray(each) ? each.filter((item) => item !== "" && item !== undefined && item !== null) : each;
  return JSON.parse(JSON.stringify(value, withoutBlanks));
}

/** `on_use` reads "On use". */
export function inWords(name: string): string {
  return name.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
}
