import { useState } from "preact/hooks";
import type { CarriedProp } from "../api/protocol";
import type { Game } from "../game/game";
import { Bar } from "../ui/gauge";
import { Icon } from "../ui/icon";
import { PropCard } from "../ui/satchel";
import { sortKit } from "./sockets";

/** Below this integrity a part is about to go. */
const failing = 0.3;

export function Kit({ game }: { game: Game }) {
  const { climb, inventory } = game.state.view;
  const parts = inventory?.props ?? [];
  const { sockets, pack } = sortKit(climb?.slots ?? {}, parts);
  const [chosen, setChosen] = useState<string>();
  const open = parts.find(({ id }) => id === chosen) ?? pack.at(-1)?.part ?? parts[0];

  const tile = (part: CarriedProp, count: number, slot?: string) => {
    const { id, name, integrity } = part;
    const label = integrity === undefined ? name : `${name}, ${Math.round(integrity * 100)}% whole`;
    return (
      <li key={id} data-failing={(integrity ?? 1) < failing || undefined}>
        <button
          type="button"
          aria-label={count > 1 ? `${label} (${count})` : label}
          data-count={count > 1 ? count : undefined}
          title={label}
          aria-pressed={part === open}
          onClick={() => setChosen(id)}
        >
          <Icon look={part} />
          {integrity !== undefined && <Bar share={integrity} />}
        </button>
        {slot}
      </li>
    );
  };
  return (
    <section class="shelf satchel kit" aria-label="Kit">
      <div>
        {sockets.length > 0 && (
          <ul aria-label="Slots">
            {sockets.map(({ slot, part }, index) =>
              part ? (
                tile(part, 1, slot)
              ) : (
                <li key={`empty ${index}`}>
                  <span class="socket">empty</span>
                  {slot}
                </li>
              ),
            )}
          </ul>
        )}
        <ul aria-label="Pack">{pack.map(({ part, count }) => tile(part, count))}</ul>
      </div>
      {open ? (
        <PropCard prop={open} game={game} />
      ) : (
        <p class="aside">Your pack is empty. Walk over a find to take it.</p>
      )}
    </section>
  );
}
