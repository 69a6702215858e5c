import type { Effect, Point, View } from "../api/protocol";
import { danger } from "./beasts";
import { at, box, type Context, haze, line, oval } from "./brush";
import { candle, css, gold, parseColor, type Rgb } from "./color";
import type { Label } from "./labels";

/** In seconds. A long fight is told faster, so that the picture never lags far behind the game. */
const beat = 0.16;
const longestTelling = 1.1;
const flashLasts = 0.4;
const figureLasts = 1.3;
const mending: Rgb = [120, 235, 150];

interface Scheduled extends Effect {
  start: number;
}

export interface Playing extends Effect {
  /** From 0 to 1. */
  progress: number;
}

/** Plays a reply's blows one after another, and adds up what they did on each cell. */
export class Effects {
  private scheduled: Scheduled[] = [];
  private clock = 0;
  private round = 0;
  private still = false;

  /** Replaces whatever is playing. If `still`, nothing flies or flashes, and only the figures show. */
  add(effects: Effect[], still: boolean): void {
    // The cells of one burst go off together, and with the harm that they do.
    const waits = effects.map((_effect, index) => index > 0 && effects[index - 1]?.kind !== "burst");
    const gap = still ? 0 : Math.min(beat, longestTelling / (waits.filter(Boolean).length || 1));
    let start = 0;
    this.scheduled = effects.map((effect, index) => {
      if (waits[index]) start += gap;
      return { ...effect, start };
    });
    this.clock = 0;
    this.round++;
    this.still = still;
  }

  clear(): void {
    this.scheduled = [];
  }

  /** Whether anything is left to show. */
  advance(seconds: number): boolean {
    // A slow frame must not skip a blow altogether.
    this.clock += Math.min(seconds, 0.1);
    if (this.clock > (this.scheduled.at(-1)?.start ?? 0) + figureLasts) this.clear();
    return this.scheduled.length > 0;
  }

  playing(): Playing[] {
    return (this.still ? [] : this.scheduled)
      .map((effect) => ({ ...effect, progress: (this.clock - effect.start) / flashLasts }))
      .filter(({ progress }) => progress >= 0 && progress < 1);
  }

  /** What has been lost or regained so far on each cell. */
  labels(self: Point): Label[] {
    const sums = new Map<string, { to: Point; change: number; word: string }>();
    for (const { kind, to, amount = 0, start } of this.scheduled) {
      if (start > this.clock || (kind !== "hit" && kind !== "heal" && kind !== "miss")) continue;
      const key = `${this.round} ${to.x},${to.y}`;
      const change = (sums.get(key)?.change ?? 0) + (kind === "heal" ? amount : -amount);
      sums.set(key, { to, change, word: kind === "miss" ? "miss" : "0" });
    }
    return [...sums].map(([key, { to, change, word }]) => ({
      key,
      kind: change > 0 ? "heal" : change < 0 && to.x === self.x && to.y === self.y ? "wound" : "harm",
      text: change === 0 ? word : change > 0 ? `+${change}` : `−${-change}`,
      x: to.x + 0.5,
      y: to.y + 0.15,
    }));
  }
}

export function paintEffect(ctx: Context, { kind, from, to, progress }: Playing, view: View): void {
  const fading = 1 - progress;
  const rays = (color: Rgb, count: number, reach: number) => {
    for (let ray = 0; ray < count; ray++) {
      const turn = (ray * 2 * Math.PI) / count + to.x + to.y;
      const [dx, dy] = [Math.cos(turn) * reach, Math.sin(turn) * reach];
      line(ctx, css(color, fading), 0.08, [
        dx * progress,
        dy * progress,
        dx * 0.4 * fading,
        dy * 0.4 * fading,
      ]);
    }
  };
  at(ctx, to.x + 0.5, to.y + 0.5, () => {
    if (kind === "hit" || kind === "miss") {
      const [dx, dy] = [(from.x - to.x) * fading ** 2, (from.y - to.y) * fading ** 2];
      line(ctx, css(candle, fading * (kind === "hit" ? 1 : 0.4)), 0.14 * fading, [dx, dy, -dx, -dy, 0.15]);
    }
    if (kind === "hit") {
      haze(ctx, danger, fading, 0, 0, 0.95);
      rays(candle, 6, 0.75);
    } else if (kind === "burst") {
      box(ctx, css(gold, 0.85 * fading), -0.5, -0.5, 1, 1, 0.15);
    } else if (kind === "heal") {
      haze(ctx, mending, fading, 0, -progress * 0.4, 0.9);
    } else if (kind === "fall") {
      oval(ctx, css(candle, 0.8 * fading), 0, 0, 0.5 * fading);
      rays(gold, 10, 1.2);
    } else if (kind === "shift") {
      rays(parseColor(view.place?.color), 12, 1.4);
    }
  });
}
