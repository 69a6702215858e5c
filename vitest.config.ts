import { defineConfig } from "vitest/config";
import { patienceMs } from "./tests/e2e/support/patience";

export default defineConfig({
  test: {
    // End-to-end files each start a server, and some a browser: one at a time keeps small machines responsive.
    fileParallelism: false,
    projects: [
      { test: { name: "unit", include: ["web/**/*.test.ts"] } },
      {
        test: {
          name: "e2e",
          include: ["tests/e2e/**/*.test.ts"],
          // A developer's own bot, IPFS node or model must never be reached from a test.
          env: { DISCORD_TOKEN: "", IPFS_API_URL: "", ELIZA_MODEL_URL: "" },
          setupFiles: ["tests/e2e/support/setup.ts"],
          expect: { poll: { timeout: patienceMs, interval: 30 } },
          // Each wait has its own limit, which names what never came. This one must not fall first.
          testTimeout: 600_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
