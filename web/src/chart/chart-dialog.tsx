import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { KnownVenue, KnownWorld } from "../api/protocol";
import { Corners } from "../art/ornaments";
import type { Game } from "../game/game";
import type { Size } from "../map/camera";
import { clamp } from "../map/measures";
import { CompassRose, SeaSerpent } from "./marginalia";
import { describe } from "./mark";
import { flat, project } from "./projection";
import { ChartSheet } from "./sheet";
import { useTurning } from "./use-turning";

/** In pixels to a unit of the map: below the first, marks touch; at the second, names have room. */
const crampedUnit = 34;
const roomyUnit = 84;

/** The world map, spread over the page. Choosing a venue folds it and goes there. */
export function ChartDialog({ world, game }: { world: KnownWorld; game: Game }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>();
  const [closer, setCloser] = useState<boolean>();
  const [pointed, setPointed] = useState<KnownVenue>();
  const { turn, dragging, onKeyDown, layFlat } = useTurning();

  useLayoutEffect(() => {
    dialog.current?.showModal();
    const measuring = new ResizeObserver(() => {
      if (frame.current) setSize({ width: frame.current.offsetWidth, height: frame.current.offsetHeight });
    });
    if (frame.current) measuring.observe(frame.current);
    return () => measuring.disconnect();
  }, []);

  const whole = size && project(world.venues, flat, size).unit.y;
  const isCloser = closer ?? (whole !== undefined && whole < crampedUnit);
  const zoom = isCloser && whole ? clamp(roomyUnit / whole, 1.3, 12) : 1;
  useLayoutEffect(() => {
    frame.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "center", inline: "center" });
  }, [zoom]);

  const travel = ({ name, line }: KnownVenue) => {
    if (!line) return;
    dialog.current?.close();
    game.act({ label: `Go to ${name}`, line });
  };

  return (
    <dialog
      ref={dialog}
      class="chart"
      aria-label="World map"
      onClose={() => game.foldChart()}
      onKeyDown={onKeyDown}
    >
      <header>
        <h2 dir="auto">{world.name}</h2>
        <button type="button" class="quiet" hidden={turn === flat} onClick={layFlat}>
          Lay flat
        </button>
        <button type="button" class="quiet" onClick={() => setCloser(!isCloser)}>
          {isCloser ? "Zoom out" : "Zoom in"}
        </button>
        <button type="button" class="quiet" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </header>
      <div class="chart-border">
        <CompassRose turn={turn} />
        <SeaSerpent />
        <div ref={frame} class={isCloser ? "chart-frame closer" : "chart-frame"} {...dragging}>
          {size && (
            <ChartSheet
              world={world}
              turn={turn}
              page={{ width: size.width * zoom, height: size.height * zoom }}
              pointed={pointed}
              onPoint={setPointed}
              onPick={travel}
            />
          )}
        </div>
        <Corners />
      </div>
      <p class="chart-caption" dir="auto">
        {pointed
          ? describe(pointed, pointed.id === world.here)
          : "Choose a place to go there, or drag to turn the world. A number is a depth, and each ? an unknown door."}
      </p>
    </dialog>
  );
}
