import { useState } from "preact/hooks";
import { useAnswer } from "../desk";

interface Deed {
  number: number;
  seconds_ago: number;
  moderator: string;
  line: string;
}

const units = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

function ago(seconds: number): string {
  const [unit, length] = units.find((each) => seconds >= each[1]) ?? [];
  return unit && length
    ? new Intl.RelativeTimeFormat("en").format(-Math.floor(seconds / length), unit)
    : "just now";
}

export function AuditLog({ revision }: { revision: unknown }) {
  const [before, setBefore] = useState<number>();
  const answer = useAnswer<{ entries: Deed[] }>({ verb: "audit", args: { before } }, revision);
  const deeds = answer?.data?.entries ?? [];
  const oldest = deeds.at(-1)?.number ?? 1;
  return (
    <>
      {answer && deeds.length === 0 && (
        <p class="hint">{answer.error?.message ?? "Nothing has been done."}</p>
      )}
      <ol class="ledger">
        {deeds.map(({ number, seconds_ago, moderator, line }) => (
          <li key={number}>
            <span class="lead">
              <bdi>{line}</bdi>
              <small>
                <bdi>{moderator}</bdi>, {ago(seconds_ago)}
              </small>
            </span>
          </li>
        ))}
      </ol>
      <div class="row spread">
        {before && (
          <button type="button" class="quiet" onClick={() => setBefore(undefined)}>
            The latest
          </button>
        )}
        {oldest > 1 && (
          <button type="button" class="quiet" onClick={() => setBefore(oldest)}>
            Earlier
          </button>
        )}
      </div>
    </>
  );
}
