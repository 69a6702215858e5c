function stops(colors: string[]) {
  return colors.map((color, index) => (
    <stop key={index} offset={index / (colors.length - 1)} stop-color={color} />
  ));
}

/** Even steps of colour from top to bottom, or from left to right. */
export function Wash({ id, colors, across }: { id: string; colors: string[]; across?: boolean }) {
  return (
    <linearGradient id={id} x2={across ? 1 : 0} y2={across ? 0 : 1}>
      {stops(colors)}
    </linearGradient>
  );
}

/** Even steps of colour from the middle outwards. */
export function Glow({ id, colors }: { id: string; colors: string[] }) {
  return <radialGradient id={id}>{stops(colors)}</radialGradient>;
}
