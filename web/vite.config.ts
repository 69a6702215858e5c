import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { deckIcons } from "./tools/deck-icons";
import { licences } from "./tools/licences";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const inkEditor = [
  ...["commands", "language", "lint", "state", "view"].map((name) => `@codemirror/${name}`),
  ...["common", "highlight", "lr"].map((name) => `@lezer/${name}`),
  "@marijn/find-cluster-break",
  "@mavnn/codemirror-lang-ink",
  "crelt",
  "style-mod",
  "w3c-keyname",
];

export default defineConfig({
  root: here("."),
  plugins: [
    deckIcons(here("../decks")),
    licences(
      ["preact", "three", "@fontsource/alegreya", "@fontsource/cinzel-decorative", ...inkEditor],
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
