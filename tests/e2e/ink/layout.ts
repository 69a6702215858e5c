const pathKeys = new Set(["->", "f()", "->t->", "*", "CNT?", "^->"]);

type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

function absolute(path: string, from: string[]): string {
  if (!path.startsWith(".")) return path;
  const result = [...from];
  for (const part of path.slice(1).split(".")) {
    if (part === "^") result.pop();
    else result.push(part);
  }
  return result.join(".");
}

function describe(item: Json, path: string[]): string {
  if (typeof item === "number") return String(Math.fround(item));
  if (item === null || typeof item !== "object" || Array.isArray(item)) return JSON.stringify(item);
  const fields = Object.entries(item).map(([key, value]) => {
    if (pathKeys.has(key) && !item.var) return `${key} ${absolute(value as string, path)}`;
    if (key === "list") return `list ${Object.entries(value as object).sort()}`;
    return `${key} ${JSON.stringify(value)}`;
  });
  return fields.sort().join(", ");
}

function addContainer(container: Json[], path: string[], lines: string[]): void {
  const { "#f": flags = 0, "#n": _, ...named } = (container.at(-1) ?? {}) as Record<string, Json>;
  lines.push(`${path.join(".")}: container with flags ${flags}`);
  container.slice(0, -1).forEach((item, index) => {
    const name = Array.isArray(item) ? (item.at(-1) as Record<string, string> | null)?.["#n"] : undefined;
    const inner = [...path, name ?? String(index)];
    if (Array.isArray(item)) addContainer(item, inner, lines);
    else lines.push(`${inner.join(".")}: ${describe(item, inner)}`);
  });
  for (const name of Object.keys(named).sort()) {
    const inner: string[] = [];
    addContainer(named[name] as Json[], [...path, name], inner);
    // The order in which globals are declared has no effect.
    if (name === "global decl") lines.push(...inner.map((line) => line.replace(/\.\d+/, "")).sort());
    else for (const line of inner) lines.push(line);
  }
}

/** One line for each object of a compiled story, the same however its paths and keys are written. */
export function layoutOf(json: string): string[] {
  const { root, listDefs = {} } = JSON.parse(json);
  const lines = Object.entries(listDefs).map(
    ([name, items]) => `LIST ${name} ${describe(items as Json, [])}`,
  );
  addContainer(root, [], lines.sort());
  return lines;
}

/** The first pair of lines that differ, if any do. */
export function firstDifference(ours: string[], theirs: string[]): object | undefined {
  for (let index = 0; index < Math.max(ours.length, theirs.length); index++) {
    if (ours[index] !== theirs[index]) return { ours: ours[index], theirs: theirs[index] };
  }
  return undefined;
}
