import { WebSocket } from "ws";
import { mergePatch } from "../../../web/src/api/merge-patch";
import type { ServerMessage, View, Welcome, WorldEvent } from "../../../web/src/api/protocol";
import { patienceMs } from "./patience";
import type { Command, Reply, Server } from "./server";

type MessageOf<Type> = Extract<ServerMessage, { type: Type }>;

let lastId = 0;

/** A client of `/api/v1/stream` that keeps all that it is sent. */
export class Stream {
  readonly messages: ServerMessage[] = [];
  view: View = {};
  closed = false;
  private readonly waiting = new Set<() => void>();

  private constructor(readonly socket: WebSocket) {
    socket.on("message", (data) => {
      const message: ServerMessage = JSON.parse(data.toString());
      if (message.type === "snapshot") this.view = message.view;
      if (message.type === "delta") this.view = mergePatch(this.view, message.patch) as View;
      this.messages.push(message);
      this.wake();
    });
    // A reset connection is an error and then a close, which is all that a test needs to know.
    socket.on("error", () => {});
    socket.on("close", () => {
      this.closed = true;
      this.wake();
    });
    socket.on("open", () => this.wake());
  }

  /** Connects, with the token in a header if there is one. */
  static async dial(server: Server, token?: string): Promise<Stream> {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const stream = new Stream(new WebSocket(`${server.url}/api/v1/stream`, { headers }));
    await stream.until(() => stream.socket.readyState !== WebSocket.CONNECTING);
    return stream;
  }

  /** Connects and waits for the first view. */
  static async open(server: Server, token: string): Promise<Stream> {
    const stream = await Stream.dial(server, token);
    await stream.first("snapshot");
    return stream;
  }

  get welcome(): Welcome {
    const [welcome] = this.all("welcome");
    if (!welcome) throw new Error("No welcome has come.");
    return welcome;
  }

  get events(): WorldEvent[] {
    return this.all("events").flatMap(({ events }) => events);
  }

  all<Type extends ServerMessage["type"]>(type: Type): MessageOf<Type>[] {
    return this.messages.filter((message): message is MessageOf<Type> => message.type === type);
  }

  first<Type extends ServerMessage["type"]>(type: Type): Promise<MessageOf<Type>> {
    return this.until(() => this.all(type)[0]);
  }

  send(message: object): void {
    this.socket.send(JSON.stringify(message));
  }

  async command(command: Command): Promise<Reply> {
    const message = { id: `s${++lastId}`, ...(typeof command === "string" ? { line: command } : command) };
    const from = this.messages.length;
    this.send(message);
    const isReply = (each: ServerMessage) => each.type === "reply" && each.id === message.id;
    return (await this.until(() => this.messages.slice(from).find(isReply))) as Reply;
  }

  /** Waits for something truthy, and fails if the stream closes first. */
  until<Found>(find: () => Found | undefined | false): Promise<Found> {
    return new Promise((resolve, reject) => {
      const fail = (why: string) => reject(new Error(`${why} while waiting for ${find}`));
      const timer = setTimeout(() => fail("Time ran out"), patienceMs);
      const check = () => {
        const found = find();
        if (!found && !this.closed) return;
        clearTimeout(timer);
        this.waiting.delete(check);
        if (found) resolve(found);
        else fail("The stream closed");
      };
      this.waiting.add(check);
      check();
    });
  }

  private wake(): void {
    for (const check of this.waiting) check();
  }
}
