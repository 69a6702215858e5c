import type { Creature, View } from "../api/protocol";
import { at, box, type Context, haze, letter, line, oval } from "./brush";
import { css, gold, ink, type Rgb } from "./color";
import type { Beast } from "./herd";
import type { Sprites } from "./sprites";

export const danger: Rgb = [255, 84, 72];
const sideColors: Record<Creature["side"], Rgb> = {
  foe: danger,
  neutral: [206, 200, 230],
  ally: [110, 220, 150],
};
const moodSigns: Partial<Record<Creature["mood"], string>> = { asleep: "z", searching: "?", hunting: "!" };

/** Cells that are about to be hit are crossed as well as red, so as not to differ by colour alone. */
export function paintMarks(ctx: Context, { creatures = {} }: View, seconds: number): void {
  for (const { x, y } of Object.values(creatures).flatMap(({ marks }) => marks)) {
    at(ctx, x, y, () => {
      box(ctx, css([214, 30, 44], 0.62 + 0.12 * Math.sin(seconds * 5)), 0.04, 0.04, 0.92, 0.92, 0.12);
      ctx.strokeStyle = "#ffb4a0";
      ctx.lineWidth = 0.05;
      ctx.stroke();
      line(ctx, "#ffb4a0", 0.06, [0.34, 0.34, 0.32, 0.32]);
      line(ctx, "#ffb4a0", 0.06, [0.66, 0.34, -0.32, 0.32]);
    });
  }
}

/** On a dark counter, rimmed by its side, so that none is lost among the furniture. */
export function paintBeast(ctx: Context, sprites: Sprites, { x, y, creature }: Beast, seconds: number): void {
  const side = sideColors[creature.side];
  const hunts = creature.mood === "hunting" && creature.side === "foe";
  at(ctx, x + 0.5, y + 0.5, () => {
    if (hunts) haze(ctx, side, 0.7, 0, 0, 1);
    oval(ctx, css(ink, 0.88), 0, 0, 0.5);
    ctx.strokeStyle = css(side);
    ctx.lineWidth = hunts ? 0.08 : 0.05;
    ctx.stroke();
    const bob = creature.mood === "asleep" ? 0 : Math.sin(seconds * 3 + creature.x) * 0.02;
    sprites.draw(ctx, creature, 0, 0.44 + bob, 0.9);
  });
}

/** Its health once it is hurt, and a sign of what it knows of you. */
export function paintVitals(ctx: Context, { x, y, creature }: Beast, ascii: boolean): void {
  const { health, mood, side } = creature;
  at(ctx, x, y, () => {
    if (health < 1) {
      box(ctx, css(ink), 0.02, 0.88, 0.96, 0.18, 0.06);
      box(ctx, css(sideColors[side]), 0.06, 0.92, 0.88 * Math.max(health, 0.05), 0.1);
    }
    const sign = side === "ally" ? undefined : moodSigns[mood];
    if (!sign) return;
    const color = mood === "hunting" ? danger : mood === "searching" ? gold : sideColors.neutral;
    if (!ascii) oval(ctx, css(color), 0.9, 0.1, 0.2);
    letter(ctx, css(ascii ? color : ink), sign, 0.9, 0.1, ascii ? 0.5 : 0.38);
  });
}
