import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import type { Server } from "./support/server";
import { Stream } from "./support/stream";
import { carried, crowns, expectSoundWorld, serveYard } from "./support/yard";

const rounds = process.env.LABYRINTH_LONG === "1" ? 50 : 4;
const crowd = 16;
const mostCarried = 6;

/** Park and Miller's generator, giving whole numbers below a limit. */
function seeded(seed: number): (limit: number) => number {
  let state = seed * 7919;
  return (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
}

/** Picks props up and puts them down without pause, and knows what it has been told that it holds. */
class Hoarder {
  acknowledged = 0;
  private held: string[] = [];
  private unanswered = { id: "", line: "" };
  private sent = 0;

  constructor(
    readonly token: string,
    private readonly roll: (limit: number) => number,
  ) {}

  async playUntilCutOff(stream: Stream): Promise<void> {
    for (;;) {
      this.held = stream.view.inventory?.props.map(({ id }) => id) ?? [];
      this.unanswered = { id: `${++this.sent}`, line: this.nextLine(stream) };
      const reply = await stream.command(this.unanswered).catch((error) => {
        if (!stream.closed) throw error;
      });
      if (!reply) return;
      if (reply.ok) this.acknowledged++;
    }
  }

  /** Only the command that was cut off may or may not have happened, and sent again it happens once. */
  async expectNothingLost(server: Server): Promise<void> {
    const [verb, prop] = this.unanswered.line.split(" ");
    const expectOneCommandAtMost = async () => {
      const now = (await carried(server, this.token)).map(({ id }) => id);
      const lost = this.held.filter((id) => !now.includes(id));
      const gained = now.filter((id) => !this.held.includes(id));
      expect(lost.filter((id) => verb !== "drop" || id !== prop)).toEqual([]);
      if (verb === "browse") expect(gained.length).toBeLessThanOrEqual(1);
      else expect(gained.filter((id) => verb !== "take" || id !== prop)).toEqual([]);
    };
    await expectOneCommandAtMost();
    const again = await server.command(this.token, this.unanswered);
    if (verb === "drop") expect(again.ok).toBe(true);
    await expectOneCommandAtMost();
  }

  private nextLine({ view }: Stream): string {
    const lying = Object.keys(view.props ?? {});
    const pick = (ids: string[]) => ids[this.roll(ids.length)];
    if (this.held.length > this.roll(mostCarried)) return `drop ${pick(this.held)}`;
    return lying.length > this.roll(crowd) ? `take ${pick(lying)}` : "browse";
  }
}

/** Gives the tokens of the accounts that were acknowledged. */
async function signUpUntilCutOff(server: Server, round: number): Promise<string[]> {
  const tokens: string[] = [];
  for (;;) {
    const name = `Guest ${round}-${tokens.length}`;
    const token = await server.createAccount(name).catch((error) => {
      if (!(error instanceof TypeError)) throw error;
    });
    if (!token) return tokens;
    tokens.push(token);
    await sleep(20);
  }
}

async function expectNoDuplicates(server: Server, tokens: string[]): Promise<void> {
  const held = (await Promise.all(tokens.map((token) => carried(server, token)))).flat();
  const lying: typeof held = (await server.command(tokens[0] ?? "", "venue")).data.props;
  const props = [...held, ...lying];
  expect(new Set(props.map(({ id }) => id)).size).toBe(props.length);
  expect(props.filter(({ card }) => card === "crown").length).toBeLessThanOrEqual(crowns);
}

test(
  `${rounds} rounds of kill -9 under load lose nothing acknowledged and duplicate no prop`,
  async () => {
    const server = await serveYard();
    const hoarders: Hoarder[] = [];
    for (let n = 1; n <= crowd; n++)
      hoarders.push(new Hoarder(await server.createAccount(`Hoarder ${n}`), seeded(n)));
    const tokens = hoarders.map(({ token }) => token);
    const acknowledged = () => hoarders.reduce((sum, each) => sum + each.acknowledged, 0);
    const roll = seeded(crowd + 1);

    for (let round = 0; round < rounds; round++) {
      const seats = await Promise.all(
        hoarders.map(async (hoarder) => ({ hoarder, stream: await Stream.open(server, hoarder.token) })),
      );
      const enough = acknowledged() + 200 + roll(400);
      const playing = Promise.all(seats.map(({ hoarder, stream }) => hoarder.playUntilCutOff(stream)));
      const signingUp = signUpUntilCutOff(server, round);
      await expect.poll(acknowledged, { timeout: 30_000, interval: 5 }).toBeGreaterThan(enough);
      await server.kill();
      await playing;
      const guests = await signingUp;

      expectSoundWorld(server);
      await server.restart();
      for (const guest of guests) expect((await server.command(guest, "me")).ok).toBe(true);
      for (const hoarder of hoarders) await hoarder.expectNothingLost(server);
      await expectNoDuplicates(server, tokens);
    }
  },
  rounds * 40_000,
);
