import type { Point } from "../api/protocol";
import { type Camera, type Size, toScreen } from "./camera";
import { type Box, clamp, overlap } from "./measures";

export interface Label extends Point {
  key: string;
  kind: "name" | "door" | "speech" | "pointer" | "exit" | "intent" | "harm" | "wound" | "heal";
  text: string;
}

const gap = 2;

/** Words over the map. They are elements, so that the browser wraps and shapes them in any script. */
export class Labels {
  private readonly shown = new Map<string, { element: HTMLElement } & Size>();

  constructor(private readonly layer: HTMLElement) {}

  /** Each label sits above its point, and a later one moves up out of an earlier one's way. */
  show(labels: Label[], camera: Camera): void {
    const taken: Box[] = [];
    const stale = new Set(this.shown.keys());
    for (const label of labels) {
      const anchor = toScreen(camera, label);
      const beyond = (at: number, size: number) => at < -camera.cell / 2 || at > size;
      if (beyond(anchor.x, camera.width) || beyond(anchor.y, camera.height)) continue;
      const key = `${label.kind} ${label.key} ${label.text}`;
      stale.delete(key);
      const { element, width, height } = this.shown.get(key) ?? this.create(key, label);
      const x = clamp(anchor.x - width / 2, gap, camera.width - width - gap);
      const box = { x, y: anchor.y - height, width, height };
      const blocker = () => taken.find((other) => overlap(box, other));
      for (let other = blocker(); other; other = blocker()) box.y = other.y - height - gap;
      box.y = Math.max(gap, box.y);
      taken.push(box);
      element.style.transform = `translate(${Math.round(box.x)}px, ${Math.round(box.y)}px)`;
    }
    for (const key of stale) {
      this.shown.get(key)?.element.remove();
      this.shown.delete(key);
    }
  }

  private create(key: string, { kind, text }: Label) {
    const element = Object.assign(document.createElement("div"), { textContent: text, dir: "auto" });
    element.className = `label label-${kind}`;
    this.layer.append(element);
    const entry = { element, width: element.offsetWidth, height: element.offsetHeight };
    this.shown.set(key, entry);
    return entry;
  }
}
