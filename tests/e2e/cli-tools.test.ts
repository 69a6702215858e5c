import { existsSync, realpathSync, renameSync, symlinkSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { expect, test } from "vitest";
import { Desk, program, repliesIn } from "./support/program";

test.each([
  [[], /Usage: labyrinth/],
  [["world"], /backup/],
  [["serv"], /Did you mean "serve"/],
  [["script", "--wrold", "x"], /Did you mean "--world"/],
  [["script", "--world", ""], /empty/],
  [["script", "--seed", "-1"], /not a whole number/],
  [["script", "--rule", "pace"], /KEY=VALUE/],
  [["world", "backup", "a.world"], /OUT is required/],
  [["ink", "check", "a.ink", "--walks", "many"], /not a whole number/],
])("%j is a usage error", (args, message) => {
  expect(new Desk().run(...args)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("--version and --help answer on standard output", () => {
  const desk = new Desk();
  expect(desk.run("--version")).toMatchObject({ status: 0, stdout: expect.stringMatching(/^labyrinth \d/) });
  expect(desk.run("serve", "--help")).toMatchObject({ status: 0, stdout: expect.stringMatching(/--listen/) });
});

test("deck check counts a deck's own cards, and finds what it requires", () => {
  const desk = new Desk();
  desk.write("boats/venues/jetty.json", '{"name": "Jetty"}');
  desk.write("mine/deck.toml", 'requires = ["pit", "boats"]');
  desk.write("mine/props/all.json", '[{"name": "oar", "venue": "jetty"}, {"name": "bung"}]');
  expect(desk.run("deck", "check", "mine")).toEqual({
    status: 0,
    stdout: "mine: 2 props. No errors, 0 warnings.\n",
    stderr: "",
  });

  desk.write("mine/deck.toml", 'requires = ["ships"]');
  expect(desk.run("deck", "check", "mine")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/mine\/deck.toml:1: .*ships/),
  });
});

test("a story compiles to JSON that plays the same", () => {
  const desk = new Desk();
  desk.write("a.ink", "Roll {RANDOM(1, 1000000)}.\n* [Go] Gone.\n-> END\n");
  expect(desk.run("ink", "compile", "a.ink", "-o", "a.json").status).toBe(0);
  const play = (file: string) => desk.execute(program, ["ink", "play", file, "--seed", "1"], "1\n").stdout;
  expect(play("a.ink")).toMatch(/^Roll \d+\.\n\n1: Go\n\?> Gone\.\n/);
  expect(play("a.json")).toBe(play("a.ink"));
});

test("ink check knows the game's functions, and its walks find runtime errors", () => {
  const desk = new Desk();
  desk.write("a.ink", 'VAR n = 0\n{has("oar"): Row.}\n* Divide {1 / n}\n-> END\n');
  expect(desk.run("ink", "check", "a.ink").status).toBe(0);
  expect(desk.run("ink", "check", "a.ink", "--walks", "5")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^a.ink:3: /),
  });
});

test("an installed program finds its data from any folder, even moved and linked", () => {
  const desk = new Desk();
  const installed = desk.execute("cmake", ["--install", dirname(program), "--prefix", desk.path("first")]);
  expect(installed).toMatchObject({ status: 0, stderr: "" });
  renameSync(desk.path("first"), desk.path("prefix"));
  symlinkSync(desk.path("prefix/bin/labyrinth"), desk.path("link"));

  const { stdout } = desk.execute("./link", ["script"], "Ada: look\n");
  expect(repliesIn(stdout)[0]?.ok).toBe(true);
  expect(existsSync(desk.path("prefix/share/labyrinth/web/index.html"))).toBe(true);
  expect(realpathSync(desk.path("prefix/share/labyrinth/decks/pit"))).toContain("/prefix/");
});

test.each([
  ["game/props/a.cpp", '#include "base/a.hpp"', ""],
  ["net/a.cpp", "#include <boost/asio.hpp>", ""],
  ["base/a.cpp", '#include "game/game.hpp"', "base may not include game/game.hpp"],
  ["base/a.cpp", '#include "../net/a.hpp"', "may not include"],
  ["net/a.cpp", '#include "base/detail/a.hpp"', "may not include"],
  ["game/props/a.cpp", "#include <sqlite3.h>", "the rules may not see sqlite3.h"],
  ["base/a.hpp", "#include <boost/json.hpp>", "the rules may not see"],
  ["stray/a.cpp", "", "not in layers.txt"],
])("the layer check judges %s with %s", (file, line, fault) => {
  const desk = new Desk();
  desk.write("layers.txt", "base\ngame/props\ngame\nnet\n");
  desk.write(file, line);
  expect(desk.execute(resolve("scripts/layers"), ["."])).toMatchObject({
    status: fault ? 1 : 0,
    stderr: expect.stringContaining(fault),
  });
});

test.each([
  ["src/a.cpp", 'log("the-pit");', true],
  ["src/a.hpp", 'CardId start{"spoon"};', true],
  ["src/a.cpp", 'cards.find<PropCard>("spoon");', true],
  ["web/src/a.tsx", 'if (prop.card === "spoon") stir();', true],
  ["src/a.cpp", 'card.has_tag("spoon");', false],
  ["web/src/a.test.ts", 'go("the-pit");', false],
])("the check for named cards judges %s with %s", (file, line, isNamed) => {
  const desk = new Desk();
  desk.write("decks/pit/cards.json", '[{"id": "the-pit"}, {"id": "spoon"}]');
  desk.write(file, line);
  expect(desk.execute(resolve("scripts/named-cards"), ["."])).toMatchObject({
    status: isNamed ? 1 : 0,
    stderr: isNamed ? expect.stringContaining(`${file}:1: names the card`) : "",
  });
});
