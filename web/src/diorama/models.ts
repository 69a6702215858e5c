import type { Block } from "../api/protocol";
import { seeded } from "../art/random";
import { mix, parseColor, type Rgb } from "../map/color";
import { sides } from "../map/grid";
import type { Details } from "./details";
import { furniture } from "./furniture";
import { type Kit, type Near, scatter, tone } from "./kit";
import { isFull, type Triple } from "./volume";

const sunlit: Rgb = [255, 246, 190];
const linen: Rgb = [246, 238, 220];

function leaves(kit: Kit, size: number): void {
  const { near, random, color, glow, block } = kit;
  for (const [east, up, south] of [[0, 1, 0], ...sides.map(([x, z]): Triple => [x, 0, z])] as Triple[]) {
    if (isFull(near(east, up, south))) continue;
    const astray = () => random(-0.36, 0.36);
    if (!block.texture) {
      // A cap, and no crown: it has spots.
      const wide = random(0.3, 0.5);
      const at: Triple = [east * 0.5 || astray() / 2, up ? 0.96 : 0.3, south * 0.5 || astray() / 2];
      if (random() < 0.4)
        kit.box(at, [east ? 0.1 : wide, up ? 0.1 : wide, south ? 0.1 : wide], tone(color, 0.85), glow);
      continue;
    }
    const side = size * random(0.75, 1.25);
    const at: Triple = [
      east * 0.5 || astray(),
      0.5 + (up * 0.5 || astray()) - side / 2,
      south * 0.5 || astray(),
    ];
    const shade = up ? mix(color, sunlit, random(0.04, 0.26)) : tone(color, random(-0.1, 0.12));
    kit.box(at, [side, side * 0.9, side], shade, glow);
  }
}

function blades(kit: Kit, count: number, height: number, base: number): void {
  for (const [x, z] of scatter(kit, count)) {
    const tall = height * kit.random(0.55, 1.1);
    kit.box([x, base, z], [0.09, tall, 0.09], mix(kit.color, sunlit, kit.random(0, 0.2)), kit.glow);
  }
}

const models: Record<string, (kit: Kit) => void> = {
  cube(kit) {
    const { block, near, random } = kit;
    if (block.shape === "wall" && block.texture === "leaves") leaves(kit, 0.36);
    else if (block.shape === "ground" && block.texture === "grass" && !near(0, 1, 0) && random() < 0.12)
      blades(kit, 3, 0.24, 1);
  },
  foliage: (kit) => leaves(kit, 0.62),
  trunk({ box, color, near, random, block }) {
    box([0, 0, 0], [0.62, 1, 0.62], tone(color, random(-0.06, 0.04)));
    const isBare = !near(0, 1, 0) || !near(0, 2, 0);
    for (const [x, z] of sides) {
      if (isBare && !near(x, 0, z) && !isFull(near(0, -1, 0)) && random() < 0.3) {
        const fork = random(0, 0.5);
        box([x * 0.6, fork, z * 0.6], [x ? 0.7 : 0.3, 0.3, z ? 0.7 : 0.3], color);
        box([x * 0.8, fork + 0.3, z * 0.8], [0.3, random(0.4, 0.9), 0.3], tone(color, 0.1));
      }
      const isJoined = near(x, 0, z) === block;
      if (isJoined) box([x * 0.405, 0.15, z * 0.405], [x ? 0.19 : 0.55, 0.7, z ? 0.19 : 0.55], color);
      else if (isFull(near(0, -1, 0)))
        box([x * 0.38, 0, z * 0.38], [0.3, random(0.16, 0.5), 0.3], tone(color, -0.1));
      else if (random() < 0.4)
        box([x * 0.2, random(0, 0.8), z * 0.2], [0.28, 0.14, 0.28], tone(color, -0.35));
    }
  },
  /** Two smaller steps in the angle of each large one, which make a slope of it. */
  roof({ box, color, near, random }) {
    if (near(0, 1, 0)) return;
    for (const [x, z] of sides) {
      if (near(x, 1, z)?.form !== "roof") continue;
      for (const step of [1, 2]) {
        const [deep, out] = [1 - step / 3, step / 6];
        const high = x ? 1 / 3 : 0.32;
        box(
          [x * out, 1 + (step - 1) * high, z * out],
          [x ? deep : 1, high, z ? deep : 1],
          tone(color, random(-0.07, 0.09)),
        );
      }
    }
  },
  door({ box, color, near, block }) {
    const runsEast = isFull(near(1, 0, 0)) || isFull(near(-1, 0, 0));
    const part = (along: number, up: number, wide: number, high: number, thick: number, paint: Rgb) =>
      box(
        runsEast ? [along, up, 0] : [0, up, along],
        runsEast ? [wide, high, thick] : [thick, high, wide],
        paint,
      );
    for (const plank of [-1, 0, 1]) part(plank / 3, 0, 0.32, 1, 0.4, tone(color, plank ? 0 : 0.1));
    part(0, 0.4, 1, 0.1, 0.46, tone(color, -0.45));
    if (near(0, 1, 0) === block) part(0.28, 0.82, 0.14, 0.14, 0.6, [240, 200, 100]);
  },
  fence({ box, color, near, block }) {
    box([0, 0, 0], [0.22, 1, 0.22], color);
    for (const [x, z] of sides) {
      if (near(x, 0, z) !== block && !isFull(near(x, 0, z))) continue;
      for (const up of [0.28, 0.66])
        box([x * 0.28, up, z * 0.28], [x ? 0.44 : 0.1, 0.13, z ? 0.44 : 0.1], tone(color, -0.1));
    }
  },
  tuft: (kit) => blades(kit, 6, 0.7, 0),
  flower(kit) {
    for (const [x, z] of scatter(kit, 3)) {
      const tall = kit.random(0.25, 0.6);
      kit.box([x, 0, z], [0.06, tall, 0.06], kit.side);
      kit.box([x, tall, z], [0.25, 0.1, 0.25], kit.color, kit.glow);
      kit.box([x, tall + 0.1, z], [0.09, 0.05, 0.09], tone(kit.color, 0.7), kit.glow);
    }
  },
  crop({ box, color, side, random }) {
    for (const [x, z] of [
      [-0.24, -0.24],
      [0.24, -0.24],
      [-0.24, 0.24],
      [0.24, 0.24],
    ] as const) {
      const tall = random(0.2, 0.4);
      box([x, 0, z], [0.12, tall, 0.12], side);
      box([x, tall, z], [0.24, 0.36, 0.24], tone(color, random(-0.08, 0.15)));
    }
  },
  mushroom(kit) {
    for (const [x, z] of scatter(kit, 2, 0.28)) {
      const size = kit.random(0.28, 0.5);
      kit.box([x, 0, z], [size / 3, size * 0.8, size / 3], kit.side);
      kit.box([x, size * 0.8, z], [size, size / 3.5, size], kit.color, kit.glow);
      kit.box([x, size * 1.05, z], [size * 0.6, size / 6, size * 0.6], tone(kit.color, 0.2), kit.glow);
    }
  },
  crystal(kit) {
    for (const [x, z] of scatter(kit, 3, 0.26)) {
      const tall = kit.random(0.25, 0.8);
      kit.box([x, 0, z], [0.2, tall, 0.2], kit.side, kit.glow);
      kit.box([x, tall, z], [0.12, 0.2, 0.12], kit.color, kit.glow);
    }
  },
  lamp({ box, color, side }) {
    const iron = tone(side, -0.25);
    box([0, 0, 0], [0.3, 0.36, 0.3], iron);
    box([0, 0.36, 0], [0.42, 0.42, 0.42], tone(color, 0.3), 1);
    box([0, 0.78, 0], [0.56, 0.08, 0.56], iron);
    box([0, 0.86, 0], [0.24, 0.12, 0.24], iron);
  },
  bed({ box, color, side }) {
    box([0, 0, 0], [0.92, 0.3, 1], side);
    box([0, 0, -0.45], [0.94, 0.85, 0.12], tone(side, -0.12));
    box([0, 0.3, 0.16], [0.86, 0.2, 0.66], color);
    box([0, 0.3, -0.27], [0.66, 0.24, 0.22], linen);
  },
  table({ box, color, side }) {
    box([0, 0.62, 0], [0.98, 0.14, 0.98], color);
    for (const x of [-0.36, 0.36]) for (const z of [-0.36, 0.36]) box([x, 0, z], [0.13, 0.62, 0.13], side);
  },
  /** One with no icon is a lamp on a post if it glows, and otherwise a cairn. */
  thing(kit) {
    const isTop = kit.near(0, 1, 0) !== kit.block;
    if (kit.glow && isTop) return models.lamp?.(kit);
    const wide = kit.glow ? 0.2 : isTop ? 0.6 : 0.88;
    kit.box(
      [0, 0, 0],
      [wide, isTop ? 0.55 : 1, wide],
      tone(kit.color, kit.glow ? -0.5 : kit.random(-0.1, 0.1)),
    );
  },
};

/** Icons that stand for one of the forms. */
const formsOfIcons: Record<string, string> = {
  bed: "bed",
  "round-table": "table",
  flowers: "flower",
  mushrooms: "mushroom",
  fern: "tuft",
  reed: "tuft",
};

function modelOf({ form, icon }: Block): ((kit: Kit) => void) | undefined {
  if (form !== "thing" || !icon) return models[form];
  const whole = furniture.get(icon) ?? models[formsOfIcons[icon] ?? ""];
  // A pile of the same thing is one tall thing.
  return whole && ((kit) => kit.near(0, -1, 0) !== kit.block && whole(kit));
}

/** Adds the small voxels that a block is made of or dressed with, the same each time. False if it has no model. */
export function addDetail(details: Details, block: Block, [east, up, south]: Triple, near: Near): boolean {
  const model = modelOf(block);
  model?.({
    block,
    near,
    color: parseColor(block.color),
    side: parseColor(block.side),
    glow: block.glow ? 0.75 : 0,
    random: seeded(east, up, south),
    box: ([x, y, z], size, color, glow) =>
      details.box([east + 0.5 + x, up + y, south + 0.5 + z], size, color, glow),
  });
  return model !== undefined;
}

/** The rock that hangs beneath a floor with nothing under it, so that a room is an island in the night. */
export function addKeel(details: Details, floor: Block, [east, up, south]: Triple, isRim: boolean): void {
  const random = seeded(east, south);
  const rock = mix(parseColor(floor.side), [58, 50, 92], 0.7);
  let top = up;
  for (const wide of isRim ? [0.94, 0.6] : [1, 0.9, 0.5]) {
    const deep = random(0.3, 1) * (isRim ? 1 : 1.5);
    top -= deep;
    details.box([east + 0.5, top, south + 0.5], [wide, deep, wide], tone(rock, top * 0.12 + random(0, 0.1)));
  }
}
