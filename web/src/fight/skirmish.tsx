import type { Game } from "../game/game";
import { Conditions, Health, Specials } from "./body";
import { CreatureList } from "./creature-list";

/** Outside the Tower, a fight's figures lie over the map for as long as a foe is in view. */
export function Skirmish({ game }: { game: Game }) {
  const { creatures = {}, vigor } = game.state.view;
  if (!vigor || !Object.values(creatures).some(({ side }) => side === "foe")) return null;
  return (
    <aside class="skirmish" aria-label="Fight">
      <Health {...vigor} />
      <Conditions conditions={vigor.conditions} />
      <CreatureList game={game} />
      <Specials moves={vigor.moves} game={game} />
    </aside>
  );
}
