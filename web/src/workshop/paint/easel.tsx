import type { ComponentChildren, JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Point } from "../../api/protocol";
import { clamp } from "../../map/measures";
import { Chips } from "../forms/field";
import { cellsCovered, type Rows, sizeOf, type Tool, tools } from "./raster";

const mostUndone = 100;
const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface History<Work> {
  /** Keeps the work as it is now, to come back to, and then changes it. */
  change(next: Work): void;
  undo(): void;
  redo(): void;
}

export function useHistory<Work>(work: Work, onChange: (work: Work) => void): History<Work> {
  const { current: kept } = useRef({ past: [] as Work[], future: [] as Work[] });
  const step = (from: Work[], to: Work[]) => {
    if (from.length === 0) return;
    to.push(work);
    onChange(from.pop() as Work);
  };
  return {
    change(next) {
      if (JSON.stringify(next) === JSON.stringify(work)) return;
      kept.past = [...kept.past.slice(1 - mostUndone), work];
      kept.future = [];
      onChange(next);
    },
    undo: () => step(kept.past, kept.future),
    redo: () => step(kept.future, kept.past),
  };
}

interface Props<Work> {
  label: string;
  work: Work;
  history: History<Work>;
  paint(work: Work, cells: Point[]): Work;
  describe(cell: Point): string;
  children(work: Work): ComponentChildren;
}

/** A grid that is painted by pointer or keyboard. A stroke is only shown until it is let go. */
export function Easel<Work extends { rows: Rows }>({
  label,
  work,
  history,
  paint,
  describe,
  children,
}: Props<Work>) {
  const [tool, setTool] = useState<Tool>("brush");
  const [pointed, setPointed] = useState<Point>({ x: 1, y: 1 });
  const [byKeys, setByKeys] = useState(false);
  // Events can come faster than renders.
  const trail = useRef<Point[]>([]);
  const help = useId();
  const { width, height } = sizeOf(work.rows);
  const within = ({ x, y }: Point) => ({
    x: clamp(x, 0, width - 1),
    y: clamp(y, 0, height - 1),
  });
  const cursor = within(pointed);
  const stroked = () => paint(work, cellsCovered(tool, work.rows, trail.current));
  const reach = (cell: Point, drawing: boolean) => {
    if (drawing) trail.current.push(cell);
    setPointed({ ...cell });
  };
  const lift = (keep = true) => {
    if (keep && trail.current.length > 0) history.change(stroked());
    trail.current = [];
    setPointed((cell) => ({ ...cell }));
  };

  const onPointer = (event: JSX.TargetedPointerEvent<HTMLElement>) => {
    const box = event.currentTarget.getBoundingClientRect();
    const cell = within({
      x: Math.floor(((event.clientX - box.left) / box.width) * width),
      y: Math.floor(((event.clientY - box.top) / box.height) * height),
    });
    const begins = event.type === "pointerdown" && event.button === 0;
    if (begins) event.currentTarget.setPointerCapture(event.pointerId);
    setByKeys(false);
    if (begins || cell.x !== cursor.x || cell.y !== cursor.y) reach(cell, begins || trail.current.length > 0);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const { key, shiftKey } = event;
    const arrow = arrows[key];
    if (arrow) {
      if (shiftKey && trail.current.length === 0) trail.current.push(cursor);
      reach(within({ x: cursor.x + arrow[0], y: cursor.y + arrow[1] }), shiftKey);
    } else if (key === " " || key === "Enter") {
      reach(cursor, true);
      lift();
    } else if ((event.ctrlKey || event.metaKey) && key.toLowerCase() === "z") {
      (shiftKey ? history.redo : history.undo)();
    } else return;
    setByKeys(true);
    event.preventDefault();
  };

  return (
    <div class="easel" style={{ "--columns": width, "--rows": height }}>
      <div class="row spread">
        <Chips label="Tool" options={tools} chosen={tool} onChoose={setTool} />
        <span>
          <button type="button" class="quiet" onClick={history.undo}>
            Undo
          </button>
          <button type="button" class="quiet" onClick={history.redo}>
            Redo
          </button>
        </span>
      </div>
      <div
        class="surface"
        role="application"
        aria-label={label}
        aria-describedby={help}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it is painted with the keys
        tabIndex={0}
        onPointerDown={onPointer}
        onPointerMove={onPointer}
        onPointerUp={() => lift()}
        onPointerCancel={() => lift(false)}
        onKeyDown={onKeyDown}
        onKeyUp={({ key }) => key === "Shift" && lift()}
        onBlur={() => lift()}
      >
        {children(trail.current.length > 0 ? stroked() : work)}
        <span class="cursor" style={{ "--x": cursor.x, "--y": cursor.y }} />
      </div>
      <p id={help} class="hint">
        Drag to paint. Or move with the arrows, paint with Space, and drag with Shift.
      </p>
      <p class="unseen" aria-live="polite">
        {byKeys && `${describe(cursor)}, column ${cursor.x + 1}, row ${cursor.y + 1}`}
      </p>
    </div>
  );
}
