import { type Random, seeded } from "../art/random";
import { box, type Context, line, oval } from "./brush";
import { mix, type Rgb, shade } from "./color";
import { stamp } from "./stamp";

/** Enough that the eye finds no pattern. */
const variants = 16;

/** Paints the unit square, over a wash of its colour. */
type Texture = (ctx: Context, color: Rgb, random: Random) => void;

/** No two stones are quite the same hue. */
function vary(color: Rgb, random: Random): Rgb {
  return mix(color, random() < 0.5 ? [196, 140, 104] : [92, 116, 176], random(0, 0.13));
}

function slab(ctx: Context, color: Rgb, random: Random, [x, y, w, h]: Rect, round: number): void {
  const own = vary(color, random);
  const tone = random(-0.1, 0.09);
  const gap = random(0.012, 0.026);
  box(ctx, shade(own, tone + 0.14), x + gap, y + gap, w - 2 * gap, h - 2 * gap, round);
  box(
    ctx,
    shade(own, tone),
    x + gap + 0.012,
    y + gap + 0.028,
    w - 2 * gap - 0.012,
    h - 2 * gap - 0.028,
    round,
  );
}
type Rect = [x: number, y: number, w: number, h: number];

function speckle(ctx: Context, color: Rgb, random: Random, count: number, size: number): void {
  for (let i = 0; i < count; i++) {
    const radius = random(0.4, 1) * size;
    oval(
      ctx,
      shade(color, random(-0.3, 0.22), 0.3),
      random(0.1, 0.9),
      random(0.1, 0.9),
      radius,
      radius * 0.55,
    );
  }
}

const stone: Texture = (ctx, color, random) => {
  box(ctx, shade(color, -0.3), 0, 0, 1, 1);
  const [cut, first, second] = [random(0.38, 0.62), random(0.3, 0.7), random(0.3, 0.7)];
  const slabs: Rect[] = [
    [0, 0, first, cut],
    [first, 0, 1 - first, cut],
  ];
  if (random() < 0.35) slabs.push([0, cut, 1, 1 - cut]);
  else slabs.push([0, cut, second, 1 - cut], [second, cut, 1 - second, 1 - cut]);
  const turned = random() < 0.5;
  for (const [x, y, w, h] of slabs)
    slab(ctx, color, random, turned ? [y, x, h, w] : [x, y, w, h], random(0.07, 0.15));
  speckle(ctx, color, random, 5, 0.06);
  if (random() < 0.16) oval(ctx, "rgb(96 140 92 / 0.35)", first, cut, 0.13, 0.07, random(0, 3));
};

const brick: Texture = (ctx, color, random) => {
  box(ctx, shade(color, -0.35), 0, 0, 1, 1);
  for (let course = 0; course < 4; course++) {
    const joints = course % 2 ? [0, 0.25, 0.75, 1] : [0, 0.5, 1];
    for (const [index, end] of joints.slice(1).entries()) {
      const start = joints[index] ?? 0;
      slab(ctx, color, random, [start, course / 4, end - start, 0.25], 0.04);
    }
  }
};

const planks: Texture = (ctx, color, random) => {
  for (let board = 0; board < 3; board++) {
    const y = board / 3;
    box(ctx, shade(color, (board - 1) * 0.04 + random(-0.025, 0.025)), 0, y, 1, 1 / 3);
    box(ctx, shade(color, -0.45), 0, y, 1, 0.028);
    box(ctx, shade(color, 0.14), 0, y + 0.028, 1, 0.02);
    line(ctx, shade(color, -0.3, 0.4), 0.014, [
      random(0, 0.4),
      y + random(0.1, 0.28),
      0.55,
      0,
      random(-0.08, 0.08),
    ]);
    if (random() < 0.4) {
      const joint = random(0.15, 0.85);
      box(ctx, shade(color, -0.45), joint, y, 0.025, 1 / 3);
      for (const nail of [0.11, 0.25]) oval(ctx, shade(color, -0.5), joint + 0.08, y + nail, 0.015);
    }
  }
};

const tiles: Texture = (ctx, color, random) => {
  box(ctx, shade(color, -0.3), 0, 0, 1, 1);
  for (const x of [0, 0.5]) {
    for (const y of [0, 0.5])
      slab(ctx, x === y ? color : mix(color, [30, 26, 70], 0.2), random, [x, y, 0.5, 0.5], 0.03);
  }
  oval(ctx, shade(color, 0.35), 0.5, 0.5, 0.045);
};

const earth: Texture = (ctx, color, random) => {
  speckle(ctx, vary(color, random), random, 7, 0.24);
  for (let pebbles = Math.floor(random(0, 3.5)); pebbles > 0; pebbles--) {
    const [x, y, radius] = [random(0.12, 0.88), random(0.12, 0.88), random(0.025, 0.06)];
    oval(ctx, shade(color, -0.4), x + 0.01, y + 0.02, radius, radius * 0.7);
    oval(ctx, shade(color, 0.22), x, y, radius, radius * 0.7);
  }
};

const grass: Texture = (ctx, color, random) => {
  speckle(ctx, color, random, 6, 0.26);
  for (let tuft = 0; tuft < 5; tuft++) {
    const [x, y] = [random(0.08, 0.92), random(0.2, 1)];
    const paint = shade(mix(color, [170, 200, 90], random(0, 0.25)), random(-0.35, 0.25));
    for (const lean of [-0.07, 0, 0.08])
      line(ctx, paint, 0.024, [x + lean / 3, y, lean, -random(0.1, 0.2), lean * -2]);
  }
  if (random() < 0.14) oval(ctx, shade(color, 0.85), random(0.2, 0.8), random(0.2, 0.8), 0.03);
};

const cloth: Texture = (ctx, color) => {
  for (let thread = 0; thread < 8; thread++) box(ctx, shade(color, -0.2, 0.3), 0, thread / 8, 1, 0.04);
  const corners = [
    [0.5, 0.1, 0.4, 0.4],
    [0.9, 0.5, -0.4, 0.4],
    [0.5, 0.9, -0.4, -0.4],
    [0.1, 0.5, 0.4, -0.4],
  ] as const;
  for (const side of corners) line(ctx, shade(color, 0.35, 0.6), 0.03, [...side, 0.2]);
  oval(ctx, shade(color, 0.5, 0.8), 0.5, 0.5, 0.055);
};

const leaves: Texture = (ctx, color, random) => {
  box(ctx, shade(color, -0.4), 0, 0, 1, 1);
  for (let leaf = 0; leaf < 34; leaf++) {
    const paint = shade(mix(color, [170, 200, 90], random(0, 0.18)), leaf / 70 - 0.3);
    oval(ctx, paint, random(0.04, 0.96), random(0.04, 0.96), random(0.1, 0.16), 0.07, random(0, 3));
  }
};

const plain: Texture = (ctx, color, random) => speckle(ctx, color, random, 7, 0.2);

const textures = new Map(Object.entries({ stone, brick, planks, tiles, earth, grass, cloth, leaves }));

export function paintTexture(ctx: Context, name: string | undefined, color: Rgb, random: Random): void {
  const variant = Math.floor(random(0, variants));
  stamp(ctx, `${name} ${color} ${variant}`, 1, (blank) => {
    box(blank, shade(color, 0), 0, 0, 1, 1);
    (textures.get(name ?? "") ?? plain)(blank, color, seeded(variant));
  });
}

/** Seen from the side, stone lies in courses and planks stand on end. */
export function paintFace(ctx: Context, name: string | undefined, color: Rgb, random: Random): void {
  ctx.save();
  if (name === "planks") ctx.transform(0, 1, 1, 0, 0, 0);
  paintTexture(ctx, name === undefined || name === "stone" ? "brick" : name, color, random);
  ctx.restore();
}
