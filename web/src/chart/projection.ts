import type { KnownVenue, Point } from "../api/protocol";
import type { Size } from "../map/camera";
import { clamp } from "../map/measures";

/** In radians: how far the map is spun about its upright axis, and then tipped away from the reader. */
export interface Turn {
  spin: number;
  tilt: number;
}

export const flat: Turn = { spin: 0, tilt: 0 };
export const steepestTilt = 1.25;

/** In map units: the sea left round the outermost venues. */
const shore = 1.15;
/** In pixels. A young map is not blown up to fill the page. */
const widestUnit = 120;
/** Names are wide, so a wide page may stretch the map this much. */
const mostStretch = 1.55;

export interface Spot extends Point {
  venue: KnownVenue;
  /** Greater is nearer the reader. */
  nearness: number;
}

export interface Projection {
  /** The farthest first. */
  spots: Spot[];
  /** The pixels in a unit of the map, across and down. */
  unit: Point;
}

function turned(venue: KnownVenue, { spin, tilt }: Turn): Spot {
  const south = venue.x * Math.sin(spin) + venue.y * Math.cos(spin);
  return {
    venue,
    x: venue.x * Math.cos(spin) - venue.y * Math.sin(spin),
    y: south * Math.cos(tilt) - venue.z * Math.sin(tilt),
    nearness: south * Math.sin(tilt) + venue.z * Math.cos(tilt),
  };
}

function extent(values: number[]): { middle: number; length: number } {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return { middle: (least + most) / 2, length: most - least + 2 * shore };
}

/** Fits the turned venues on a page. Lying flat, heights play no part. */
export function project(venues: KnownVenue[], turn: Turn, page: Size): Projection {
  const spots = venues.map((venue) => turned(venue, turn));
  const across = extent(spots.map(({ x }) => x));
  const down = extent(spots.map(({ y }) => y));
  const fit = { x: page.width / across.length, y: page.height / down.length };
  const unit = {
    x: Math.min(fit.x, fit.y * mostStretch, widestUnit),
    y: Math.min(fit.y, fit.x, widestUnit),
  };
  for (const spot of spots) {
    spot.x = page.width / 2 + (spot.x - across.middle) * unit.x;
    spot.y = page.height / 2 + (spot.y - down.middle) * unit.y;
  }
  return { spots: spots.sort((a, b) => a.nearness - b.nearness), unit };
}

export function turnBy(turn: Turn, spin: number, tilt: number): Turn {
  return { spin: turn.spin + spin, tilt: clamp(turn.tilt + tilt, 0, steepestTilt) };
}
