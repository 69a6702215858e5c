interface Props {
  /** By name. */
  colors: Record<string, string>;
  chosen: unknown;
  onPick(color: string): void;
}

/** A button for each colour. */
export function Dabs({ colors, chosen, onPick }: Props) {
  return (
    <>
      {Object.entries(colors).map(([name, color]) => (
        <button
          key={name}
          type="button"
          class="dab"
          aria-label={name}
          title={name}
          aria-pressed={color === chosen}
          style={{ background: color }}
          onClick={() => onPick(color)}
        />
      ))}
    </>
  );
}
