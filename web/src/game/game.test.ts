import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FakeServer } from "../api/fake-server";
import { Game, offeredActions } from "./game";
import { maxEntries } from "./story";

const explore = { label: "Explore", line: "explore" };
let server: FakeServer;
let game: Game;

beforeEach(() => {
  vi.useFakeTimers();
  server = new FakeServer();
  game = new Game(server.dial, "secret");
  game.connection.open();
  server.accept();
  server.reply({ ok: true, title: "The Pit", text: ["Dark."], actions: [explore] });
});
afterEach(() => vi.useRealTimers());

test("looks around on first load, and not after a reconnection", () => {
  expect(server.commands).toMatchObject([{ line: "look" }]);
  server.hangUp();
  vi.advanceTimersByTime(5000);
  server.accept();
  expect(server.commands).toEqual([]);
});

test("steps, even refused ones, leave the story and the actions alone", () => {
  game.move("step n");
  server.reply({ ok: true, text: [], actions: [] });
  game.move("step n");
  server.reply({
    ok: false,
    error: { code: "blocked", message: "A wall." },
    actions: [{ label: "Look", line: "look" }],
  });
  expect(game.state.story).toHaveLength(1);
  expect(offeredActions(game.state)).toEqual([explore]);
  expect(game.state.hint).toEqual({ text: "A wall." });
});

test("a list that was asked for whole is not folded again, and the next one is", () => {
  game.act({ label: "More…", line: "options" });
  server.reply({ ok: true, actions: [explore], data: { options: true } });
  expect(game.state.unfolded).toBe(offeredActions(game.state));
  game.act(explore);
  server.reply({ ok: true, actions: [explore] });
  expect(game.state.unfolded).not.toBe(offeredActions(game.state));
});

test("steps do not pile up behind a slow server", () => {
  for (let count = 0; count < 10; count++) game.move("step n");
  expect(server.commands.filter(({ line }) => line === "step n")).toHaveLength(2);
});

test("a prompt is answered once, with its `at`", () => {
  const choice = { label: "Yes", line: "choose 1", at: "scene:k:2" };
  game.act(choice);
  game.act(choice);
  expect(server.commands.slice(1)).toMatchObject([{ line: "choose 1", at: "scene:k:2" }]);
});

test("a scene's choices are offered for as long as it is open", () => {
  const actions = [{ label: "Yes", line: "choose 1", at: "scene:k:2" }];
  server.say({ type: "delta", seq: 2, patch: { scene: { actions } } });
  game.enter("me");
  server.reply({ ok: true, text: ["You."], actions: [explore] });
  expect(offeredActions(game.state)).toEqual(actions);
  server.say({ type: "delta", seq: 3, patch: { scene: null } });
  expect(offeredActions(game.state)).toMatchObject([{ line: "look" }]);
});

test("blows are shown only in the place where they fell", () => {
  const shown = vi.fn();
  game.onCue.add(shown);
  const fight = (seq: number, id: string) => {
    game.enter("fight");
    server.say({ type: "delta", seq, patch: { place: { id } } });
    server.reply({
      ok: true,
      data: { effects: [{ kind: "hit", from: { x: 0, y: 0 }, to: { x: 1, y: 0 } }] },
    });
  };
  fight(2, "floor");
  fight(3, "floor");
  expect(shown).toHaveBeenCalledTimes(2);
  fight(4, "home");
  expect(shown).toHaveBeenCalledTimes(2);
});

test("a title heads only the first passage under it", () => {
  for (const title of ["The Pit", "The Cellar"]) {
    game.enter("look");
    server.reply({ ok: true, title, text: ["More."] });
  }
  expect(game.state.story.map(({ title }) => title)).toEqual(["The Pit", undefined, "The Cellar"]);
});

test("the story keeps only its latest entries", () => {
  const events = Array.from({ length: maxEntries + 50 }, (_, count) => ({
    kind: "notice",
    text: `${count}`,
  }));
  server.say({ type: "events", events });
  expect(game.state.story.map(({ text }) => text[0])).toEqual(events.slice(50).map(({ text }) => text));
});

test("tidings are fetched at once", () => {
  server.say({ type: "events", events: [{ kind: "tidings", text: "Something has happened." }] });
  server.reply({ ok: true, text: ["You are reborn."] });
  expect(game.state.story.map(({ text }) => text[0])).toEqual(["Dark.", "You are reborn."]);
});

test("a command that was not understood is answered by the error", () => {
  game.enter("oops");
  server.say({
    type: "error",
    id: server.commands.at(-1)?.id,
    error: { code: "bad_request", message: "What?" },
  });
  expect(game.state.story.at(-1)).toMatchObject({ kind: "refusal", cause: "oops", text: ["What?"] });
  expect(game.connection.waiting).toBe(0);
});
