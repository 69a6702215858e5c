import type { VoxelUpdate } from "../api/protocol";
import type { Model, Order } from "./modeller";

/** The page's end of the worker. What changes while it is busy goes to it as one order. */
export class Studio {
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private updates: VoxelUpdate[] = [];
  private wish?: Omit<Order, "updates">;
  private stale = false;
  busy = false;

  constructor(onAnswer: (model?: Model) => void, onFailure: () => void) {
    this.worker.onerror = onFailure;
    this.worker.onmessage = ({ data }: MessageEvent<Model | undefined>) => {
      this.busy = false;
      this.order();
      onAnswer(data);
    };
  }

  feed(update: VoxelUpdate): void {
    this.updates.push(update);
    this.stale = true;
    this.order();
  }

  ask(wish: Omit<Order, "updates">): void {
    const gist = (each?: typeof wish) => `${each?.place} ${each?.vantage.feet} ${each?.vantage.facing}`;
    this.stale ||= gist(wish) !== gist(this.wish) || wish.plan?.terrain !== this.wish?.plan?.terrain;
    this.wish = wish;
    this.order();
  }

  dispose(): void {
    this.worker.terminate();
  }

  private order(): void {
    if (this.busy || !this.stale || !this.wish) return;
    this.worker.postMessage({ ...this.wish, updates: this.updates } satisfies Order);
    this.updates = [];
    this.stale = false;
    this.busy = true;
  }
}
