import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { deckIcons } from "./tools/deck-icons";
import { licences } from "./tools/licences";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here("."),
  plugins: [
    deckIcons(here("../decks")),
    licences(
      ["preact", "three", "@fontsource/alegreya", "@fontsource/cinzel-decorative"],
      here("../node_modules"),
    ),
  ],
  build: {
    outDir: here("../build/web"),
    emptyOutDir: true,
    target: ["chrome111", "firefox115", "safari16.4"],
    // The server's content security policy refuses fonts in data: addresses.
    assetsInlineLimit: 0,
    // In KB: three.js, which only the 3D view loads.
    chunkSizeWarningLimit: 700,
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:7777", ws: true } } },
});
