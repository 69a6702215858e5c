import { expect } from "vitest";
import type { Reply, Server } from "./server";
import { Stream } from "./stream";
import { carried, crowns } from "./yard";

const mostCarried = 6;

/** Park and Miller's generator, giving whole numbers below a limit. */
export function seeded(seed: number): (limit: number) => number {
  let state = seed * 7919;
  return (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
}

/** Picks props up and puts them down without pause, and knows from its replies alone what it holds. */
class Hoarder {
  acknowledged = 0;
  failed = 0;
  private readonly held = new Set<string>();
  private unanswered?: { id: string; line: string };
  private sent = 0;

  constructor(
    readonly token: string,
    private readonly roll: (limit: number) => number,
  ) {}

  /** Until it is cut off, or told to rest. */
  async play(stream: Stream, resting: () => boolean): Promise<void> {
    while (!resting()) {
      this.unanswered = { id: `${++this.sent}`, line: this.nextLine(stream) };
      const reply = await stream.command(this.unanswered).catch((error) => {
        if (!stream.closed) throw error;
      });
      if (!reply) return;
      this.hear(reply);
    }
    stream.socket.close();
  }

  /** The command that was cut off may or may not have happened. Sent again, it has happened once. */
  async expectNothingLost(server: Server): Promise<void> {
    if (this.unanswered) this.hear(await server.command(this.token, this.unanswered));
    expect(new Set((await carried(server, this.token)).map(({ id }) => id))).toEqual(this.held);
  }

  private hear(reply: Reply): void {
    const [verb, prop = ""] = this.unanswered?.line.split(" ") ?? [];
    this.unanswered = undefined;
    expect(reply.error?.code).not.toBe("internal");
    if (reply.error?.code === "store_failed") return void this.failed++;
    if (verb === "drop") expect(reply.error).toBeUndefined();
    if (!reply.ok) return;
    this.acknowledged++;
    if (verb === "drop") this.held.delete(prop);
    else if (reply.data.prop) this.held.add(reply.data.prop.id);
  }

  private nextLine({ view }: Stream): string {
    const lying = Object.keys(view.props ?? {});
    const pick = (ids: string[]) => ids[this.roll(ids.length)];
    if (this.held.size > this.roll(mostCarried)) return `drop ${pick([...this.held])}`;
    return lying.length > this.roll(16) ? `take ${pick(lying)}` : "browse";
  }
}

/** A crowd in the yard that contends for its props, spread over one server or several. */
export class Hoarders {
  private playing: Promise<unknown> = Promise.resolve();
  private resting = false;

  private constructor(private readonly all: Hoarder[]) {}

  static async signUp(server: Server, count = 16): Promise<Hoarders> {
    const all: Hoarder[] = [];
    for (let n = 1; n <= count; n++)
      all.push(new Hoarder(await server.createAccount(`Hoarder ${n}`), seeded(n)));
    return new Hoarders(all);
  }

  get tokens(): string[] {
    return this.all.map(({ token }) => token);
  }

  get failed(): number {
    return this.all.reduce((sum, each) => sum + each.failed, 0);
  }

  async begin(...servers: Server[]): Promise<void> {
    this.resting = false;
    const seats = await Promise.all(
      this.all.map(async (hoarder, n) => ({
        hoarder,
        stream: await Stream.open(servers[n % servers.length] as Server, hoarder.token),
      })),
    );
    this.playing = Promise.all(seats.map(({ hoarder, stream }) => hoarder.play(stream, () => this.resting)));
  }

  /** Waits until so many more commands have been acknowledged. */
  async advance(commands: number): Promise<void> {
    const acknowledged = () => this.all.reduce((sum, each) => sum + each.acknowledged, 0);
    const enough = acknowledged() + commands;
    await Promise.race([this.playing, expect.poll(acknowledged, { interval: 5 }).toBeGreaterThan(enough)]);
    expect(acknowledged()).toBeGreaterThan(enough);
  }

  async rest(): Promise<void> {
    this.resting = true;
    await this.playing;
  }

  async expectNothingLostOrDuplicated(server: Server): Promise<void> {
    for (const hoarder of this.all) await hoarder.expectNothingLost(server);
    const held = (await Promise.all(this.tokens.map((token) => carried(server, token)))).flat();
    const lying: typeof held = (await server.command(this.tokens[0] ?? "", "venue")).data.props;
    const props = [...held, ...lying];
    expect(new Set(props.map(({ id }) => id)).size).toBe(props.length);
    expect(props.filter(({ card }) => card === "crown").length).toBeLessThanOrEqual(crowns);
  }
}
