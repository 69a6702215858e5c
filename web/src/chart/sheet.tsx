import { useMemo } from "preact/hooks";
import type { KnownVenue, KnownWorld } from "../api/protocol";
import type { Size } from "../map/camera";
import { CountryNames, Land } from "./land";
import { placeNames } from "./lettering";
import { Waves } from "./marginalia";
import { Mark } from "./mark";
import { project, type Turn } from "./projection";
import { roadBetween, wayTo } from "./roads";

interface Props {
  world: KnownWorld;
  turn: Turn;
  page: Size;
  pointed?: KnownVenue;
  onPoint(venue?: KnownVenue): void;
  onPick(venue: KnownVenue): void;
}

/** The map itself: sea, land and roads in a picture, and over it a button for each venue. */
export function ChartSheet({ world, turn, page, pointed, onPoint, onPick }: Props) {
  const { width, height } = page;
  const { spots, names, land } = useMemo(() => {
    const projection = project(world.venues, turn, { width, height });
    return {
      spots: new Map(projection.spots.map((spot) => [spot.venue.id, spot])),
      names: placeNames(projection.spots, world.here),
      land: <Land world={world} projection={projection} turn={turn} />,
    };
  }, [world, turn, width, height]);

  const kindOf = ({ from, to, shut }: KnownWorld["passages"][number]) => {
    if (shut) return "shut";
    return from === world.here || to === world.here ? "near" : "far";
  };
  const road = (from: string | undefined, to: string) => {
    const [one, other] = [spots.get(from ?? ""), spots.get(to)];
    return one && other ? roadBetween(one, other) : "";
  };
  const roads = (kind: string) =>
    world.passages.flatMap((each) => (kindOf(each) === kind ? road(each.from, each.to) : [])).join("");
  const way = pointed?.line?.startsWith("travel ") ? wayTo(world, pointed.id) : [];

  return (
    <div class="chart-sheet" style={{ width, height }}>
      <svg width={width} height={height} aria-hidden="true">
        <Waves />
        {land}
        {["far", "near", "shut"].map((kind) => (
          <path key={kind} class={`road ${kind}`} d={roads(kind)} />
        ))}
        <path class="road chosen" d={way.map((venue, index) => road(way[index - 1], venue)).join("")} />
        <CountryNames world={world} spots={[...spots.values()]} taken={names.taken} page={page} />
      </svg>
      {world.venues.map(({ id }) => {
        const spot = spots.get(id);
        const side = names.sides.get(id);
        return (
          spot && (
            <Mark
              key={id}
              spot={spot}
              here={id === world.here}
              side={side}
              onPoint={onPoint}
              onPick={onPick}
            />
          )
        );
      })}
    </div>
  );
}
