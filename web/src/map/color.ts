import { clamp } from "./measures";

export type Rgb = readonly [number, number, number];

export const ink: Rgb = [12, 10, 34];
export const candle: Rgb = [255, 238, 204];
export const gold: Rgb = [255, 196, 104];
const slate: Rgb = [128, 122, 146];

export function parseColor(text: string | undefined, fallback: Rgb = slate): Rgb {
  const digits = /^#([\da-f]{3}|[\da-f]{6})$/i.exec(text ?? "")?.[1];
  if (!digits) return fallback;
  const value = Number.parseInt(digits.length === 3 ? digits.replace(/./g, "$&$&") : digits, 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const blend = (channel: 0 | 1 | 2) => Math.round(from[channel] + (to[channel] - from[channel]) * share);
  return [blend(0), blend(1), blend(2)];
}

export function css(color: Rgb, alpha = 1): string {
  return `rgb(${color.join(" ")} / ${alpha})`;
}

/** From 0, for a dark sky or none, to 1 for a bright one. */
export function daylightUnder(sky: string | undefined): number {
  const [red, green, blue] = parseColor(sky, ink);
  return clamp((red + green + blue - 240) / 330, 0, 1);
}

/** Lighter towards candlelight or darker towards indigo, as a painter would, never towards white or black. */
export function shade(color: Rgb, amount: number, alpha = 1): string {
  return css(amount > 0 ? mix(color, candle, amount) : mix(color, ink, -amount), alpha);
}
