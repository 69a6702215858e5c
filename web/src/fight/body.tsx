import type { Move } from "../api/protocol";
import type { Game } from "../game/game";
import { Gauge } from "../ui/gauge";

export function Health({ name = "Health", health, max }: { name?: string; health: number; max: number }) {
  const share = health / (max || 1);
  return (
    <Gauge name={name} kind="health" share={share} reading={`${health}/${max}`} alarming={share < 0.3} />
  );
}

export function Conditions({ conditions = [] }: { conditions?: string[] }) {
  return (
    <span class="conditions">
      {conditions.map((condition) => (
        <span key={condition}>{condition}</span>
      ))}
    </span>
  );
}

/** One that is not ready can still be pressed, as the refusal says why. */
export function Specials({ moves, game }: { moves: Move[]; game: Game }) {
  return (
    <ul class="specials" aria-label="Specials">
      {moves.map(({ key, name, ready, wait, text, line }) => (
        <li key={key}>
          <button
            type="button"
            title={text}
            data-ready={ready}
            onClick={() => game.act({ label: name, line })}
          >
            <b dir="auto">{name}</b>
            {!ready && <i>{wait > 0 ? `in ${wait}` : "not now"}</i>}
            <small>{text}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}
