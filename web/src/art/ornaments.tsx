const scroll = "M52 8H30C22 8 22 2 26 2S29 7 22 9 14 8 2 8M42 8C40 12 36 14 33 13 34 10 38 8 42 8";

export function Flourish() {
  return (
    <svg class="flourish" viewBox="0 0 120 16" aria-hidden="true">
      <path d={scroll} />
      <path d={scroll} transform="matrix(-1 0 0 1 120 0)" />
      <path d="M60 1q1 6 6 7q-5 1-6 7q-1-6-6-7q5-1 6-7" fill="currentColor" />
    </svg>
  );
}

const vine = "M2 44V16Q2 2 16 2M6 40C6 30 5 22 10 19S18 22 15 25 10 24 12 22";

/** Scrollwork for the four corners of its parent. */
export function Corners() {
  return (
    <div class="corners" aria-hidden="true">
      {[0, 1, 2, 3].map((corner) => (
        <svg key={corner} viewBox="0 0 46 46" aria-hidden="true">
          <path d={vine} />
          <path d={vine} transform="matrix(0 1 1 0 0 0)" />
          <path d="M7 7q7 0 8 8q-8-1-8-8M16 2H44" fill="currentColor" />
        </svg>
      ))}
    </div>
  );
}
