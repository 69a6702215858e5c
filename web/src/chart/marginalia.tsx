import type { Turn } from "./projection";

/** It turns with the map. */
export function CompassRose({ turn: { spin, tilt } }: { turn: Turn }) {
  return (
    <svg class="compass" viewBox="-60 -60 120 120" aria-hidden="true">
      <g transform={`scale(1 ${Math.cos(tilt)}) rotate(${(spin * 180) / Math.PI})`}>
        <circle r="33" />
        <circle r="29" stroke-dasharray="1 3.55" stroke-width="4" />
        {[45, 135, 225, 315, 0, 90, 180, 270].map((angle) => (
          <g key={angle} transform={`rotate(${angle}) scale(${angle % 90 ? 0.62 : 1})`}>
            <path d="M0-44 7-7 0 0Z" class={angle === 0 ? "north" : "shaded"} />
            <path d="M0-44-7-7 0 0Z" class="lit" />
          </g>
        ))}
        <text y="-47">N</text>
      </g>
    </svg>
  );
}

export function SeaSerpent() {
  return (
    <svg class="serpent" viewBox="0 0 170 80" aria-hidden="true">
      <path
        class="hide"
        d="M28 66C22 48 40 40 34 27 30 30 20 33 10 30L19 26 8 22C14 12 28 7 38 12 58 24 38 48 46 66Z
           M62 66C62 36 104 36 104 66H91C90 52 76 52 75 66Z
           M118 66C120 52 136 52 140 40L131 28 143 32 152 21 151 41C148 56 132 56 130 66Z"
      />
      <path d="M37 11 44 4 45 15 54 13 49 23 57 26 48 32M66 52 63 43 72 45 75 37 82 43 90 37 92 45 101 43 99 52" />
      <circle cx="26" cy="19" r="1.4" />
      <path d="M8 68q7 4 14-1 7 5 14 0 7 5 14 0 7 5 14 0 7 5 14 0 7 5 14 0 7 5 14 0 7 5 14 0 7 5 14 0 7 5 14 1M44 76q6 3 12-1 6 4 12 1M98 76q6 3 12-1 6 4 12 1" />
    </svg>
  );
}

/** A pattern of little waves, for the open sea. */
export function Waves() {
  return (
    <>
      <pattern id="chart-waves" width="190" height="130" patternUnits="userSpaceOnUse">
        <path
          class="wave"
          d="M14 24q6 4 11-3 5 7 11 0 5 7 11 3M112 92q6 4 11-3 5 7 11 3M122 100q6 4 11-3 5 7 11 3"
        />
      </pattern>
      <rect width="100%" height="100%" fill="url(#chart-waves)" />
    </>
  );
}
