import type { Game } from "../game/game";
import { creaturesIn } from "../game/sights";
import { Bar } from "../ui/gauge";
import { Icon } from "../ui/icon";
import { Conditions } from "./body";

/** Each creature in view, nearest first, with its health and what it will do next. A press examines it. */
export function CreatureList({ game }: { game: Game }) {
  return (
    <ul class="creatures" aria-label="Creatures">
      {creaturesIn(game.state.view, game.state.me?.agent).map(([id, creature]) => {
        const { name, side, mood, health, intent, forecast, marks, line } = creature;
        return (
          <li key={id} data-side={side} data-mood={mood} data-winding={marks.length > 0 || undefined}>
            <button type="button" onClick={() => game.act({ label: `Examine ${name}`, line })}>
              <Icon look={creature} />
              <b dir="auto" data-glyph={creature.glyph}>
                {name}
              </b>
              <Bar share={health} />
              <span class="unseen">{`${Math.ceil(health * 100)}% health`}</span>
              <span class="intent">
                {intent} <Conditions conditions={creature.conditions} />
              </span>
              <i>{side === "neutral" ? "means no harm" : forecast}</i>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
