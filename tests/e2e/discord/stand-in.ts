import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { createServer as createSecureServer } from "node:https";
import type { AddressInfo } from "node:net";
import type { TLSSocket } from "node:tls";
import { WebSocketServer } from "ws";
import { patienceMs } from "../support/patience";
import { Gateway } from "./gateway";
import { readBody } from "./multipart";
import { RateLimits } from "./rate-limits";
import { Refusal, refuseFaults, routes } from "./routes";
import { type Json, type Operation, specification } from "./specification";
import { State } from "./state";

export interface Certificate {
  key: Buffer;
  cert: Buffer;
}

/** The next request whose operation matches fails, before it has had its effect or after. */
export interface Mishap {
  operation: RegExp;
  status: 429 | 502 | "reset";
  afterEffect?: boolean;
  global?: boolean;
  times?: number;
}

interface Answer {
  status: number | "reset";
  body?: Json;
  headers?: Record<string, string>;
}

const mishapWaitMs = 300;

/** Discord's REST API, file host and gateway on one loopback port, refusing what Discord would. */
export class StandIn {
  readonly state = new State();
  readonly gateway = new Gateway(this.state, () => this.origin.replace("http", "ws"));
  readonly rateLimits = new RateLimits();
  readonly mishaps: Mishap[] = [];
  readonly requests: { operation: string; status: Answer["status"] }[] = [];
  /** The host names that TLS clients asked for. */
  readonly serverNames = new Set<string>();
  origin = "";
  private readonly server: Server;
  private readonly sockets = new WebSocketServer({ noServer: true });
  private readonly waiting = new Set<() => void>();
  private readonly toldToWait = new Map<string, number>();

  private constructor(certificate?: Certificate) {
    const serve = this.serve.bind(this);
    this.server = certificate ? createSecureServer(certificate, serve) : createServer(serve);
    this.server.keepAliveTimeout = 60_000;
    this.server.on("secureConnection", (socket: TLSSocket & { servername: string }) =>
      this.serverNames.add(socket.servername),
    );
    this.server.on("upgrade", (request, socket, head) =>
      this.sockets.handleUpgrade(request, socket, head, (opened) =>
        this.gateway.accept(opened, new URL(request.url ?? "", this.origin)),
      ),
    );
  }

  static async start(certificate?: Certificate): Promise<StandIn> {
    specification().compile(Object.keys(routes));
    const standIn = new StandIn(certificate);
    await new Promise<void>((resolve) => standIn.server.listen(0, "127.0.0.1", resolve));
    const { port } = standIn.server.address() as AddressInfo;
    standIn.origin = certificate ? `https://localhost:${port}` : `http://127.0.0.1:${port}`;
    return standIn;
  }

  /** What points a bot at this stand-in. */
  get environment(): Record<string, string> {
    return { DISCORD_TOKEN: this.state.token, DISCORD_API_URL: `${this.origin}/api/v10` };
  }

  async stop(): Promise<void> {
    for (const socket of this.sockets.clients) socket.terminate();
    this.server.closeAllConnections();
    await new Promise((resolve) => this.server.close(resolve));
  }

  /** Waits for something truthy. */
  until<Found>(find: () => Found | undefined | false): Promise<Found> {
    return new Promise((resolve, reject) => {
      const deadline = Date.now() + patienceMs;
      const check = () => {
        const found = find();
        if (!found && Date.now() < deadline) return;
        clearInterval(timer);
        this.waiting.delete(check);
        if (found) resolve(found);
        else reject(new Error(`Time ran out while waiting for ${find}\n${this.state.faults.join("\n")}`));
      };
      const timer = setInterval(check, 50);
      this.waiting.add(check);
      check();
    });
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const chunks: Buffer[] = [];
    request.on("data", (chunk) => chunks.push(chunk));
    await new Promise((resolve) => request.on("end", resolve));
    const url = new URL(request.url ?? "", this.origin);
    const file = this.state.files.get(url.pathname);
    if (file) {
      if (request.headers.authorization) this.state.faults.push("the token was sent to the file host");
      response.end(file);
      return;
    }
    const path = /^\/api\/v10(\/.*)/.exec(url.pathname)?.[1] ?? "";
    const operation = specification().find(request.method ?? "", path);
    const { status, body, headers } = this.answer(operation, request, url, Buffer.concat(chunks));
    this.requests.push({ operation: operation?.name ?? url.pathname, status });
    if (status === "reset") request.socket.destroy();
    else
      response
        .writeHead(status, { ...headers, ...(body && { "content-type": "application/json" }) })
        .end(body && JSON.stringify(body));
    for (const check of this.waiting) check();
  }

  private answer(
    operation: Operation | undefined,
    request: IncomingMessage,
    url: URL,
    bytes: Buffer,
  ): Answer {
    let headers: Answer["headers"];
    try {
      if (!operation) throw new Refusal(404, 0, "404: Not Found", true);
      if (!/^DiscordBot \(.+, .+\)/.test(request.headers["user-agent"] ?? "")) {
        throw new Refusal(403, 40333, "internal network error", true);
      }
      const { authorization } = request.headers;
      if ((operation.needsBotToken || authorization) && authorization !== `Bot ${this.state.token}`) {
        throw new Refusal(401, 0, "401: Unauthorized");
      }
      const throttled = this.throttle(operation, url);
      if (throttled.status === 429) return throttled;
      headers = throttled.headers;

      const mishap = this.takeMishap(operation);
      if (mishap && !mishap.afterEffect) return this.misfire(mishap, url);
      const body = this.perform(operation, request, url, bytes);
      return mishap ? this.misfire(mishap, url) : { status: body ? 200 : 204, body, headers };
    } catch (error) {
      const refusal = error instanceof Refusal ? error : new Refusal(400, 50109, String(error), true);
      if (refusal.isBotsFault)
        this.state.faults.push(`${operation?.name ?? url.pathname}: ${refusal.message}`);
      return { status: refusal.status, body: { code: refusal.code, message: refusal.message }, headers };
    }
  }

  private perform(operation: Operation, request: IncomingMessage, url: URL, bytes: Buffer): Json {
    if (bytes.length > 25 << 20) throw new Refusal(413, 40005, "Request entity too large", true);
    const { body, uploads } = readBody(request.headers["content-type"] ?? "", bytes);
    refuseFaults(operation.faults(url.searchParams, body));
    if (operation.name === "GET /gateway/bot") return this.gateway.describe();
    const route = routes[operation.name];
    if (!route) throw new Refusal(501, 0, "The stand-in lacks this route", true);
    return route({ state: this.state, ids: operation.parameters, query: url.searchParams, body, uploads });
  }

  /** The headers tell a bot all that it needs, so a 429 that it earns is its fault. */
  private throttle({ name, parameters }: Operation, url: URL): Answer {
    const isExempt = this.state.interactions.has(
      parameters.interaction_token ?? parameters.webhook_token ?? "",
    );
    if (Date.now() < (this.toldToWait.get(url.pathname) ?? 0))
      this.state.faults.push(`${name}: sooner than retry_after`);
    const major =
      parameters.channel_id ?? parameters.guild_id ?? parameters.webhook_token ?? parameters.interaction_id;
    const { headers, retryAfter, global = false } = this.rateLimits.judge(name, major ?? "", !isExempt);
    if (!retryAfter) return { status: 200, headers };
    this.state.faults.push(`${name}: over the ${global ? "global" : "route's"} rate limit`);
    return tooMany(retryAfter, global, headers);
  }

  private takeMishap({ name }: Operation): Mishap | undefined {
    const mishap = this.mishaps.find(({ operation }) => operation.test(name));
    if (!mishap) return undefined;
    mishap.times = (mishap.times ?? 1) - 1;
    if (mishap.times === 0) this.mishaps.splice(this.mishaps.indexOf(mishap), 1);
    return mishap;
  }

  private misfire({ status, global = false }: Mishap, url: URL): Answer {
    if (status !== 429) return { status };
    this.toldToWait.set(url.pathname, Date.now() + mishapWaitMs - 2);
    return tooMany(mishapWaitMs / 1000, global, { "x-ratelimit-scope": global ? "global" : "shared" });
  }
}

function tooMany(retry_after: number, global: boolean, headers: Record<string, string>): Answer {
  return {
    status: 429,
    body: { message: "You are being rate limited.", retry_after, global },
    headers: { ...headers, "retry-after": String(Math.ceil(retry_after)) },
  };
}
