import type { JSX } from "preact";
import { Figure } from "./figure";
import { Glow, Wash } from "./gradients";
import { type Random, seeded, times } from "./random";

function ridge(level: number, roughness: number, phase: number): (x: number) => number {
  return (x) =>
    level -
    roughness *
      (Math.abs(Math.sin(x / 210 + phase)) ** 1.5 +
        0.4 * Math.sin(x / 83 + phase * 2) +
        0.12 * Math.sin(x / 29));
}

function outline(height: (x: number) => number): string {
  return `M0 1000L${times(161, (step) => `${step * 10} ${height(step * 10).toFixed(1)}`).join("L")}V1000z`;
}

function pine(x: number, foot: number, height: number): string {
  const bough = (tier: number) => {
    const [half, y] = [height * (0.24 - tier * 0.045), foot - height * (0.04 + tier * 0.19)];
    return `M${x - half} ${y}Q${x - half * 0.3} ${y - height * 0.12} ${x} ${y - height * 0.4}Q${x + half * 0.3} ${y - height * 0.12} ${x + half} ${y}z`;
  };
  return times(4, bough).join("");
}

function wood(random: Random, ground: (x: number) => number, count: number, tallest: number): string {
  const tree = () => {
    const x = random(0, 1600);
    // Trees keep their distance from the Tower.
    const room = Math.min(1, Math.abs(x - 1090) / 420);
    return pine(x, ground(x) + 6, random(0.45, 1) * tallest * room);
  };
  return times(count, tree).join("");
}

export function Hills() {
  const random = seeded(21);
  const [far, middle, near] = [ridge(630, 62, 1), ridge(668, 30, 4), ridge(694, 12, 2.4)];
  return (
    <>
      <Wash id="far" colors={["#3d3176", "#7a5590", "#7a5590", "#7a5590"]} />
      <Wash id="middle" colors={["#262260", "#4a3a80", "#4a3a80", "#4a3a80", "#4a3a80"]} />
      <Wash id="near" colors={["#181748", "#100f34", "#0a0a24"]} />
      <path d={outline(far)} fill="url(#far)" />
      <path d={wood(random, middle, 150, 38)} fill="#2a2564" />
      <path d={outline(middle)} fill="url(#middle)" />
      <path d={wood(random, near, 90, 78)} fill="#181748" />
      <path d={outline(near)} fill="url(#near)" />
    </>
  );
}

function branch(
  random: Random,
  x: number,
  y: number,
  angle: number,
  length: number,
  depth: number,
): JSX.Element[] {
  const [endX, endY] = [x + Math.cos(angle) * length, y + Math.sin(angle) * length];
  const bend = angle + random(-0.7, 0.7);
  const path = `M${x} ${y}Q${x + Math.cos(bend) * length * 0.55} ${y + Math.sin(bend) * length * 0.55} ${endX} ${endY}`;
  const limb = <path key={path} d={path} stroke-width={1.2 * 1.68 ** depth} />;
  if (depth === 0) return [limb];
  const fork = (side: number) =>
    branch(random, endX, endY, angle + side * random(0.2, 0.7), length * random(0.6, 0.8), depth - 1);
  return [limb, ...fork(-1), ...fork(1)];
}

const shadow = "#06061a";

export function Foreground() {
  const random = seeded(4);
  const bank = (x: number) =>
    1000 - 130 * Math.exp(-((x / 420) ** 2)) - 110 * Math.exp(-(((x - 1600) / 170) ** 2));
  const blade = () => {
    const x = random(0, 1600);
    return `M${x} ${bank(x) + 4}q2-20 ${random(-14, 14)} ${-random(16, 44)}q-1 20 4 48z`;
  };
  return (
    <>
      <Glow id="lantern" colors={["#ffd583cc", "#ffb05a33", "#ffb05a00"]} />
      <g fill="none" stroke={shadow} stroke-linecap="round">
        {branch(seeded(14), 1560, 940, -1.68, 190, 7)}
      </g>
      <path d={outline(bank)} fill={shadow} />
      <path d={times(320, blade).join("")} fill={shadow} />
      <path
        d="M520 1000Q640 960 700 905Q740 868 800 862L884 858Q872 880 846 892Q836 930 800 950Q796 980 820 1000z"
        fill={shadow}
      />
      <path
        d="M760 869Q800 860 884 858Q872 880 846 892"
        fill="none"
        stroke="#e09a5c"
        stroke-width="2"
        opacity="0.7"
      />
      <circle cx="866" cy="830" r="74" fill="url(#lantern)" />
      <Figure color="#c2444e" transform="translate(836 861) scale(0.95)" />
      {times(26, (firefly) => (
        <circle
          key={firefly}
          cx={random(0, 1600)}
          cy={random(740, 930)}
          r={random(3, 9)}
          fill="url(#lantern)"
        />
      ))}
    </>
  );
}
