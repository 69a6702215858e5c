import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Corners } from "../art/ornaments";
import type { Game } from "../game/game";
import { directionOf } from "../game/keys";
import { type Sight, sightsIn } from "../game/sights";
import { Stage } from "../map/stage";
import { Rebirth } from "./sheet-panel";
import { useShortcuts } from "./use-shortcuts";

/** A held key walks at about the pace at which figures glide. */
const heldStepMs = 130;
const hintMs = 3000;

export function MapPanel({ game }: { game: Game }) {
  const { view, me } = game.state;
  const canvas = useRef<HTMLCanvasElement>(null);
  const labels = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage>();
  const sights = sightsIn(view, me?.agent);

  useLayoutEffect(() => {
    if (!canvas.current || !labels.current) return;
    const created = new Stage(canvas.current, labels.current);
    stage.current = created;
    game.onCue.add((cue) => created.play(cue));
    // Not on render: a walk's cue follows its delta at once, and must find the figure already on its way.
    game.onChange.add(() => created.show(game.state.view, game.state.me?.agent ?? ""));
    return () => created.dispose();
  }, [game]);
  useStepKeys(game);

  const under = ({ offsetX, offsetY }: MouseEvent) => {
    const cell = stage.current?.cellUnder({ x: offsetX, y: offsetY });
    return { cell, sight: sights.find(({ x, y }) => x === cell?.x && y === cell.y) };
  };
  const onClick = (event: MouseEvent) => {
    const { cell, sight } = under(event);
    if (sight && event.detail < 2) game.act(sight.action);
    else if (cell && !sight) game.move(`walk ${cell.x} ${cell.y}`);
  };
  const onPointerMove = (event: PointerEvent) => {
    const { cell, sight } = under(event);
    if (event.pointerType === "mouse")
      stage.current?.point(cell && { ...cell, text: sight?.action.label ?? cell.name });
  };

  return (
    <section class="map" aria-label="Map">
      <canvas
        ref={canvas}
        role="img"
        aria-label={`${view.place?.name ?? "The place"}, seen from above. The arrow keys walk.`}
        onClick={onClick}
        onPointerMove={onPointerMove}
        onPointerLeave={() => stage.current?.point(undefined)}
      />
      <div class="labels" ref={labels} aria-hidden="true" />
      <Corners />
      {view.place && <h2 dir="auto">{view.place.name}</h2>}
      {view.sheet?.alive === false && <Rebirth seconds={view.sheet.reborn_in ?? 0} />}
      <InSight sights={sights} game={game} />
      <Status game={game} />
    </section>
  );
}

function useStepKeys(game: Game): void {
  const lastStep = useRef(0);
  useShortcuts((event) => {
    const direction = directionOf(event);
    if (direction && (!event.repeat || event.timeStamp - lastStep.current >= heldStepMs)) {
      lastStep.current = event.timeStamp;
      game.move(`step ${direction}`);
    }
    return direction !== undefined;
  });
}

/** All that the pointer can do on the map, for those who have none. */
function InSight({ sights, game }: { sights: Sight[]; game: Game }) {
  return (
    <details class="in-sight" hidden={sights.length === 0}>
      <summary>In sight ({sights.length})</summary>
      <ul>
        {sights.map(({ action }) => (
          <li key={action.line}>
            <button type="button" onClick={() => game.act(action)}>
              {action.label}
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}

function Status({ game }: { game: Game }) {
  const { link, hint } = game.state;
  const [expired, setExpired] = useState<typeof hint>();
  useEffect(() => {
    const timer = setTimeout(() => setExpired(hint), hintMs);
    return () => clearTimeout(timer);
  }, [hint]);
  return (
    <p class="status" role="status">
      {link === "connecting" && "Finding the thread…"}
      {link === "offline" && "The thread has slipped. Reconnecting…"}
      {link === "online" && hint !== expired && hint?.text}
    </p>
  );
}
