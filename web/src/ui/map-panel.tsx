import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Corners } from "../art/ornaments";
import { useWorkbench } from "../building/use-workbench";
import { WorkbenchBar } from "../building/workbench-bar";
import { Health } from "../fight/body";
import { hasFoeInView } from "../fight/skirmish";
import type { Game } from "../game/game";
import { directionOf } from "../game/keys";
import { type Sight, sightsIn } from "../game/sights";
import type { Viewer } from "../map/viewer";
import { Watch } from "../tower/watch";
import { Rebirth } from "./sheet-panel";
import { useShortcuts } from "./use-shortcuts";
import { useViewer } from "./use-viewer";

/** A held key walks at about the pace at which figures glide. */
const heldStepMs = 130;
const hintMs = 3000;

export function MapPanel({ game }: { game: Game }) {
  const { view, me } = game.state;
  const { canvas, labels, viewer, deep, ascii, wholeFloor, toggle, toggleAscii, toggleFloor } =
    useViewer(game);
  const bench = useWorkbench(game);
  const sights = sightsIn(view, me?.agent);
  useStepKeys(game, viewer);
  useShortcuts(({ key }) => {
    const change = { v: toggle, A: toggleAscii, o: view.climb && toggleFloor }[key];
    change?.();
    return change !== undefined;
  });

  const under = ({ offsetX, offsetY }: MouseEvent) => {
    const cell = viewer.current?.cellUnder({ x: offsetX, y: offsetY }, bench.inUse);
    return { cell, sight: sights.find(({ x, y }) => x === cell?.x && y === cell.y) };
  };
  const onClick = (event: MouseEvent) => {
    const { cell, sight } = under(event);
    if (cell && bench.inUse) bench.apply(cell);
    else if (sight?.action.line.startsWith("attack")) game.move(sight.action.line);
    else if (sight && event.detail < 2) game.act(sight.action);
    else if (cell && !sight) game.move(`walk ${cell.x} ${cell.y}`);
  };
  const onContextMenu = (event: MouseEvent) => {
    const [{ cell }, self] = [under(event), view.agents?.[me?.agent ?? ""]];
    if (!cell || !self || deep) return;
    event.preventDefault();
    game.act({ label: "Examine", line: `examine ${cell.x - self.x} ${cell.y - self.y}` });
  };
  const onPointerMove = (event: PointerEvent) => {
    if (event.pointerType !== "mouse") return;
    const { cell, sight } = under(event);
    const text = sight && [sight.action.label, sight.note].filter(Boolean).join(": ");
    if (cell && bench.inUse) viewer.current?.point(bench.preview(cell));
    else viewer.current?.point(cell && { ...cell, text: text ?? cell.name });
  };

  return (
    <section class={deep ? "map deep" : "map"} aria-label="Map" data-ascii={(ascii && !deep) || undefined}>
      <canvas
        key={deep}
        ref={canvas}
        role="img"
        aria-label={`${view.place?.name ?? "The place"}, ${deep ? "in 3D" : "seen from above"}. The arrow keys walk.`}
        onClick={onClick}
        onContextMenu={onContextMenu}
        onPointerMove={onPointerMove}
        onPointerLeave={() => viewer.current?.point(undefined)}
      />
      <div class="labels" key={`labels ${deep}`} ref={labels} aria-hidden="true" />
      <Corners />
      {view.climb && <Watch climb={view.climb} game={game} />}
      {!view.climb && view.vigor && hasFoeInView(view) && <Health {...view.vigor} />}
      {view.place && !view.climb && <h2 dir="auto">{view.place.name}</h2>}
      {view.sheet?.alive === false && <Rebirth seconds={view.sheet.reborn_in ?? 0} />}
      <WorkbenchBar bench={bench} game={game}>
        <button type="button" aria-pressed={deep} aria-keyshortcuts="v" onClick={toggle}>
          3D
        </button>
        <button type="button" aria-pressed={ascii && !deep} aria-keyshortcuts="Shift+A" onClick={toggleAscii}>
          ASCII
        </button>
        {view.climb && !deep && (
          <button type="button" aria-pressed={wholeFloor} aria-keyshortcuts="o" onClick={toggleFloor}>
            Floor
          </button>
        )}
        {deep && (
          <button type="button" onClick={() => game.act({ label: "Take a picture", line: "picture" })}>
            Picture
          </button>
        )}
      </WorkbenchBar>
      {!view.climb && <InSight sights={sights} game={game} />}
      <Status game={game} />
    </section>
  );
}

function useStepKeys(game: Game, viewer: RefObject<Viewer | undefined>): void {
  const lastStep = useRef(0);
  useShortcuts((event) => {
    const direction = directionOf(event, viewer.current?.quarterTurns);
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
