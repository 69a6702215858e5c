import type { Game } from "../game/game";
import { usePicture } from "./picture";

/** One's own portrait, painted again when a life or an outfit changes. A click shows it large. */
export function Portrait({ game, token, agent }: { game: Game; token: string; agent: string }) {
  const { sheet, inventory } = game.state.view;
  const worn = inventory?.props.filter((prop) => prop.worn).map((prop) => prop.id);
  const revision = `${sheet?.life} ${sheet?.alive} ${worn} ${game.state.sittings}`;
  const url = usePicture(token, { picture: `portrait/${agent}` }, revision);
  return (
    <button
      type="button"
      class="portrait"
      aria-label="Your portrait"
      onClick={() => game.act({ label: "Look at yourself", line: "me" })}
    >
      {url && <img src={url} alt="" />}
    </button>
  );
}
