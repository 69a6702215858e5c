import { Foreground, Hills } from "./land";
import { Pit } from "./pit";
import { Maelstrom, Sky } from "./sky";
import { Tower } from "./tower";

/** The title's picture, 1600 by 1000. The Maelstrom is a layer of its own so that turning it repaints nothing. */
export function Frontispiece() {
  return (
    <div
      class="frontispiece"
      role="img"
      aria-label="Under a maelstrom of stars a tower rises beyond a round labyrinth, whose pit glows like a lantern. A small hooded figure looks on from a crag."
    >
      <svg viewBox="0 0 1600 1000" aria-hidden="true">
        <Sky />
      </svg>
      <div class="maelstrom">
        <Maelstrom />
      </div>
      <svg viewBox="0 0 1600 1000" aria-hidden="true">
        <Hills />
        <Tower />
        <Pit />
        <Foreground />
      </svg>
    </div>
  );
}
