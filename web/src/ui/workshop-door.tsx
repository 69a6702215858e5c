import { useEffect, useState } from "preact/hooks";
import type { Game } from "../game/game";

/** Fetches the workshop when it is first opened, as most visits never need it. */
export function WorkshopDoor({ game, token }: { game: Game; token: string }) {
  const [loaded, setLoaded] = useState<typeof import("../workshop/workshop")>();
  useEffect(() => {
    import("../workshop/workshop").then(setLoaded, () => {
      game.closeWorkshop();
      game.hint("The workshop did not load. Reload the page, and try again.");
    });
  }, [game]);
  return loaded ? <loaded.Workshop game={game} token={token} /> : null;
}
