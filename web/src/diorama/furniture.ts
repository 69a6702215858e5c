import { times } from "../art/random";
import { mix, type Rgb } from "../map/color";
import { type Kit, scatter, tone } from "./kit";

const timber: Rgb = [122, 84, 58];
const iron: Rgb = [66, 56, 78];
const flame: Rgb = [255, 226, 150];
const dyes: Rgb[] = [
  [176, 72, 80],
  [72, 112, 160],
  [220, 180, 96],
  [88, 140, 104],
];

function anyDye({ random, color }: Kit): Rgb {
  return dyes[Math.floor(random(0, dyes.length))] ?? color;
}

/** Two boxes crossed, which at this size is round. */
function drum({ box }: Kit, up: number, wide: number, high: number, color: Rgb): void {
  box([0, up, 0], [wide, high, wide * 0.66], color);
  box([0, up, 0], [wide * 0.66, high * 0.99, wide], color);
}

function barrel(kit: Kit): void {
  drum(kit, 0, 0.76, 1.15, kit.color);
  drum(kit, 0.3, 0.88, 0.55, tone(kit.color, 0.08));
  for (const up of [0.2, 0.85]) drum(kit, up, 0.84, 0.1, iron);
}

function crate({ box, color, random }: Kit): void {
  const one = (up: number, side: number) => {
    box([0, up, 0], [side - 0.1, side, side - 0.1], color);
    for (const high of [0, side - 0.14]) box([0, up + high, 0], [side, 0.12, side], tone(color, -0.25));
    for (const x of [-1, 1])
      for (const z of [-1, 1])
        box(
          [x * (side / 2 - 0.08), up, z * (side / 2 - 0.08)],
          [0.14, side + 0.02, 0.14],
          tone(color, -0.25),
        );
  };
  one(0, 0.92);
  if (random() < 0.5) one(0.92, 0.6);
}

function column(kit: Kit): void {
  let high = 1;
  while (kit.near(0, high, 0) === kit.block) high++;
  drum(kit, 0, 0.6, high, kit.color);
  for (const [up, wide] of [
    [0, 0.92],
    [0.16, 0.74],
    [high - 0.16, 0.74],
    [high, 0.92],
  ] as const)
    kit.box([0, up, 0], [wide, 0.16, wide], tone(kit.color, 0.12));
}

function lantern({ box, color }: Kit): void {
  box([0, 0, 0], [0.4, 0.16, 0.4], iron);
  box([0, 0.16, 0], [0.12, 1.2, 0.12], iron);
  box([0, 1.3, 0], [0.34, 0.08, 0.34], iron);
  box([0, 1.38, 0], [0.44, 0.48, 0.44], tone(color, 0.35), 1);
  box([0, 1.86, 0], [0.58, 0.08, 0.58], iron);
  box([0, 1.94, 0], [0.26, 0.12, 0.26], iron);
}

function candles(kit: Kit): void {
  for (const [x, z] of scatter(kit, 4, 0.3)) {
    const tall = kit.random(0.3, 0.9);
    kit.box([x, 0, z], [0.16, tall, 0.16], kit.color, 0.4);
    kit.box([x, tall + 0.03, z], [0.09, 0.18, 0.09], flame, 1);
  }
}

function fruitTree(kit: Kit): void {
  const { box, color, random } = kit;
  const leaf = mix(color, [84, 160, 96], 0.7);
  box([0, 0, 0], [0.3, 1.5, 0.3], timber);
  for (const [x, z] of scatter(kit, 14, 0.55)) {
    const [up, side] = [random(1.2, 2.4 - Math.hypot(x, z)), random(0.55, 0.8)];
    box([x, up, z], [side, side, side], tone(leaf, (up - 1.5) * 0.3));
    if (random() < 0.5) box([x * 1.2, up + side - 0.06, z * 1.2], [0.16, 0.16, 0.16], [244, 200, 92]);
  }
}

function pineTree(kit: Kit): void {
  kit.box([0, 0, 0], [0.3, 0.8, 0.3], timber);
  times(7, (tier) =>
    drum(
      kit,
      0.6 + tier * 0.38,
      1.7 - tier * 0.22 - (tier % 2) * 0.2,
      0.38,
      tone(kit.color, tier * 0.04 - 0.12),
    ),
  );
}

/** Open on every side, as nothing says which way it faces. */
function shelves({ box, random }: Kit, item: () => Rgb): void {
  for (const x of [-0.44, 0.44]) for (const z of [-0.36, 0.36]) box([x, 0, z], [0.1, 1.7, 0.1], timber);
  for (const up of [0.05, 0.6, 1.15]) {
    box([0, up, 0], [0.94, 0.08, 0.78], tone(timber, 0.12));
    for (const x of [-0.27, -0.09, 0.09, 0.27])
      box([x, up + 0.08, 0], [0.14, random(0.22, 0.42), random(0.6, 0.74)], item());
  }
}

function bench({ box, color }: Kit): void {
  for (const x of [-0.38, 0.38]) box([x, 0, 0], [0.1, 0.42, 0.46], iron);
  box([0, 0.42, 0], [1, 0.1, 0.52], color);
  for (const up of [0.6, 0.82]) box([0, up, -0.24], [1, 0.16, 0.08], color);
}

function stall(kit: Kit): void {
  const { box, color } = kit;
  box([0, 0, 0], [0.9, 0.62, 0.8], tone(timber, 0.2));
  for (const x of [-0.42, 0.42]) for (const z of [-0.38, 0.38]) box([x, 0, z], [0.07, 1.55, 0.07], timber);
  for (const [x, z] of scatter(kit, 5, 0.28))
    box([x, 0.62, z], [0.2, kit.random(0.1, 0.26), 0.2], anyDye(kit));
  for (let stripe = 0; stripe < 4; stripe++) {
    const canvas = stripe % 2 ? tone(color, 0.85) : tone(color, -0.1);
    box([(stripe - 1.5) / 4, 1.5, 0], [0.25, 0.14, 1.16], canvas);
    box([(stripe - 1.5) / 4, 1.64, 0], [0.25, 0.14, 0.6], canvas);
  }
}

function fountain(kit: Kit): void {
  const stone: Rgb = [206, 200, 214];
  for (const [up, wide] of [
    [0, 1],
    [0.8, 0.66],
  ] as const) {
    drum(kit, up, wide, 0.26, stone);
    drum(kit, up + 0.26, wide - 0.2, 0.03, kit.color);
  }
  drum(kit, 0, 0.26, 1, stone);
  kit.box([0, 1, 0], [0.12, 0.6, 0.12], tone(kit.color, 0.5), 0.6);
}

function tent({ box, color }: Kit): void {
  times(6, (tier) => box([0, tier * 0.25, 0], [1.3 - tier * 0.22, 0.25, 1.1], tone(color, (tier % 2) * 0.1)));
  box([0, 0, 0], [0.3, 0.7, 1.12], iron);
}

/** Things that are common enough to be modelled in the round, by their icons. Any other is carved from its icon. */
export const furniture = new Map<string, (kit: Kit) => void>([
  ["barrel", barrel],
  ["oil-drum", barrel],
  ["wooden-crate", crate],
  ["ionic-column", column],
  ["old-lantern", lantern],
  ["lantern", lantern],
  ["lantern-flame", lantern],
  ["asian-lantern", lantern],
  ["candles", candles],
  ["fruit-tree", fruitTree],
  ["pine-tree", pineTree],
  ["bookshelf", (kit) => shelves(kit, () => anyDye(kit))],
  ["wine-bottle", (kit) => shelves(kit, () => tone(kit.color, kit.random(-0.4, 0.1)))],
  ["park-bench", bench],
  ["shop", stall],
  ["water-fountain", fountain],
  ["camping-tent", tent],
]);
