import { useEffect, useState } from "preact/hooks";
import { ask, useDesk } from "../desk";
import type { Problem, Verdict } from "../protocol";

const pauseMs = 500;

/** A message begins by naming its card, field and line, which the form shows by where it puts it. */
function withoutAddress(problem: Problem): Problem {
  const message = problem.message.replace(/^.*?, field "\w+"(, line \d+ of the script)?: (.)/, (...match) =>
    match[2].toUpperCase(),
  );
  return { ...problem, message };
}

/** What the server makes of a card in JSON, asked whenever its author pauses. `of` is the JSON that was judged. */
export function useVerdict(kind: string, json: string): (Verdict & { of: string }) | undefined {
  const { game } = useDesk();
  const online = game.state.link === "online";
  const [verdict, setVerdict] = useState<Verdict & { of: string }>();
  useEffect(() => {
    if (!online) return;
    let wanted = true;
    const vet = async () => {
      const { data, error } = await ask<Verdict>(game, {
        verb: "vet",
        args: { kind, card: JSON.parse(json) },
      });
      const problems = error ? [{ ...error, field: "" }] : (data?.problems ?? []).map(withoutAddress);
      if (wanted) setVerdict({ of: json, problems, replaces: data?.replaces });
    };
    const timer = setTimeout(vet, verdict ? pauseMs : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [game, kind, json, online]);
  return verdict;
}
