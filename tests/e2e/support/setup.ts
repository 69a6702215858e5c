import { setImmediate } from "node:timers/promises";
import { afterEach } from "vitest";

// Many tests are synchronous, and Vitest gives up on a worker that is silent for a minute.
afterEach(() => setImmediate());
