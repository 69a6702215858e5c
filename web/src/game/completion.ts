import type { Verb, View } from "../api/protocol";

const maxCompletions = 6;
const directions = ["north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest"];

export interface Completion {
  /** The whole line once this is taken. */
  line: string;
  label: string;
  detail?: string;
}

type Candidate = Omit<Completion, "line">;

function named(things: { name: string }[] | Record<string, { name: string }> = []): Candidate[] {
  return [...new Set(Object.values(things).map(({ name }) => name))].map((label) => ({ label }));
}

function candidates(kind: string | undefined, verbs: Verb[], view: View): Candidate[] {
  switch (kind) {
    case "verb":
      return verbs.map(({ name, help }) => ({ label: name, detail: help }));
    case "carried":
      return named(view.inventory?.props);
    case "ground":
      return named(view.props);
    case "prop":
      return named([...(view.inventory?.props ?? []), ...Object.values(view.props ?? {})]);
    case "agent":
      return named(view.agents);
    case "person":
      return named(view.people);
    case "direction":
      return directions.map((label) => ({ label }));
    case "door":
      return Object.entries(view.doors ?? {}).map(([label, door]) => ({ label, detail: door.label }));
    case "choice":
      return (view.scene?.actions ?? [])
        .filter(({ line }) => line.startsWith("choose "))
        .map(({ line, label }) => ({ label: line.slice("choose ".length), detail: label }));
    default:
      return [];
  }
}

function matching(all: Candidate[], typed: string): Candidate[] {
  const start = typed.toLowerCase();
  return all.filter(({ label }) => ` ${label.toLowerCase()}`.includes(` ${start}`)).slice(0, maxCompletions);
}

/** The verb that a line begins with, once a space shows that it is complete. */
export function verbOf(line: string, verbs: Verb[]): Verb | undefined {
  const name = /^\s*(\S+)\s/.exec(line)?.[1]?.toLowerCase();
  return verbs.find((verb) => verb.name === name);
}

/** Ways to finish the verb, or the argument, that the line ends in. */
export function complete(line: string, verbs: Verb[], view: View): Completion[] {
  if (line.trim() === "" || line.includes("\n")) return [];
  const verb = verbOf(line, verbs);
  if (!verb) {
    const takesMore = (name: string) => verbs.some((each) => each.name === name && each.args.length > 0);
    return matching(candidates("verb", verbs, view), line.trimStart()).map((found) => ({
      ...found,
      line: takesMore(found.label) ? `${found.label} ` : found.label,
    }));
  }
  // Only the last argument may hold spaces, so each earlier one is a word.
  const words = line.trimStart().split(/\s+/).slice(1);
  const index = Math.min(words.length, verb.args.length) - 1;
  const isLast = index === verb.args.length - 1;
  return matching(candidates(verb.args[index]?.completes, verbs, view), words.slice(index).join(" "))
    .map((found) => {
      const argument = isLast
        ? found.label
        : `${found.label.includes(" ") ? `"${found.label}"` : found.label} `;
      return { ...found, line: [verb.name, ...words.slice(0, index), argument].join(" ") };
    })
    .filter((found) => found.line !== line);
}
