import type { Action } from "../api/protocol";
import { type Game, openChoices } from "../game/game";
import { actionIndexOf, climbKeys } from "../game/keys";
import { isOnControl, useShortcuts } from "./use-shortcuts";

const mostAtOnce = 6;

export function Actions({ actions, game }: { actions: Action[]; game: Game }) {
  const folded = actions.length > mostAtOnce && game.state.unfolded !== actions;
  const shown = folded ? actions.slice(0, mostAtOnce - 1) : actions;

  // In a climb the bare digits turn the watch.
  const { view } = game.state;
  const shifted = view.climb !== undefined && !openChoices(view);
  const keyOf = (index: number, line?: string) => {
    if (index >= 9) return undefined;
    if (!shifted) return String(index + 1);
    if (index === 0) return "Space";
    return Object.keys(climbKeys).find((key) => climbKeys[key] === line) ?? `Shift+${index + 1}`;
  };

  useShortcuts((event) => {
    const digit = shifted && !event.shiftKey ? undefined : actionIndexOf(event);
    const index = shifted && event.key === " " && !isOnControl(event) ? 0 : digit;
    if (index === undefined || event.repeat) return false;
    // The reply that is on its way will offer other actions.
    if (shifted && game.connection.waiting > 0) return true;
    const action = shown[index];
    if (action) game.act(action);
    else if (index === shown.length) game.unfold();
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
          shortcut={keyOf(index, action.line)}
          label={action.label}
          aside={action.line === "leave"}
          onClick={({ detail }) => pick(action, detail)}
        />
      ))}
      {folded && (
        <Choice
          key={shown.length}
          shortcut={keyOf(shown.length)}
          label="More…"
          onClick={() => game.unfold()}
        />
      )}
    </ol>
  );
}

interface ChoiceProps {
  shortcut?: string;
  label: string;
  /** A way out of the story, and no part of it. */
  aside?: boolean;
  onClick(event: MouseEvent): void;
}

function Choice({ shortcut, label, aside, onClick }: ChoiceProps) {
  return (
    <li class={aside ? "way-out" : undefined}>
      <button type="button" aria-keyshortcuts={shortcut} onClick={onClick}>
        <span class="numeral" aria-hidden="true">
          {shortcut?.replace("Shift+", "⇧") ?? "·"}
        </span>
        <bdi>{label}</bdi>
      </button>
    </li>
  );
}
