/** A bar beside a reading that says the same in words. */
export function Gauge({ name, share, reading }: { name: string; share: number; reading: string }) {
  return (
    <p class="gauge">
      {name}
      <span class="bar">
        <span style={{ width: `${Math.min(1, share) * 100}%` }} />
      </span>
      <b>{reading}</b>
    </p>
  );
}
