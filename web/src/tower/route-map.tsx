export interface Stop {
  name: string;
  here?: boolean;
  /** An exit that has been seen, and no more. */
  untaken?: boolean;
}

export interface Storey {
  depth: number;
  /** Absent if the climb has not been there. */
  main?: Stop;
  branches: Stop[];
}

/** The Tower in section, narrowing to its roof, with the branches built out from its side. */
export function RouteMap({ storeys }: { storeys: Storey[] }) {
  return (
    <ol class="route-map" aria-label="Route, from the top down">
      {[...storeys].reverse().map(({ depth, main, branches }) => (
        <li key={depth} style={{ "--height": depth / storeys.length }}>
          <span
            class="storey"
            data-reached={main && "yes"}
            aria-current={main?.here ? "location" : undefined}
          >
            <b>{depth}</b> <bdi>{main?.name ?? "???"}</bdi>
          </span>
          <span class="branches">
            {branches.map(({ name, here, untaken }, index) => (
              <bdi
                key={index}
                data-reached={untaken ? undefined : "yes"}
                aria-current={here ? "location" : undefined}
              >
                {name}
              </bdi>
            ))}
          </span>
        </li>
      ))}
    </ol>
  );
}
