import { Glow, Wash } from "./gradients";
import { seeded, times } from "./random";

function sparkle(x: number, y: number, size: number): string {
  return `M${x} ${y - size}Q${x} ${y} ${x + size} ${y}Q${x} ${y} ${x} ${y + size}Q${x} ${y} ${x - size} ${y}Q${x} ${y} ${x} ${y - size}`;
}

export function Sky() {
  const random = seeded(11);
  return (
    <>
      <Wash id="sky" colors={["#07081f", "#0d0f35", "#171850", "#2b2468", "#59397f", "#c9788a"]} />
      <Glow id="moonglow" colors={["#ffeec455", "#9f9be822", "#9f9be800"]} />
      <rect width="1600" height="700" fill="url(#sky)" />
      {times(420, (star) => (
        <circle
          key={star}
          cx={random(0, 1600)}
          cy={random() ** 1.5 * 400}
          r={random(0.4, 1.2)}
          fill="#fff4dc"
          opacity={random(0.2, 0.95)}
        />
      ))}
      <path
        d={times(26, () => sparkle(random(280, 1600), random(0, 190), random(4, 11))).join("")}
        fill="#ffe6ad"
      />
      <circle cx="190" cy="165" r="150" fill="url(#moonglow)" />
      <path d="M196 120a44 44 0 1 0 36 60a37 37 0 0 1-36-60" fill="#ffefc6" />
    </>
  );
}

/** From the eye outwards. */
const stormColors = [
  "#fff6d8",
  "#ffe09a",
  "#ffbf78",
  "#f0928c",
  "#c574b4",
  "#8a68cf",
  "#5a68cf",
  "#4c8fc9",
  "#3d4aa8",
];

/** A brush stroke along a logarithmic spiral, pointed at both ends. */
function stroke(radius: number, angle: number, sweep: number, width: number): string {
  const steps = 12;
  const side = (sign: number) =>
    times(steps + 1, (step) => {
      const along = step / steps;
      const out = radius * Math.exp(0.24 * sweep * along) + sign * width * Math.sin(along * Math.PI);
      const turn = angle + sweep * along;
      return `${(out * Math.cos(turn)).toFixed(1)} ${(out * Math.sin(turn)).toFixed(1)}`;
    });
  return `M${[...side(1), ...side(-1).reverse()].join("L")}Z`;
}

export function Maelstrom() {
  const random = seeded(5);
  const onArm = (index: number, radius: number) => (index * 2 * Math.PI) / 3 + Math.log(radius) / 0.3;
  return (
    <svg viewBox="-600 -600 1200 1200" aria-hidden="true">
      <Glow id="storm" colors={["#ffcf8fee", "#c9689c99", "#6a4cb866", "#3a3c9c33", "#22246600"]} />
      <Glow id="eye" colors={["#fffdf0", "#ffe9b0aa", "#ffc98000"]} />
      <circle r="590" fill="url(#storm)" />
      {times(400, (index) => {
        const depth = 1 - index / 400;
        const radius = 26 + 410 * depth ** 1.25;
        const color = stormColors[Math.round(depth * 7 + random(0, 1.4))];
        const path = stroke(
          radius,
          onArm(index, radius) + random(-0.55, 0.55),
          random(0.5, 1.2),
          random(0.6, 2 + depth * 6),
        );
        return <path key={index} d={path} fill={color} opacity={random(0.25, 0.9) * (1 - depth * 0.55)} />;
      })}
      {times(130, (index) => {
        const radius = random(90, 540);
        const angle = onArm(index, radius) + random(-0.4, 0.4);
        return (
          <circle
            key={index}
            cx={radius * Math.cos(angle)}
            cy={radius * Math.sin(angle)}
            r={random(1, 2.8)}
            fill="#fff0c8"
          />
        );
      })}
      <circle r="120" fill="url(#eye)" />
    </svg>
  );
}
