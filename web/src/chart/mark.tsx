import type { KnownVenue } from "../api/protocol";
import { Icon } from "../ui/icon";
import { linesOf, type Side } from "./lettering";
import type { Spot } from "./projection";

const kinds = { none: "", home: "", town: "a town", temple: "a Temple" };

/** All that a mark shows, in words. */
export function describe(venue: KnownVenue, here: boolean): string {
  const doors = venue.unknown_doors;
  const notes = [
    here && "you are here",
    kinds[venue.landmark],
    venue.goal && "a quest leads here",
    venue.depth === undefined ? "not in this shuffle" : `depth ${venue.depth}`,
    doors > 0 && `${doors} unknown ${doors === 1 ? "door" : "doors"}`,
    !venue.visited && "not yet seen",
    !here && !venue.line && "no open way there",
  ];
  return `${venue.name}: ${notes.filter(Boolean).join(", ")}`;
}

interface Props {
  spot: Spot;
  here: boolean;
  /** Where its name fits, if anywhere. */
  side?: Side;
  onPoint(venue?: KnownVenue): void;
  onPick(venue: KnownVenue): void;
}

export function Mark({ spot: { venue, x, y }, here, side, onPoint, onPick }: Props) {
  return (
    <button
      type="button"
      class={`mark ${venue.landmark} ${venue.visited ? "" : "rumoured"}`}
      style={{ left: x, top: y, "--tint": venue.color }}
      aria-label={describe(venue, here)}
      aria-current={here ? "location" : undefined}
      aria-disabled={!venue.line}
      onPointerEnter={() => onPoint(venue)}
      onPointerLeave={() => onPoint()}
      onFocus={() => onPoint(venue)}
      onBlur={() => onPoint()}
      onClick={() => onPick(venue)}
    >
      {venue.visited && <Icon look={{ icon: venue.icon, glyph: "•", color: "#000000" }} />}
      {here && (
        <svg class="x" viewBox="-20 -20 40 40" aria-hidden="true">
          <path d="M-15-16Q1-3 16 15M15-16Q-3-1-15 16" />
          <path d="M-15-16Q1-3 16 15M15-16Q-3-1-15 16" />
        </svg>
      )}
      {venue.depth !== undefined && <span class="depth" data-text={venue.depth} />}
      {venue.unknown_doors > 0 && (
        <span class="unknown" data-text={"?".repeat(Math.min(venue.unknown_doors, 3))} />
      )}
      {venue.goal && <span class="pennant" />}
      <bdi class={`name ${side ?? "below crowded"}`}>{linesOf(venue.name).join("\n")}</bdi>
    </button>
  );
}
