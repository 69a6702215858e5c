import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Game } from "../game/game";

function dial(): WebSocket {
  return new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/v1/stream`);
}

/** Plays as the token's account for as long as the component lives, rendering it again at each change. */
export function useGame(token: string): Game {
  const game = useMemo(() => new Game(dial, token), [token]);
  const [, setState] = useState(game.state);
  useLayoutEffect(() => {
    game.onChange.add(() => setState(game.state));
    game.connection.open();
    return () => game.connection.close();
  }, [game]);

  const place = game.state.view.place?.name;
  useEffect(() => {
    document.title = place ? `${place} · Labyrinth` : "Labyrinth";
  }, [place]);
  return game;
}
