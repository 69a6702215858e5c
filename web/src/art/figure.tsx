import { parseColor, shade } from "../map/color";
import { figurePaths } from "./figure-paths";

/** The hooded figure, as an SVG group. */
export function Figure({ color, transform }: { color: string; transform?: string }) {
  const { cloak, fold, hood, face, eyes, lantern, arm } = figurePaths;
  const tone = (amount: number) => shade(parseColor(color), amount);
  return (
    <g transform={transform} stroke="#0c0a22" stroke-width="2" stroke-linejoin="round">
      <path d={cloak} fill={tone(-0.15)} />
      <path d={fold} fill={tone(-0.45)} stroke="none" />
      <path d={lantern} fill="#ffe39a" />
      <path d={arm} fill={tone(0.1)} />
      <path d={hood} fill={tone(0.12)} />
      <path d={face} fill="#0c0a22" />
      <path d={eyes} fill="#ffe9b0" stroke="none" />
    </g>
  );
}
