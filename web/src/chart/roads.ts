import type { KnownWorld, Point } from "../api/protocol";

/** The venues on the shortest open way from where the agent stands, both ends included. Empty if there is none. */
export function wayTo({ here, passages }: KnownWorld, goal: string): string[] {
  const ways = new Map([[here, [here]]]);
  for (const [venue, way] of ways) {
    if (venue === goal) return way;
    for (const { from, to, shut } of passages) {
      const next = from === venue ? to : from;
      if (!shut && (from === venue || to === venue) && !ways.has(next)) ways.set(next, [...way, next]);
    }
  }
  return [];
}

/** A bowed line, which is the same from either end. */
export function roadBetween(one: Point, other: Point): string {
  const [from, to] = one.x < other.x ? [one, other] : [other, one];
  const bow = 0.14;
  const x = (from.x + to.x) / 2 + (to.y - from.y) * bow;
  const y = (from.y + to.y) / 2 - (to.x - from.x) * bow;
  return `M${from.x} ${from.y}Q${x} ${y} ${to.x} ${to.y}`;
}
