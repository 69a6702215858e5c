interface Socket {
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;
  send(text: string): void;
  close(): void;
}

/** For unit tests: the far end of the latest socket. */
export class FakeServer {
  dialled = 0;
  heard: Record<string, unknown>[] = [];
  private socket?: Socket;

  readonly dial = (): WebSocket => {
    this.dialled++;
    this.heard = [];
    this.socket = { send: (text) => this.heard.push(JSON.parse(text)), close: () => {} };
    return this.socket as unknown as WebSocket;
  };

  get commands(): Record<string, unknown>[] {
    return this.heard.filter((message) => "line" in message);
  }

  accept(view: object = {}): void {
    this.socket?.onopen?.();
    this.say({ type: "welcome", agent: "me", name: "Wren", guest: true, verbs: [] });
    this.say({ type: "snapshot", seq: 1, view });
  }

  say(message: object): void {
    this.socket?.onmessage?.({ data: JSON.stringify(message) });
  }

  /** Replies to the latest command. */
  reply(reply: object): void {
    this.say({ type: "reply", id: this.commands.at(-1)?.id, ...reply });
  }

  hangUp(): void {
    this.socket?.onclose?.();
  }
}
