import type { KnownWorld, Point } from "../api/protocol";
import type { Size } from "../map/camera";
import { parseColor, shade } from "../map/color";
import { type Box, clamp, overlap } from "../map/measures";
import type { Projection, Spot, Turn } from "./projection";

/** In map units. Neighbours stand about 1 apart, so their land runs together. */
const islandRadius = 0.78;
const coastPoints = 28;

/** A coast that is always the same for a venue. */
function coastOf({ venue, x, y }: Spot, unit: Point, { spin, tilt }: Turn): string {
  const seed = venue.x * 7.3 + venue.y * 3.1;
  const size = islandRadius * (venue.visited ? 1 : 0.55);
  const points = Array.from({ length: coastPoints }, (_, index) => {
    const angle = (index / coastPoints) * 2 * Math.PI;
    const wobble =
      0.09 * Math.sin(3 * angle + seed) +
      0.06 * Math.sin(5 * angle + seed * 2) +
      0.04 * Math.sin(9 * angle + seed * 5);
    const radius = size * (1 + wobble);
    const east = x + Math.cos(angle + spin) * radius * unit.x;
    const south = y + Math.sin(angle + spin) * radius * unit.y * Math.cos(tilt);
    return `${east.toFixed(1)} ${south.toFixed(1)}`;
  });
  return `M${points.join("L")}Z`;
}

interface Props {
  world: KnownWorld;
  projection: Projection;
  turn: Turn;
}

/** Each venue brings its patch of land, so a country grows as it is explored. Tilted, they are islands in the air. */
export function Land({ world, projection: { spots, unit }, turn }: Props) {
  const coasts = new Map(spots.map((spot) => [spot, coastOf(spot, unit, turn)]));
  const all = [...coasts.values()].join("");
  const cliff = Math.sin(turn.tilt) * unit.y * 0.3;
  const farthestFirst = [...new Set(spots.map(({ venue }) => venue.region))];
  return (
    <g>
      <g class="ripples" opacity={Math.max(0, 1 - turn.tilt * 2.5)}>
        {[44, 26, 12].flatMap((width) => [
          <path key={width} d={all} class="crest" stroke-width={width + 1.6} />,
          <path key={-width} d={all} class={width === 44 ? "trough" : "shallows"} stroke-width={width} />,
        ])}
      </g>
      {farthestFirst.map((region) => {
        const color = parseColor(world.regions.find(({ id }) => id === region)?.color);
        const coast = spots
          .flatMap((spot) => (spot.venue.region === region ? coasts.get(spot) : []))
          .join("");
        return (
          <g key={region}>
            {[1, 0.66, 0.33].map((drop) => (
              <path
                key={drop}
                d={coast}
                fill={shade(color, -0.3 - drop * 0.3)}
                transform={`translate(0 ${cliff * drop})`}
              />
            ))}
            <path d={coast} class="coast" />
            <path d={coast} fill={shade(color, 0.58)} />
          </g>
        );
      })}
    </g>
  );
}

/** Each country's name, in open water above or below it if there is any. */
export function CountryNames({
  world,
  spots,
  taken,
  page,
}: {
  world: KnownWorld;
  spots: Spot[];
  taken: Box[];
  page: Size;
}) {
  const boxes = [...taken];
  const names = world.regions.map(({ id, name, color }) => {
    const own = spots.filter(({ venue }) => venue.region === id);
    const middle = own.reduce((sum, { x }) => sum + x, 0) / own.length;
    const [top, bottom] = [Math.min(...own.map(({ y }) => y)), Math.max(...own.map(({ y }) => y))];
    const width = name.length * 11;
    const x = clamp(middle - width / 2, 8, page.width - width - 8);
    const heights = [top - 84, bottom + 64, top - 62, bottom + 48, top - 44, bottom + 32];
    if (top + bottom > page.height) heights.unshift(bottom + 64, bottom + 48);
    const box = heights
      .map((y) => ({ x, y, width, height: 20 }))
      .find(
        (each) => each.y > 0 && each.y < page.height - 20 && !boxes.some((other) => overlap(each, other)),
      );
    if (!box) return null;
    boxes.push(box);
    return (
      <text key={id} class="country" x={x + width / 2} y={box.y + 15} fill={shade(parseColor(color), -0.62)}>
        {name}
      </text>
    );
  });
  return <g>{names}</g>;
}
