export type Random = (low?: number, high?: number) => number;

/** The same seeds give the same numbers, so a cell or a star looks the same each time that it is painted. */
export function seeded(...seeds: number[]): Random {
  let state = seeds.reduce((hash, seed) => scramble(hash + seed), 0x2f6b5a1d);
  return (low = 0, high = 1) => {
    state = (state + 0x9e3779b9) | 0;
    return low + (scramble(state) / 2 ** 32) * (high - low);
  };
}

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return (bits ^ (bits >>> 16)) >>> 0;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
