import { css, mix } from "../map/color";
import { Glow } from "./gradients";
import { seeded, times } from "./random";

const rings = 7;
const mouth = 128;
/** How flat a circle on the ground looks from the crag. */
const slant = 0.3;
const courses = 8;
const terraces = [
  "#2c1230",
  "#5a2236",
  "#8c3838",
  "#bd5836",
  "#e0803c",
  "#f5a94c",
  "#ffcf70",
  "#ffe9a8",
  "#fffbe4",
];

function planWall(ring: number) {
  const random = seeded(ring, 2);
  const radius = mouth + 26 + ring * 52;
  const gaps = times(4 + ring, () => `${random(130, 380)} ${random(26, 40)}`).join(" ");
  const spokes = times(ring < rings - 1 ? 3 + ring : 0, () => {
    const angle = random(0, 2 * Math.PI);
    const point = (out: number) => `${out * Math.cos(angle)} ${out * Math.sin(angle)}`;
    return `M${point(radius)}L${point(radius + 52)}`;
  });
  return { ring, radius, gaps, spokes: spokes.join("") };
}

/** The rings of the Labyrinth, and at their middle the Pit, lit from below. */
export function Pit() {
  const random = seeded(8);
  const walls = times(rings, planWall);
  return (
    <g transform="translate(1070 836)">
      <Glow id="spill" colors={["#ffd27f", "#e08a52cc", "#7a3f6688", "#2a205a44", "#14143c00"]} />
      <Glow id="beam" colors={["#ffc46877", "#ffa85a26", "#ffa85a00"]} />
      <ellipse rx="600" ry={600 * slant} fill="url(#spill)" />
      {times(terraces.length, (terrace) => {
        const radius = mouth - terrace * 12;
        const fill = terraces[terrace];
        return (
          <ellipse
            key={terrace}
            cy={terrace * 3.4}
            rx={radius}
            ry={radius * slant}
            fill={fill}
            stroke="#4a223888"
            stroke-dasharray={terrace % 2 ? "2 9" : undefined}
            stroke-width={terrace % 2 ? 4 : 1}
          />
        );
      })}
      {times(courses, (course) => walls.map((wall) => <Course key={wall.ring} course={course} {...wall} />))}
      <ellipse cy="-30" rx="230" ry="190" fill="url(#beam)" />
      {times(70, (spark) => {
        const rise = random() ** 1.7 * 330;
        return (
          <circle
            key={spark}
            cx={random(-1, 1) * (90 + rise * 0.5)}
            cy={-rise}
            r={random(0.7, 2.2)}
            fill="#ffe2a0"
            opacity={1 - rise / 400}
          />
        );
      })}
    </g>
  );
}

/** A wall is its plan drawn again and again, each time a little higher. The last is its lit top. */
function Course({ ring, course, radius, gaps, spokes }: ReturnType<typeof planWall> & { course: number }) {
  const far = (ring / (rings - 1)) ** 0.7;
  const isTop = course === courses - 1;
  const face = mix(mix([120, 56, 60], [14, 13, 46], far), [12, 10, 34], 0.5 - course / 14);
  const color = isTop ? mix([255, 190, 100], [74, 52, 134], far) : face;
  return (
    <g
      transform={`translate(0 ${-course * 1.7}) scale(1 ${slant})`}
      fill="none"
      stroke={css(color)}
      stroke-width="11"
    >
      <circle r={radius} stroke-dasharray={gaps} />
      <path d={spokes} />
    </g>
  );
}
