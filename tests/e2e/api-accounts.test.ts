import { expect, test } from "vitest";
import { Server } from "./support/server";
import { Stream } from "./support/stream";
import { forThisTest, serveYard, yard } from "./support/yard";

const password = "correct horse";

async function outcome(answer: Promise<Response>): Promise<string> {
  const response = await answer;
  const { error } = (await response.json()) as { error?: { code: string } };
  return error ? `${response.status} ${error.code}` : `${response.status}`;
}

const signUp = (server: Server, body: object) => outcome(server.post("/api/v1/accounts", body));
const signIn = (server: Server, body: object) => outcome(server.post("/api/v1/sessions", body));
const look = (server: Server, token: string) =>
  outcome(server.post("/api/v1/commands", { line: "look" }, token));

async function isModerator(server: Server, token: string): Promise<boolean> {
  const { name } = (await server.command(token, "me")).data;
  return (await server.command(token, { verb: "grant", args: { agent: name, card: "pebble" } })).ok;
}

test("a name is taken once, in any case, even by two at the same moment", async () => {
  const server = await serveYard();
  const outcomes = await Promise.all(["Wren", "WREN"].map((name) => signUp(server, { name })));
  expect(outcomes.sort()).toEqual(["201", "409 name_taken"]);
});

test("a refused sign-up leaves the name free", async () => {
  const server = await serveYard();
  for (const name of ["", "   ", "x".repeat(33)]) expect(await signUp(server, { name })).toBe("400 bad_name");
  expect(await signUp(server, {})).toBe("400 bad_request");
  expect(await signUp(server, { name: "Wren", password: 12345678 })).toBe("400 bad_request");
  expect(await signUp(server, { name: "Wren", password: "short" })).toBe("400 bad_password");
  expect(await signUp(server, { name: "Wren", password: "x".repeat(257) })).toBe("400 bad_password");
  expect(await signUp(server, { name: "Wren", claim: "guess" })).toBe("403 bad_claim");
  expect(await signUp(server, { name: "Wren" })).toBe("201");
});

test("a password signs in after a restart, and neither it nor a token is logged", async () => {
  const server = await serveYard();
  const first = await server.createAccount("Wren", { password });
  await server.createAccount("Guest");
  await server.stop();
  expect(server.stderr).toContain("Someone joined");
  for (const secret of [first, password]) expect(server.stdout + server.stderr).not.toContain(secret);

  await server.restart();
  expect(await signIn(server, { name: "Wren", password: "wrong horse" })).toBe("401 unauthorized");
  expect(await signIn(server, { name: "Nobody", password })).toBe("401 unauthorized");
  expect(await signIn(server, { name: "Guest", password: "" })).toBe("401 unauthorized");
  const response = await server.post("/api/v1/sessions", { name: "wren", password });
  const { token, name } = (await response.json()) as { token: string; name: string };
  expect(name).toBe("Wren");
  expect([await look(server, first), await look(server, token)]).toEqual(["200", "200"]);
});

test("changing a password needs the present one, and ends the other sessions", async () => {
  const server = await serveYard();
  const token = await server.createAccount("Wren");
  const change = (body: object) => outcome(server.post("/api/v1/password", body, token));
  expect(await change({ password })).toBe("200");
  const response = await server.post("/api/v1/sessions", { name: "Wren", password });
  const other = ((await response.json()) as { token: string }).token;
  const [kept, ended] = [await Stream.open(server, token), await Stream.open(server, other)];
  expect(kept.welcome.guest).toBe(false);

  expect(await change({ password: "battery staple" })).toBe("403 wrong_password");
  expect(await change({ password: "battery staple", current: "wrong horse" })).toBe("403 wrong_password");
  expect(await look(server, other)).toBe("200");

  expect(await change({ password: "battery staple", current: password })).toBe("200");
  expect((await ended.first("error")).error.code).toBe("unauthorized");
  expect(await look(server, other)).toBe("401 unauthorized");
  expect((await kept.command("look")).ok).toBe(true);
  expect(await signIn(server, { name: "Wren", password })).toBe("401 unauthorized");
  expect(await signIn(server, { name: "Wren", password: "battery staple" })).toBe("200");
});

test("the claim link makes one moderator, and a failed use does not spend it", async () => {
  const server = await serveYard();
  const claim = await server.claimCode();
  const wren = await server.createAccount("Wren");
  expect(await isModerator(server, wren)).toBe(false);
  expect(await signUp(server, { name: "Wren", claim })).toBe("409 name_taken");

  expect(await outcome(server.post("/api/v1/claims", { claim }, wren))).toBe("200");
  expect(await isModerator(server, wren)).toBe(true);
  expect(await signUp(server, { name: "Second", claim })).toBe("403 bad_claim");
});

test("--moderator keeps a free name for the link", async () => {
  const server = await serveYard("--moderator", "Old Tom");
  const claim = await server.claimCode();
  expect(server.stdout).toContain(`#claim=${claim}&name=Old%20Tom\n`);
  expect(await signUp(server, { name: " old tom " })).toBe("409 name_taken");
  expect(await isModerator(server, await server.createAccount("Old Tom", { claim }))).toBe(true);
});

test("--moderator promotes an account that exists", async () => {
  const server = await serveYard();
  const token = await server.createAccount("Wren");
  await server.restart("--moderator", "wren");
  expect(await isModerator(server, token)).toBe(true);
});

test("rate limits let a classroom in and then say when to come back", async () => {
  const server = await forThisTest(Server.startWithLimits(...yard()));
  const began = performance.now();
  const enrol = (pupil: number) => server.post("/api/v1/accounts", { name: `Pupil ${pupil}` });
  let pupils = 0;
  let response = await enrol(pupils);
  while (response.status === 201 && ++pupils < 400) response = await enrol(pupils);
  expect(pupils).toBeGreaterThanOrEqual(300);
  expect(await outcome(Promise.resolve(response))).toBe("429 rate_limited");
  // One more may come every 10 seconds, counted from the first.
  const wait = Number(response.headers.get("retry-after"));
  expect(wait).toBeLessThanOrEqual(10);
  expect(wait).toBeGreaterThanOrEqual(Math.max(1, 10 - (performance.now() - began) / 1000));
});

test("guessing one account's password is limited, and others still sign in", async () => {
  const server = await forThisTest(Server.startWithLimits(...yard()));
  for (const name of ["Wren", "Tom"]) await server.createAccount(name, { password });
  const guess = () => signIn(server, { name: "Wren", password: "wrong horse" });
  const outcomes = await Promise.all(Array.from({ length: 25 }, guess));
  expect(new Set(outcomes)).toEqual(new Set(["401 unauthorized", "429 rate_limited"]));
  expect(await signIn(server, { name: "Tom", password })).toBe("200");
});
