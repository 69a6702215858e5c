import { Specials } from "../fight/body";
import { CreatureList } from "../fight/creature-list";
import type { Game } from "../game/game";
import { stepsBetween } from "../game/sights";
import { Icon } from "../ui/icon";

const mostLandmarks = 6;

/** What is in view, what the climber can do about it, and where else they might go. */
export function Lookout({ game }: { game: Game }) {
  const { creatures = {}, features = {}, props = {}, vigor, climb = { x: 0, y: 0 } } = game.state.view;
  const all = Object.values(features);
  const nearest = [...all.filter(({ kind }) => kind !== "exit"), ...Object.values(props)].sort(
    (a, b) => stepsBetween(climb, a) - stepsBetween(climb, b),
  );
  const landmarks = [...all.filter(({ kind }) => kind === "exit"), ...nearest].slice(0, mostLandmarks);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section class="shelf sheet lookout" aria-label="In view" tabIndex={0}>
      <h3>In view</h3>
      {Object.keys(creatures).length > 0 ? <CreatureList game={game} /> : <p class="aside">Nothing stirs.</p>}
      {vigor && vigor.moves.length > 0 && (
        <>
          <h3>Specials</h3>
          <Specials moves={vigor.moves} game={game} />
        </>
      )}
      {landmarks.length > 0 && <h3>Go to</h3>}
      <ul class="landmarks">
        {landmarks.map((thing) => (
          <li key={`${thing.name} ${thing.x} ${thing.y}`}>
            <button type="button" onClick={() => game.move(`walk ${thing.x} ${thing.y}`)}>
              <Icon look={thing} />
              <bdi>{thing.name}</bdi>
              <i>{stepsBetween(climb, thing) || "here"}</i>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
