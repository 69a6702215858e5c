import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

/** Writes /licences.txt, as the packages bundled into the page ask that their licences travel with them. */
export function licences(packages: string[], modules: string): Plugin {
  return {
    name: "licences",
    generateBundle() {
      const notices = packages.map((name) => `${name}\n\n${readFileSync(join(modules, name, "LICENSE"))}`);
      this.emitFile({ type: "asset", fileName: "licences.txt", source: notices.join("\n\n") });
    },
  };
}
