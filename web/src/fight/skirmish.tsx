import type { View } from "../api/protocol";
import type { Game } from "../game/game";
import { Conditions, Health, Specials } from "./body";
import { CreatureList } from "./creature-list";

export function hasFoeInView({ creatures = {} }: View): boolean {
  return Object.values(creatures).some(({ side }) => side === "foe");
}

/** Outside the Tower, a fight's figures lie over the sheet for as long as a foe is in view. */
export function Skirmish({ game }: { game: Game }) {
  const { view } = game.state;
  if (!view.vigor || !hasFoeInView(view)) return null;
  return (
    <section class="shelf sheet skirmish" aria-label="Fight">
      <div>
        <Health {...view.vigor} />
        <Conditions conditions={view.vigor.conditions} />
        <Specials moves={view.vigor.moves} game={game} />
      </div>
      <CreatureList game={game} />
    </section>
  );
}
