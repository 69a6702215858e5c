import { seeded } from "../art/random";
import { type Context, line, oval } from "./brush";
import type { Cell } from "./grid";

interface Weather {
  colors: string[];
  /** The share of cells that have a fleck. */
  density: number;
  /** How far a fleck goes in its life, in cells, and how many seconds that takes. */
  drift: [x: number, y: number];
  life: number;
  sway: number;
  size: number;
  shape: "streak" | "speck" | "scrap";
}

const weathers: Record<string, Weather> = {
  rain: {
    colors: ["#cfe6ff"],
    density: 0.6,
    drift: [-0.3, 1.6],
    life: 0.7,
    sway: 0,
    size: 0.25,
    shape: "streak",
  },
  dust: {
    colors: ["#e8cfa8"],
    density: 0.6,
    drift: [0.2, 1.2],
    life: 2.5,
    sway: 0.04,
    size: 0.03,
    shape: "speck",
  },
  leaves: {
    colors: ["#8fdc70", "#d0e070"],
    density: 0.2,
    drift: [0.9, 1],
    life: 5,
    sway: 0.3,
    size: 0.11,
    shape: "scrap",
  },
  snow: {
    colors: ["#fff"],
    density: 0.7,
    drift: [0.3, 1.4],
    life: 4,
    sway: 0.15,
    size: 0.05,
    shape: "speck",
  },
  sparks: {
    colors: ["#ffb040", "#ffe08a"],
    density: 0.45,
    drift: [0.2, -1.6],
    life: 2,
    sway: 0.14,
    size: 0.04,
    shape: "speck",
  },
  paper: {
    colors: ["#fff8e0"],
    density: 0.14,
    drift: [-0.8, 1],
    life: 6,
    sway: 0.4,
    size: 0.13,
    shape: "scrap",
  },
  confetti: {
    colors: ["#ff8ac8", "#ffe060", "#70e0ff"],
    density: 0.5,
    drift: [0, 1.4],
    life: 3.5,
    sway: 0.2,
    size: 0.07,
    shape: "scrap",
  },
  threads: {
    colors: ["#d8c0ff"],
    density: 0.25,
    drift: [0.6, -1],
    life: 6,
    sway: 0.3,
    size: 0.5,
    shape: "streak",
  },
};

/** What is in a timeline's air, over the cells in sight. Each fleck keeps near its own cell. */
export function paintWeather(ctx: Context, name: string, cells: Cell[], seconds: number): void {
  const weather = weathers[name];
  if (!weather) return;
  const { colors, density, drift, life, sway, size, shape } = weather;
  for (const { x, y } of cells) {
    const random = seeded(x, y, 11);
    if (random() > density) continue;
    const age = (seconds / (life * random(0.8, 1.2)) + random()) % 1;
    const swing = Math.sin(age * 9 + random(0, 7));
    const left = x + random() + drift[0] * (age - 0.5) + swing * sway;
    const top = y + random() + drift[1] * (age - 0.5);
    const color = colors[Math.floor(random() * colors.length)] ?? "";
    ctx.globalAlpha = Math.sin(age * Math.PI) * 0.85;
    if (shape === "streak")
      line(ctx, color, 0.03, [left, top, drift[0] * size, drift[1] * size, swing * sway]);
    else oval(ctx, color, left, top, size, shape === "scrap" ? size * (0.5 + 0.25 * swing) : size, swing);
  }
  ctx.globalAlpha = 1;
}
