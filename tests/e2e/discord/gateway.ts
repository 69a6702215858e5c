import type { WebSocket } from "ws";
import type { Json } from "./specification";
import { type State, snowflake } from "./state";

interface Session {
  id: string;
  shard: number;
  intents: number;
  /** Every dispatch, for replay. */
  log: Json[];
  socket?: WebSocket;
}

/** Discord's gateway: sessions, shards, heartbeats and the limits on each. */
export class Gateway {
  shards = 1;
  heartbeatMs = 1000;
  acknowledges = true;
  /** Closes every Identify with this code. */
  refusesWith?: number;
  readonly startLimit = { total: 1000, remaining: 1000, reset_after: 3_600_000, max_concurrency: 1 };
  readonly identifies: { shard: number; at: number }[] = [];
  resumes = 0;
  connections = 0;
  heartbeats = 0;
  private readonly sessions = new Map<number, Session>();

  constructor(
    private readonly state: State,
    private readonly url: () => string,
  ) {}

  get isReady(): boolean {
    return [...this.sessions.values()].filter(({ socket }) => socket).length === this.shards;
  }

  get hasSession(): boolean {
    return this.sessions.size > 0;
  }

  describe(): Json {
    return { url: this.url(), shards: this.shards, session_start_limit: this.startLimit };
  }

  /** An event for a session that is away waits for it to resume. Only interactions need no intent. */
  dispatch(t: string, d: Json, guild = d.guild_id ?? "0"): void {
    const session = this.sessions.get(Number((BigInt(guild) >> 22n) % BigInt(this.shards)));
    if (session && (t === "INTERACTION_CREATE" || session.intents & 1)) this.log(session, t, d);
  }

  /** Cuts every connection with no farewell. */
  drop(): void {
    this.detach((socket) => socket.terminate());
  }

  /** Sends op 7 or 9, after which the old connection gets no more events. */
  dismiss(op: 7 | 9, resumable = true): void {
    this.detach((socket) => socket.send(JSON.stringify({ op, d: op === 9 ? resumable : null })));
    if (!resumable) this.sessions.clear();
  }

  close(code: number): void {
    this.detach((socket) => socket.close(code));
  }

  accept(socket: WebSocket, address: URL): void {
    this.connections++;
    const sent: number[] = [];
    let session: Session | undefined;
    const offend = (code: number, fault: string) => {
      this.state.faults.push(`gateway: ${fault}`);
      socket.close(code);
    };
    socket.on("error", () => {});
    if (address.searchParams.get("v") !== "10" || address.searchParams.get("encoding") !== "json") {
      offend(4012, `the query ${address.search}`);
      return;
    }
    socket.on("close", (code) => {
      if (!session || session.socket !== socket) return;
      session.socket = undefined;
      if (code === 1000 || code === 1001) this.sessions.delete(session.shard);
    });
    socket.on("message", (data: Buffer) => {
      if (data.length > 4096) return offend(4002, "a payload over 4,096 bytes");
      sent.push(Date.now());
      if (Date.now() - (sent.at(-121) ?? 0) < 60_000) return offend(4008, "over 120 events a minute");
      const { op, d } = JSON.parse(data.toString());
      if (op === 1) {
        if (d !== null && !(d > 0 && d <= (session?.log.length ?? Infinity)))
          return offend(4007, `a heartbeat of ${d}`);
        this.heartbeats++;
        if (this.acknowledges) socket.send(JSON.stringify({ op: 11 }));
        return;
      }
      if (op !== 2 && op !== 6) return offend(4001, `op ${op}`);
      if (session) return offend(4005, "a second Identify or Resume");
      if (d.token !== this.state.token) return socket.close(4004);
      if (op === 6 && address.pathname.replace(/\/$/, "") !== "/resume")
        return offend(4000, "Resume at the first URL");
      session = op === 2 ? this.identify(socket, d, offend) : this.resume(socket, d);
    });
    socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: this.heartbeatMs }, s: null, t: null }));
  }

  private identify(
    socket: WebSocket,
    d: Json,
    offend: (code: number, fault: string) => void,
  ): Session | undefined {
    const [shard, count] = d.shard ?? [0, 1];
    const key = (each: number) => each % this.startLimit.max_concurrency;
    const tooSoon = this.identifies.some(
      (each) => key(each.shard) === key(shard) && Date.now() - each.at < 5000,
    );
    this.identifies.push({ shard, at: Date.now() });
    if (this.refusesWith) return void socket.close(this.refusesWith);
    if (!Number.isInteger(d.intents)) return void offend(4013, "no intents");
    if (!["os", "browser", "device"].every((name) => d.properties?.[name]))
      return void offend(4002, "no properties");
    if (count !== this.shards || shard >= count) return void offend(4010, `the shard ${d.shard}`);
    if (--this.startLimit.remaining < 0) return void offend(4004, "the identify budget is spent");
    if (tooSoon) return void offend(4008, "two Identifies within 5 seconds");

    const session: Session = { id: snowflake(), shard, intents: d.intents, log: [], socket };
    this.sessions.set(shard, session);
    const guilds = [...this.state.guilds.values()].filter(
      ({ id }) => Number((BigInt(id) >> 22n) % BigInt(count)) === shard,
    );
    this.log(session, "READY", {
      v: 10,
      user: this.state.bot,
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: `${this.url()}/resume`,
      shard: [shard, count],
      application: { id: this.state.application.id, flags: 0 },
    });
    for (const { id, roles } of guilds) {
      const channels = [...this.state.channels.values()].filter(
        ({ guild_id, parent_id }) => guild_id === id && !parent_id,
      );
      this.dispatch(
        "GUILD_CREATE",
        { id, name: "A server", unavailable: false, roles, channels, members: [] },
        id,
      );
    }
    return session;
  }

  private resume(socket: WebSocket, d: Json): Session | undefined {
    const session = [...this.sessions.values()].find(({ id }) => id === d.session_id);
    if (!session) return void socket.send(JSON.stringify({ op: 9, d: false }));
    if (!(d.seq >= 0 && d.seq <= session.log.length)) return void socket.close(4007);
    this.resumes++;
    session.socket = socket;
    for (const frame of session.log.slice(d.seq)) socket.send(JSON.stringify(frame));
    this.log(session, "RESUMED", {});
    return session;
  }

  private log(session: Session, t: string, d: Json): void {
    const frame = { op: 0, t, d, s: session.log.length + 1 };
    session.log.push(frame);
    session.socket?.send(JSON.stringify(frame));
  }

  private detach(how: (socket: WebSocket) => void): void {
    for (const session of this.sessions.values()) {
      if (session.socket) how(session.socket);
      session.socket = undefined;
    }
  }
}
