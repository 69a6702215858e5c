import { BufferGeometry } from "three";
import type { Look } from "../api/protocol";
import { blankCanvas } from "../map/brush";
import { parseColor } from "../map/color";
import { loadIcon } from "../map/icons";
import { meshGreedily } from "./greedy";
import { tone } from "./kit";
import { bufferOf } from "./meshes";
import { type Paint, Surface } from "./surface";
import type { Triple } from "./volume";

/** In small voxels. */
const side = 30;
const thickest = 4;

/** For each pixel: 0 outside the picture, 1 in a line or hole within it, and 2 where it is painted. */
function trace(glyph: string, icon?: HTMLImageElement): Uint8Array {
  const ctx = blankCanvas(side);
  ctx.font = `700 ${side}px Alegreya, serif`;
  ctx.textAlign = "center";
  if (icon) ctx.drawImage(icon, 1, 1, side - 2, side - 2);
  else ctx.fillText(glyph, side / 2, side * 0.8, side - 2);
  const { data } = ctx.getImageData(0, 0, side, side);
  const cover = (at: number) => data[at * 4 + 3] ?? 255;
  const outside = new Set([0]);
  for (const at of outside) {
    for (const next of [at - 1, at + 1, at - side, at + side]) if (cover(next) < 60) outside.add(next);
  }
  return Uint8Array.from({ length: side * side }, (_, at) =>
    outside.has(at) ? 0 : cover(at) > 150 || !icon ? 2 : 1,
  );
}

/** The picture as a figure one cell high, swelling towards its middle like a biscuit, with its lines cut in. */
function carve(pixels: Uint8Array, color: string, glows: boolean): BufferGeometry {
  const size: Triple = [side + 2, side + 2, 2 * thickest + 2];
  const cells = new Uint8Array(size[0] * size[1] * size[2]);
  const lowest = Math.floor(pixels.findLastIndex(Boolean) / side);
  const isWithin = (at: number, away: number) =>
    [-away, away, -away * side, away * side].every((step) => pixels[at + step]);
  pixels.forEach((pixel, at) => {
    if (!pixel) return;
    const [x, y] = [(at % side) + 1, lowest - Math.floor(at / side) + 1];
    const isRim = !isWithin(at, 1);
    const half = isRim || pixel === 1 ? thickest - 2 : isWithin(at, 3) ? thickest : thickest - 1;
    const paint = pixel === 1 && !isRim ? 1 : half;
    for (let z = thickest - half; z < thickest + half; z++)
      cells[x + size[0] * (y + size[1] * (z + 1))] = paint;
  });
  const paints = [0, -0.6, -0.42, 0.12, 0.26].map(
    (amount): Paint => [...tone(parseColor(color), amount), glows ? 190 : 0],
  );
  const kinds = Uint8Array.from(paints.keys());
  const surface = new Surface();
  meshGreedily(
    surface,
    { cells, size, low: [1, 1, 1], high: [side + 1, side + 1, 2 * thickest + 1] },
    { kinds, hides: kinds, paints },
  );
  return bufferOf(surface.finish())
    .translate(-size[0] / 2, -1, -size[2] / 2)
    .scale(1 / side, 1 / side, 1 / side);
}

/** Props, creatures and furniture in small voxels, carved from their icons and shared by all that look alike. */
export class Carvings {
  private readonly carved = new Map<string, BufferGeometry>();
  /** How many icons are on their way. */
  awaited = 0;

  constructor(private readonly onArrival: () => void) {}

  /** It is empty until its icon has come. */
  of({ icon, glyph, color }: Look, glows = false): BufferGeometry {
    const key = `${icon} ${glyph} ${color} ${glows}`;
    const known = this.carved.get(key);
    if (known) return known;
    const geometry = new BufferGeometry();
    this.carved.set(key, geometry);
    this.awaited++;
    Promise.resolve(icon ? loadIcon(icon) : undefined).then((image) => {
      geometry.dispose();
      geometry.copy(carve(trace(glyph, image), color, glows));
      this.awaited--;
      this.onArrival();
    });
    return geometry;
  }

  clear(): void {
    for (const geometry of this.carved.values()) geometry.dispose();
    this.carved.clear();
  }
}
