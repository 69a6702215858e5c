import { mergePatch } from "./merge-patch";
import { type Command, Outbox } from "./outbox";
import type { Failure, Reply, ServerMessage, View, VoxelUpdate, Welcome, WorldEvent } from "./protocol";

const firstRetryMs = 250;
const longestRetryMs = 5000;
/** A browser cannot ping, so a link is given up for dead when it owes an answer and says nothing for this long. */
const silenceMs = 15_000;

export interface Listener {
  welcome(welcome: Welcome): void;
  view(view: View): void;
  events(events: WorldEvent[]): void;
  error(error: Failure): void;
  offline(): void;
}

/** The stream: keeps a view up to date and gets each command answered once, across lost connections. */
export class Connection {
  private readonly outbox = new Outbox();
  private socket?: WebSocket;
  private welcomed = false;
  private view: View = {};
  /** Undefined while a snapshot is awaited. */
  private seq?: number;
  private retryMs = firstRetryMs;
  private timer?: ReturnType<typeof setTimeout>;
  private onVoxels?: (update: VoxelUpdate) => void;

  constructor(
    private readonly dial: () => WebSocket,
    private readonly token: string,
    private readonly listener: Listener,
  ) {}

  get waiting(): number {
    return this.outbox.size;
  }

  open(): void {
    this.socket = this.dial();
    this.socket.onopen = () => this.write({ type: "hello", token: this.token });
    this.socket.onclose = () => this.retry();
    this.socket.onmessage = ({ data }) => {
      this.receive(JSON.parse(data));
      this.watchForSilence();
    };
    this.watchForSilence();
  }

  close(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
    }
    this.socket = undefined;
    this.welcomed = false;
    this.seq = undefined;
  }

  send(command: Command, settle: (reply: Reply) => void): void {
    this.outbox.add(command, settle, this.welcomed ? this.write : undefined);
    if (this.outbox.size === 1) this.watchForSilence();
  }

  /** Asks for voxels, on this stream and any that replaces it. Without a listener, stops them. */
  watchVoxels(listener?: (update: VoxelUpdate) => void): void {
    this.onVoxels = listener;
    if (this.welcomed) this.write({ type: "voxels", on: listener !== undefined });
  }

  private readonly write = (message: object): void => this.socket?.send(JSON.stringify(message));

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        this.outbox.resend(this.write);
        this.welcomed = true;
        this.retryMs = firstRetryMs;
        if (this.onVoxels) this.watchVoxels(this.onVoxels);
        this.listener.welcome(message);
        break;
      case "snapshot":
        this.show(message.seq, message.view);
        break;
      case "delta":
        this.applyDelta(message.seq, message.patch);
        break;
      case "voxels":
        this.onVoxels?.(message);
        break;
      case "reply":
        this.outbox.answer(message.id, message);
        break;
      case "events":
        this.listener.events(message.events);
        break;
      case "error":
        if (message.error.code === "unauthorized") this.close();
        if (message.id) this.outbox.answer(message.id, { ok: false, error: message.error });
        else this.listener.error(message.error);
        break;
    }
  }

  private applyDelta(seq: number, patch: unknown): void {
    if (this.seq === undefined) return;
    if (seq === this.seq + 1) {
      this.show(seq, mergePatch(this.view, patch) as View);
    } else {
      this.seq = undefined;
      this.write({ type: "resync" });
    }
  }

  private show(seq: number, view: View): void {
    this.seq = seq;
    this.view = view;
    this.listener.view(view);
  }

  private watchForSilence(): void {
    if (!this.socket) return;
    clearTimeout(this.timer);
    if (this.seq === undefined || this.outbox.size > 0)
      this.timer = setTimeout(() => this.retry(), silenceMs);
  }

  private retry(): void {
    this.close();
    this.listener.offline();
    // The jitter spreads out a crowd that lost the server at the same moment.
    this.timer = setTimeout(() => this.open(), this.retryMs * (0.5 + Math.random() / 2));
    this.retryMs = Math.min(this.retryMs * 2, longestRetryMs);
  }
}
