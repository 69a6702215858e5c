import type { Climb, WatchHand } from "../api/protocol";
import type { Game } from "../game/game";

const states = {
  here: { sign: "", words: "you are here" },
  blocked: { sign: "×", words: "blocked on this cell" },
  foe: { sign: "!", words: "a foe is beside you there" },
  open: { sign: "", words: "open" },
};

function stateOf({ number, open, foe }: WatchHand, timeline: number): keyof typeof states {
  if (number === timeline) return "here";
  if (!open) return "blocked";
  return foe ? "foe" : "open";
}

/** A dial for each timeline, which shows what a shift from this cell would meet. */
export function Watch({ climb: { watch, timeline }, game }: { climb: Climb; game: Game }) {
  return (
    <fieldset class="watch" aria-label="The watch">
      {watch.map((hand) => {
        const { number, name, color } = hand;
        const state = stateOf(hand, timeline);
        const label = `Timeline ${number}, ${name}: ${states[state].words}`;
        return (
          <button
            key={number}
            type="button"
            aria-label={label}
            aria-pressed={state === "here"}
            aria-keyshortcuts={String(number)}
            title={label}
            data-state={state}
            data-sign={states[state].sign || undefined}
            style={{ "--hand": color }}
            onClick={() => game.move(`shift ${number}`)}
          >
            {number}
          </button>
        );
      })}
      <bdi>{watch[timeline - 1]?.name}</bdi>
    </fieldset>
  );
}
