import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cue, Game } from "../game/game";
import { recall, remember } from "../game/storage";
import { Stage } from "../map/stage";
import type { Viewer } from "../map/viewer";

/** Keeps the game on a canvas, from above or in 3D. Whatever stops the 3D view leads back to the other. */
export function useViewer(game: Game) {
  const [deep, setDeep] = useState(recall("view") === "3d");
  const [ascii, setAscii] = useState(recall("look") === "ascii");
  const [overview, setOverview] = useState(false);
  const canvas = useRef<HTMLCanvasElement>(null);
  const labels = useRef<HTMLDivElement>(null);
  const viewer = useRef<Viewer>();
  const choose = (inDepth: boolean) => {
    remember("view", inDepth ? "3d" : undefined);
    setDeep(inDepth);
  };

  useLayoutEffect(() => {
    const [surface, layer] = [canvas.current, labels.current];
    if (!surface || !layer) return;
    let wanted = true;
    const play = (cue: Cue) => viewer.current?.play(cue);
    // Not on render: a walk's cue follows its delta at once, and must find the figure already on its way.
    const show = () => viewer.current?.show(game.state.view, game.state.me?.agent ?? "");
    const fallBack = (why: string) => {
      if (!wanted) return;
      choose(false);
      game.hint(`${why}, so here is the view from above.`);
    };
    game.onCue.add(play);
    game.onChange.add(show);
    if (deep) {
      import("../diorama/diorama")
        .then(
          ({ Diorama }) => {
            if (wanted) viewer.current = new Diorama(surface, layer, game.connection, fallBack);
            show();
          },
          () => fallBack("The 3D view did not load"),
        )
        .catch(() => fallBack("This browser has no WebGL"));
    } else {
      viewer.current = new Stage(surface, layer);
      show();
    }
    return () => {
      wanted = false;
      game.onCue.delete(play);
      game.onChange.delete(show);
      viewer.current?.dispose();
      viewer.current = undefined;
    };
  }, [game, deep]);

  const wholeFloor = overview && game.state.view.climb !== undefined;
  useLayoutEffect(() => {
    if (!deep && viewer.current instanceof Stage) viewer.current.dress({ ascii, wholeFloor });
  }, [deep, ascii, wholeFloor]);

  const toggleAscii = () => {
    remember("look", ascii && !deep ? undefined : "ascii");
    setAscii(!ascii || deep);
    choose(false);
  };
  const toggleFloor = () => setOverview(!wholeFloor);
  return {
    canvas,
    labels,
    viewer,
    deep,
    ascii,
    wholeFloor,
    toggle: () => choose(!deep),
    toggleAscii,
    toggleFloor,
  };
}
