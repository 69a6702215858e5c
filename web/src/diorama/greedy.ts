import { acrossOf, axes, type Paint, type Surface } from "./surface";
import { stridesOf, type Triple } from "./volume";

/** Part of a grid of cells, which has a cell to spare on every side of it. */
export interface Extent {
  cells: Uint8Array;
  size: Triple;
  low: Triple;
  /** One past the last cell. */
  high: Triple;
}

export interface Skin {
  /** By a cell's content: 0 for no faces, or else a kind. Faces of one kind are merged. */
  kinds: Uint8Array;
  /** By a cell's content: whether it hides a face that it touches. */
  hides: Uint8Array;
  /** By content: whether faces inside it may be drawn, where that joins up others. */
  buries?: Uint8Array;
  paints?: Paint[];
}

const buried = 255;

/** Covers the visible faces with as few rectangles as a greedy sweep finds, and gives the number of those faces. */
export function meshGreedily(surface: Surface, { cells, size, low, high }: Extent, skin: Skin): number {
  const strides = stridesOf(size);
  let faces = 0;
  for (const axis of axes) {
    const [u, v] = acrossOf(axis);
    const [width, depth] = [high[u] - low[u], high[v] - low[v]];
    const mask = new Uint8Array(width * depth);
    for (const sign of [1, -1]) {
      for (let layer = low[axis]; layer < high[axis]; layer++) {
        const before = faces;
        for (let row = 0; row < depth; row++) {
          let at = layer * strides[axis] + (low[v] + row) * strides[v] + low[u] * strides[u];
          for (let column = 0; column < width; column++, at += strides[u]) {
            const own = cells[at] as number;
            const next = cells[at + sign * strides[axis]] as number;
            const kind = skin.hides[next] ? 0 : (skin.kinds[own] as number);
            mask[row * width + column] = kind || (skin.buries?.[own] && skin.buries[next] ? buried : 0);
            if (kind) faces++;
          }
        }
        if (faces === before) continue;
        for (const [left, top, right, bottom, kind] of rectanglesIn(mask, width)) {
          const [from, to]: [Triple, Triple] = [
            [0, 0, 0],
            [0, 0, 0],
          ];
          [from[axis], from[u], from[v]] = [layer, low[u] + left, low[v] + top];
          [to[axis], to[u], to[v]] = [layer + 1, low[u] + right, low[v] + bottom];
          surface.face(from, to, axis, sign, skin.paints?.[kind]);
        }
      }
    }
  }
  return faces;
}

/** Takes the largest gain at each first uncovered face. What a rectangle covers is left marked as buried or empty. */
function* rectanglesIn(mask: Uint8Array, width: number): Generator<[number, number, number, number, number]> {
  const depth = mask.length / width;
  for (let at = 0; at < mask.length; at++) {
    const kind = mask[at] as number;
    if (kind === 0 || kind === buried) continue;
    const [left, top] = [at % width, Math.floor(at / width)];
    let best = { right: left + 1, bottom: top + 1, gain: 0 };
    let deepest = depth;
    const gains = new Uint16Array(depth);
    for (let x = left; x < width && deepest > top; x++) {
      let gain = 0;
      for (let y = top; y < deepest; y++) {
        const each = mask[y * width + x];
        if (each !== kind && each !== buried) deepest = y;
        else {
          if (each === kind) gains[y] = (gains[y] as number) + 1;
          gain += gains[y] as number;
          if (gain > best.gain) best = { right: x + 1, bottom: y + 1, gain };
        }
      }
    }
    for (let y = top; y < best.bottom; y++) {
      for (let x = left; x < best.right; x++) if (mask[y * width + x] === kind) mask[y * width + x] = 0;
    }
    yield [left, top, best.right, best.bottom, kind];
  }
}
