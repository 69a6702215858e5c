import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Plugin } from "vite";

interface IconSet {
  width: number;
  height: number;
  icons: Record<string, { body: string }>;
}

function jsonFiles(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return jsonFiles(path);
    return entry.name.endsWith(".json") ? [path] : [];
  });
}

/** Those that the Tower's rules give to potions and to a floor's features. */
export const namedByRules = [
  "round-potion",
  "crystal-ball",
  "scroll-unfurled",
  "sparkles",
  "bird-cage",
  "magic-portal",
  "direction-sign",
  "exit-door",
  "stairs",
];

/** The SVG of each icon in `also`, or that a card under `decks` names. Cards may hold comments, so they are searched as text. */
export function iconsUsedIn(decks: string, also: string[] = []): Map<string, string> {
  const set: IconSet = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
  const size = `width="${set.width}" height="${set.height}" viewBox="0 0 ${set.width} ${set.height}"`;
  const pictures = new Map<string, string>();
  const faults: string[] = [];
  const keep = (name: string, where: () => string) => {
    const body = set.icons[name]?.body;
    if (body) pictures.set(name, `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>`);
    else faults.push(`${where()}: game-icons.net has no icon named "${name}"`);
  };
  for (const name of also) keep(name, () => "The rules");
  for (const file of jsonFiles(decks)) {
    const source = readFileSync(file, "utf8");
    for (const { 1: name = "", index } of source.matchAll(/"icon"\s*:\s*"([^"]*)"/g)) {
      keep(name, () => `${file}:${source.slice(0, index).split("\n").length}`);
    }
  }
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return pictures;
}

const namesModule = "virtual:icon-names";

/** Serves /icons/NAME.svg for the few icons, of some four thousand, that the shipped decks use, and lists them. */
export function deckIcons(decks: string): Plugin {
  return {
    name: "deck-icons",
    resolveId: (id) => (id === namesModule ? id : undefined),
    load(id) {
      if (id !== namesModule) return undefined;
      return `export default ${JSON.stringify([...iconsUsedIn(decks, namedByRules).keys()].sort())}`;
    },
    generateBundle() {
      for (const [name, source] of iconsUsedIn(decks, namedByRules)) {
        this.emitFile({ type: "asset", fileName: `icons/${name}.svg`, source });
      }
    },
    configureServer(server) {
      server.middlewares.use("/icons", (request, response) => {
        const picture = iconsUsedIn(decks, namedByRules).get(request.url?.slice(1, -".svg".length) ?? "");
        response.writeHead(picture ? 200 : 404, { "content-type": "image/svg+xml" }).end(picture);
      });
    },
  };
}
