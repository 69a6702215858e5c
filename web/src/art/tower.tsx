import { Glow, Wash } from "./gradients";
import { seeded, times } from "./random";

/** Each storey's sideways lean, foot, height and half width, from the ground up. */
const storeys = [
  [0, 0, 92, 62],
  [4, -92, 82, 50],
  [-2, -174, 74, 40],
  [3, -248, 62, 31],
  [-1, -310, 50, 22],
] as const;

/** Each turret's middle, foot and height. */
const turrets = [
  [-78, 0, 74],
  [82, 0, 52],
  [-56, -122, 58],
  [52, -196, 52],
  [-35, -272, 36],
] as const;

function arch(x: number, y: number, half: number, height: number): string {
  return `M${x - half} ${y}v${-height}q0 ${-half * 1.4} ${half} ${-half * 2}q${half} ${half * 0.6} ${half} ${half * 2}v${height}z`;
}

function roof(x: number, y: number, half: number, height: number): string {
  return `M${x - half} ${y}Q${x - half * 0.2} ${y - height * 0.35} ${x} ${y - height}Q${x + half * 0.2} ${y - height * 0.35} ${x + half} ${y}z`;
}

export function Tower() {
  const random = seeded(3);
  return (
    <g transform="translate(1090 684)">
      <Wash id="masonry" across colors={["#0b0b2a", "#14133c", "#1f1b52", "#33276a", "#8a5a8c"]} />
      <Glow id="lamp" colors={["#ffc46899", "#ffb05a2a", "#ffb05a00"]} />
      {turrets.map(([x, foot, height]) => (
        <g key={x} fill="url(#masonry)">
          <path d={`M${x - 12} ${foot}v${-height}h24v${height}L${x * 0.6} ${foot + 30}z`} />
          <path d={roof(x, foot - height, 19, 50)} />
          <path d={arch(x, foot - height + 28, 3, 9)} fill="#ffd583" />
        </g>
      ))}
      {storeys.map(([x, foot, height, half]) => {
        const top = foot - height;
        const merlons = times(
          5,
          (index) => `M${x - half - 3 + (index * (2 * half + 6)) / 4.6} ${top}v-12h${half / 4}v12z`,
        );
        return (
          <g key={foot} fill="url(#masonry)">
            <path
              d={`M${x - half - 3} ${foot}L${x - half + 4} ${top}H${x + half - 4}L${x + half + 3} ${foot}z`}
            />
            <path
              d={`M${x - half - 3} ${top - 5}h${2 * half + 6}v8l-7 9H${x - half + 4}l-7-9z${merlons.join("")}`}
            />
            <path
              d={`M${x - half + 3} ${top + 13}h${2 * half - 6}`}
              stroke="#07071c"
              stroke-width="3"
              opacity="0.6"
            />
            {times(16, (brick) => (
              <rect
                key={brick}
                x={x + random(-half + 5, half - 14)}
                y={top + random(18, height - 14)}
                width={random(5, 11)}
                height="1.5"
                fill="#b08ac0"
                opacity="0.22"
              />
            ))}
            {[-0.5, 0, 0.5].map((across) => {
              const [left, sill] = [x + across * half, top + height * (0.62 + across * 0.22)];
              const lit = random() < 0.72;
              return (
                <g key={across}>
                  {lit && <circle cx={left} cy={sill - 9} r="24" fill="url(#lamp)" />}
                  <path
                    d={arch(left, sill, 2 + half / 22, 5 + half / 7)}
                    fill={lit ? "#ffd583" : "#07071c"}
                  />
                </g>
              );
            })}
          </g>
        );
      })}
      <path d={roof(-1, -366, 24, 92)} fill="url(#masonry)" />
      <circle cy="-10" r="70" fill="url(#lamp)" />
      <path d={arch(0, 0, 10, 14)} fill="#ffe2a0" />
      {/* The Maelstrom is taking the world away a stone at a time. */}
      {times(22, (stone) => {
        const [x, y] = [
          46 + stone * 9 + random(-12, 12),
          -262 - 150 * Math.sin(stone / 11) + random(-24, 24),
        ];
        const size = random(3, 12 - stone / 3);
        return (
          <rect
            key={stone}
            x={x}
            y={y}
            width={size * 1.5}
            height={size}
            fill="#1a1648"
            transform={`rotate(${random(0, 90)} ${x} ${y})`}
          />
        );
      })}
    </g>
  );
}
