import type { KnownVenue, Point } from "../api/protocol";
import { type Box, overlap } from "../map/measures";
import type { Spot } from "./projection";

// In pixels, and in step with chart.css.
const letterWidth = 6.3;
const lineHeight = 13;
const longestLine = 15;
const markRadius = 15;

export const sides = ["below", "above", "right", "left"] as const;
export type Side = (typeof sides)[number];

/** At most two lines, and without the article, as on any map. */
export function linesOf(name: string): string[] {
  const text = name.replace(/^The (Temple of the )?(?=\S)/, "");
  if (text.length <= longestLine || !text.includes(" ")) return [clip(text)];
  const breaks = [...text.matchAll(/ /g)].map(({ index }) => index);
  const offCentre = (at: number) => Math.abs(at - text.length / 2);
  const at = breaks.reduce((best, each) => (offCentre(each) < offCentre(best) ? each : best));
  return [clip(text.slice(0, at)), clip(text.slice(at + 1))];
}

function clip(line: string): string {
  const letters = [...line];
  return letters.length > longestLine + 5 ? `${letters.slice(0, longestLine + 4).join("")}…` : line;
}

function boxOf({ venue, x, y }: Spot, side: Side): Box {
  const lines = linesOf(venue.name);
  const width = Math.max(...lines.map(({ length }) => length)) * letterWidth;
  const height = lines.length * lineHeight;
  const corners: Record<Side, Point> = {
    below: { x: x - width / 2, y: y + markRadius },
    above: { x: x - width / 2, y: y - markRadius - height },
    right: { x: x + markRadius + 2, y: y - height / 2 },
    left: { x: x - markRadius - 2 - width, y: y - height / 2 },
  };
  return { ...corners[side], width, height };
}

/** Finds each name a free side of its mark, the most important first. One with none is shown only when pointed at. */
export function placeNames(spots: Spot[], here: string): { sides: Map<string, Side>; taken: Box[] } {
  const rank = (venue: KnownVenue) =>
    Number(venue.id === here) * 4 + Number(venue.goal) * 2 + Number(venue.landmark !== "none");
  const reach = markRadius - 1;
  const taken: Box[] = spots.map(({ x, y }) => ({
    x: x - reach,
    y: y - reach,
    width: 2 * reach,
    height: 2 * reach,
  }));
  const placed = new Map<string, Side>();
  for (const spot of [...spots].sort((a, b) => rank(b.venue) - rank(a.venue) || a.y - b.y)) {
    const side = sides.find((each) => {
      const box = boxOf(spot, each);
      return !taken.some((other) => overlap(box, other));
    });
    if (!side) continue;
    placed.set(spot.venue.id, side);
    taken.push(boxOf(spot, side));
  }
  return { sides: placed, taken };
}
