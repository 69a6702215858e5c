import { useState } from "preact/hooks";
import type { Action } from "../api/protocol";
import type { Game } from "../game/game";
import { actionIndexOf } from "../game/keys";
import { useShortcuts } from "./use-shortcuts";

const mostAtOnce = 6;

export function Actions({ actions, game }: { actions: Action[]; game: Game }) {
  const [unfolded, setUnfolded] = useState<Action[]>();
  const folded = actions.length > mostAtOnce && unfolded !== actions;
  const shown = folded ? actions.slice(0, mostAtOnce - 1) : actions;

  useShortcuts((event) => {
    const index = actionIndexOf(event);
    if (index === undefined || event.repeat) return false;
    const action = shown[index];
    if (action) game.act(action);
    else if (index === shown.length) setUnfolded(actions);
    return true;
  });

  // The next passage can arrive between the two clicks of a double click, with its own choice under the pointer.
  const pick = (action: Action, clicks: number) => {
    if (clicks < 2 || !action.at) game.act(action);
  };

  return (
    <ol class={actions.some(({ at }) => at) ? "actions choices" : "actions"} aria-label="What next">
      {shown.map((action, index) => (
        <Choice
          key={index}
          number={index + 1}
          label={action.label}
          aside={action.line === "leave"}
          onClick={({ detail }) => pick(action, detail)}
        />
      ))}
      {folded && (
        <Choice key={shown.length} number={mostAtOnce} label="More…" onClick={() => setUnfolded(actions)} />
      )}
    </ol>
  );
}

interface ChoiceProps {
  number: number;
  label: string;
  /** A way out of the story, and no part of it. */
  aside?: boolean;
  onClick(event: MouseEvent): void;
}

function Choice({ number, label, aside, onClick }: ChoiceProps) {
  const key = number <= 9 ? String(number) : undefined;
  return (
    <li class={aside ? "way-out" : undefined}>
      <button type="button" aria-keyshortcuts={key} onClick={onClick}>
        <span class="numeral" aria-hidden="true">
          {key ?? "·"}
        </span>
        <bdi>{label}</bdi>
      </button>
    </li>
  );
}
