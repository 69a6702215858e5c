import { useRef, useState } from "preact/hooks";
import type { Point } from "../api/protocol";
import { flat, turnBy } from "./projection";

const radiansPerPixel = 0.006;
const radiansPerKey = 0.15;
/** In pixels. A hand that moves less than this meant to click. */
const slack = 6;

const arrows: Record<string, [spin: number, tilt: number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Turning the map by dragging it, or with the arrow keys. */
export function useTurning() {
  const [turn, setTurn] = useState(flat);
  const grip = useRef<Point & { dragging: boolean }>();
  const release = () => {
    grip.current = undefined;
  };

  const dragging = {
    onPointerDown({ clientX, clientY, button }: PointerEvent) {
      if (button === 0) grip.current = { x: clientX, y: clientY, dragging: false };
    },
    onPointerMove(event: PointerEvent & { currentTarget: HTMLElement }) {
      const held = grip.current;
      if (!held || event.buttons === 0) return;
      const [right, down] = [event.clientX - held.x, event.clientY - held.y];
      if (!held.dragging && Math.hypot(right, down) < slack) return;
      // Captured, the release is no click on the venue where the drag began.
      event.currentTarget.setPointerCapture(event.pointerId);
      grip.current = { x: event.clientX, y: event.clientY, dragging: true };
      setTurn((now) => turnBy(now, -right * radiansPerPixel, -down * radiansPerPixel));
    },
    onPointerUp: release,
    onPointerCancel: release,
  };

  const onKeyDown = (event: KeyboardEvent) => {
    const arrow = arrows[event.key];
    if (!arrow) return;
    event.preventDefault();
    setTurn((now) => turnBy(now, arrow[0] * radiansPerKey, arrow[1] * radiansPerKey));
  };

  return { turn, dragging, onKeyDown, layFlat: () => setTurn(flat) };
}
