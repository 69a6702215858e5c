import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";
import type { Server } from "./server";

/** An unreliable line to a test's own server. */
export class Relay {
  url = "";
  /** While set, what the server says is lost. */
  losesReplies = false;
  private readonly sockets = new Set<Socket>();

  static async to(server: Server): Promise<Relay> {
    const relay = new Relay();
    const listener = createServer((client) => relay.join(client, Number(new URL(server.url).port)));
    await once(listener.listen(0, "127.0.0.1"), "listening");
    relay.url = `http://127.0.0.1:${(listener.address() as AddressInfo).port}`;
    onTestFinished(() => {
      listener.close();
      relay.cut();
    });
    return relay;
  }

  /** Drops every connection. New ones work. */
  cut(): void {
    for (const socket of this.sockets) socket.destroy();
    this.sockets.clear();
    this.losesReplies = false;
  }

  private join(client: Socket, port: number): void {
    const upstream = connect(port, "127.0.0.1");
    client.pipe(upstream);
    upstream.on("data", (bytes) => this.losesReplies || client.write(bytes));
    upstream.on("close", () => client.end());
    for (const socket of [client, upstream]) this.sockets.add(socket.on("error", () => socket.destroy()));
  }
}
