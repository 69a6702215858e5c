import { seeded } from "../art/random";
import { gold, ink, mix, parseColor, type Rgb } from "../map/color";
import { tone } from "./kit";
import { type Geometry, Surface } from "./surface";

// Each stands on the origin and faces south.

export const puppetHeight = 1.9;

/** The hooded figure of the map. The player's own carries a lantern. */
export function hoodedFigure(color: string, isSelf: boolean): Geometry {
  const cloth = parseColor(color);
  const surface = new Surface();
  [0.86, 0.76, 0.66, 0.56].forEach((wide, tier) => {
    surface.box([0, tier * 0.25, 0], [wide, 0.25, wide * 0.85], tone(cloth, tier * 0.07 - 0.2));
  });
  surface.box([0, 0.92, 0], [0.72, 0.12, 0.64], tone(cloth, 0.55));
  surface.box([0, 1.04, 0], [0.84, 0.62, 0.76], tone(cloth, 0.12));
  surface.box([0, 1.66, -0.04], [0.64, 0.13, 0.62], tone(cloth, 0.22));
  surface.box([0, 1.72, -0.3], [0.3, 0.18, 0.42], tone(cloth, 0.28));
  surface.box([0, 1.11, 0.36], [0.58, 0.44, 0.06], ink);
  for (const side of [-1, 1]) {
    surface.box([side * 0.14, 1.26, 0.39], [0.11, 0.16, 0.04], [255, 233, 176], 1);
    surface.box([side * 0.39, 0.56, 0.1], [0.17, 0.3, 0.26], cloth);
  }
  if (isSelf) {
    surface.box([0.5, 0.36, 0.36], [0.24, 0.28, 0.24], [255, 227, 154], 1);
    surface.box([0.5, 0.64, 0.36], [0.28, 0.07, 0.28], tone(gold, -0.5));
  }
  return surface.finish();
}

/** One of a settlement's people, in a straw hat. */
export function villager(color: string): Geometry {
  const [cloth, straw]: [Rgb, Rgb] = [parseColor(color), [232, 200, 120]];
  const skin = mix([246, 208, 172], [140, 92, 64], seeded(...cloth)());
  const surface = new Surface();
  surface.box([0, 0.2, 0], [0.72, 0.3, 0.56], tone(cloth, -0.2));
  surface.box([0, 0.5, 0], [0.62, 0.45, 0.48], cloth);
  surface.box([0, 0.25, 0.27], [0.4, 0.5, 0.06], tone(cloth, 0.75));
  surface.box([0, 0.95, 0], [0.66, 0.56, 0.6], skin);
  surface.box([0, 1.5, -0.08], [1, 0.08, 0.86], straw);
  surface.box([0, 1.58, -0.05], [0.6, 0.1, 0.56], tone(cloth, -0.3));
  surface.box([0, 1.68, -0.05], [0.56, 0.14, 0.52], straw);
  for (const side of [-1, 1]) {
    surface.box([side * 0.17, 0, 0.03], [0.22, 0.2, 0.34], [84, 60, 52]);
    surface.box([side * 0.39, 0.45, 0], [0.16, 0.45, 0.22], tone(cloth, 0.1));
    surface.box([side * 0.15, 1.15, 0.3], [0.09, 0.13, 0.03], ink);
  }
  return surface.finish();
}

/** A known door stands open on lamplight, and an unknown one is shut. */
export function doorway(known: boolean): Geometry {
  const stone: Rgb = [201, 187, 180];
  const surface = new Surface();
  for (let course = 0; course < 4; course++) {
    for (const side of [-1, 1])
      surface.box([side * 0.58, course * 0.5, 0], [0.34, 0.5, 1.08], tone(stone, course % 2 ? -0.18 : -0.05));
  }
  surface.box([0, 2, 0], [1.4, 0.3, 1.1], stone);
  surface.box([0, 2.3, 0], [0.9, 0.2, 1.1], tone(stone, -0.12));
  surface.box([0, 2.1, 0], [0.3, 0.55, 1.18], tone(stone, 0.25));
  if (known) {
    for (let band = 0; band < 5; band++)
      surface.box([0, band * 0.4, 0], [0.84, 0.4, 0.7], tone([255, 176, 84], 0.75 - band * 0.18), 1);
  } else {
    for (const plank of [-1, 0, 1])
      surface.box([plank * 0.28, 0, 0], [0.27, 2, 0.7], tone([134, 84, 62], plank ? 0 : 0.1));
    for (const up of [0.4, 1.5]) surface.box([0, up, 0], [0.84, 0.1, 0.76], [60, 48, 70]);
    surface.box([0.22, 0.92, 0], [0.14, 0.14, 0.9], gold, 1);
  }
  return surface.finish();
}

/** A tear in the air. */
export function rift(): Geometry {
  const surface = new Surface();
  [0.1, 0.3, 0.55, 0.7, 0.6, 0.4, 0.25, 0.1].forEach((wide, tier) => {
    const astray = Math.sin(tier * 2.1) * 0.14;
    surface.box([astray, 0.15 + tier * 0.26, 0], [wide + 0.14, 0.26, 0.1], [234, 220, 255], 1);
    surface.box([astray, 0.15 + tier * 0.26, 0], [wide, 0.26, 0.18], [74, 42, 160], 1);
  });
  return surface.finish();
}
