import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { type Reply, Server } from "./support/server";
import { Stream } from "./support/stream";
import { carried, expectSoundWorld, forThisTest } from "./support/yard";

const deck = "../shared/decks/lighthouse";
const oar = "Lh7OarB4kHt2LqC7vXn9MyS3";
const lampRoom = "Lh7LampZp3NfY8sGuE6JoW5b";

const serveLighthouse = () => forThisTest(Server.start("--distribution", "blank", "--deck", deck));

describe.skipIf(!existsSync(deck))(`the lighthouse (skipped without ${deck})`, () => {
  test("50 agents browsing at once never hold more than two oars", async () => {
    const server = await serveLighthouse();
    const tokens = await Promise.all(
      Array.from({ length: 50 }, (_, n) => server.createAccount(`Rower ${n}`)),
    );
    const streams = await Promise.all(tokens.map((token) => Stream.open(server, token)));

    for (let round = 0; round < 5; round++) {
      const replies = await Promise.all(streams.map((stream) => stream.command("browse")));
      expect(replies.filter(({ ok }) => !ok)).toEqual([]);
      const held = (await Promise.all(tokens.map((token) => carried(server, token)))).flat();
      expect(held.filter(({ card }) => card === oar)).toHaveLength(2);
    }
    expectSoundWorld(server);
  });

  test("an agent finds the lamp room and its tea, and the tea kills", async () => {
    const server = await serveLighthouse();
    const keeper = await Stream.open(server, await server.createAccount("Keeper"));
    const repeat = async (line: string, done: (reply: Reply) => boolean) => {
      for (let tries = 0; tries < 30; tries++) {
        const reply = await keeper.command(line);
        if (done(reply)) return reply;
      }
      throw new Error(`"${line}" never got there.`);
    };
    await repeat("explore", ({ data }) => data.venue === lampRoom);
    const tea = await repeat("browse", ({ data }) => data.found === "scene");
    expect(tea.data.scene.choices).toEqual(["Leave it", "Drink it"]);
    expect(keeper.view.sheet?.alive).toBe(true);

    expect((await keeper.command("choose 2")).text).toContain(
      "It is perfect. It is the last thing that ever is.",
    );
    expect(keeper.view.sheet?.alive).toBe(false);
  });
});
