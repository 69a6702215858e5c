import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "./connection";
import { FakeServer } from "./fake-server";

let server: FakeServer;
let connection: Connection;
const listener = { welcome: vi.fn(), view: vi.fn(), events: vi.fn(), error: vi.fn(), offline: vi.fn() };

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllMocks();
  server = new FakeServer();
  connection = new Connection(server.dial, "secret", listener);
  connection.open();
  server.accept({ place: { name: "Pit" } });
});
afterEach(() => vi.useRealTimers());

function reconnect(): void {
  server.hangUp();
  vi.advanceTimersByTime(5000);
  server.accept();
}

test("says hello with its token", () => {
  expect(server.heard).toEqual([{ type: "hello", token: "secret" }]);
});

test("applies deltas in order", () => {
  server.say({ type: "delta", seq: 2, patch: { agents: { a: { x: 1, y: 1 }, b: { x: 2 } } } });
  server.say({ type: "delta", seq: 3, patch: { agents: { a: { x: 5 }, b: null } } });
  expect(listener.view).toHaveBeenLastCalledWith({ place: { name: "Pit" }, agents: { a: { x: 5, y: 1 } } });
});

test("asks once for a snapshot after a gap, and shows nothing until it comes", () => {
  server.say({ type: "delta", seq: 3, patch: { place: null } });
  server.say({ type: "delta", seq: 4, patch: { place: null } });
  expect(server.heard.slice(1)).toEqual([{ type: "resync" }]);
  expect(listener.view).toHaveBeenCalledTimes(1);
  server.say({ type: "snapshot", seq: 9, view: {} });
  server.say({ type: "delta", seq: 10, patch: { doors: {} } });
  expect(listener.view).toHaveBeenLastCalledWith({ doors: {} });
});

test("sends only unanswered commands again, in order and with the same ids", () => {
  const settle = vi.fn();
  connection.send({ line: "one" }, settle);
  connection.send({ line: "two", at: "scene:1" }, settle);
  connection.send({ line: "three" }, settle);
  const [first, ...unanswered] = server.commands;
  server.say({ type: "reply", id: first?.id, ok: true });
  reconnect();
  expect(server.commands).toEqual(unanswered);
  expect(settle).toHaveBeenCalledTimes(1);
});

test("keeps a command made while offline", () => {
  server.hangUp();
  connection.send({ line: "later" }, vi.fn());
  vi.advanceTimersByTime(5000);
  server.accept();
  expect(server.commands).toMatchObject([{ line: "later" }]);
});

test("never has more commands waiting than the server remembers", () => {
  const settle = vi.fn();
  for (let count = 0; count < 17; count++) connection.send({ line: "browse" }, settle);
  expect(server.commands).toHaveLength(16);
  expect(settle.mock.calls).toMatchObject([[{ ok: false }]]);
});

test("does not repeat a command that the server may have forgotten", () => {
  const settle = vi.fn();
  connection.send({ line: "drop spoon" }, settle);
  vi.setSystemTime(Date.now() + 15 * 60_000);
  reconnect();
  expect(server.commands).toEqual([]);
  expect(settle.mock.calls).toMatchObject([[{ error: { code: "unanswered" } }]]);
});

test("gives up on a command that keeps ending the connection", () => {
  connection.send({ line: "enormous" }, vi.fn());
  reconnect();
  reconnect();
  expect(server.commands).toHaveLength(1);
  reconnect();
  expect(server.commands).toEqual([]);
});

test("leaves a quiet link alone, but not one that owes an answer", () => {
  vi.advanceTimersByTime(600_000);
  expect(server.dialled).toBe(1);
  connection.send({ line: "look" }, vi.fn());
  vi.advanceTimersByTime(16_000);
  expect(server.dialled).toBe(2);
});

test("stops for good when the token is refused", () => {
  server.say({ type: "error", error: { code: "unauthorized", message: "Who?" } });
  server.hangUp();
  vi.advanceTimersByTime(600_000);
  expect(server.dialled).toBe(1);
  expect(listener.error).toHaveBeenCalledOnce();
});
