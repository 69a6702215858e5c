import { existsSync, readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import Ajv from "ajv/dist/2020";
import { expect, test } from "vitest";
import { ManualPage } from "./support/manual";
import { Desk, program, repliesIn } from "./support/program";
import { Stream } from "./support/stream";
import { serveYard } from "./support/yard";

const pages = ManualPage.all();
const api = new ManualPage("docs/api.md");

const deckFile = /^(?:json|ink) (\w+\/\S+)$/;
const programCommand = /^(deck (check|new|pack|schema)|ink |world )/;
const notUnderstood = ["unknown_verb", "bad_arguments"];
const settingsFile = /^toml (config|distribution|keys)$/;
/** Each of these is run below, but `play`, whose transcripts tests/game/manual_test.cpp compares. */
const runLabels = ["sh", "commands", "script", "play", "json requests", "json replies", "json voxels"];
/** Diagrams, printed output and excerpts of C++. */
const shownLabels = ["text", "cpp"];

/** A shell line is run unless it matches one of these. Even then the program must know its flags. */
const cannotRun = Object.entries({
  "needs root or a container engine": /\b(sudo|sudoedit|docker)\b/,
  "needs another service": /DISCORD_TOKEN|_URL=|postgres:|--server/,
  "builds or tests the project": /^(\.\/check|scripts\/|build\/|cmake|cpack|npm|npx)/,
  "has a blank to fill in": /^(labyrinth|\.\/play) .*\b[A-Z]{4,}\b/,
});

/** What a page takes its reader to have already. */
const premises: Record<string, string> = {
  "docs/hosting.md": `labyrinth deck new decks/harbour; labyrinth script --world played.world
    mkdir backups; labyrinth world backup played.world backups/official-3fa91c-20270114T030000Z.world`,
  "docs/writing.md": "labyrinth deck new my-deck; echo Once. >story.ink",
};

const named = (ids: string, fields = {}) => ids.split(" ").map((id) => ({ id, name: id, ...fields }));

/** The cards that a page's examples name, and that it does not spell out. */
const impliedCards: Record<string, Record<string, object[]>> = {
  "docs/shuffle.md": {
    venues: [
      ...named("the-press the-top-branch the-nursery the-seed-temple the-wasps-nest", { roomset: "orchard" }),
      ...named("the-roots", { doors: 0, exits: [{ to: "windfall" }] }),
      ...named("bakehouse bread-oven"),
    ],
    memories: named("kitchen", {
      town: "bakehouse",
      key: "kitchen-key",
      paths: [["bakehouse", "bread-oven"]],
    }),
    props: named("pip windfall-key kitchen-key", { bound: true, browsable: false, on_use: "It turns." }),
    scenes: named("a-bad-apple the-mayor the-reach the-pie", {
      content: '~ advance_quest("the-last-apple")',
    }),
    lore: named("where-windfall-lies"),
  },
};

const runsProgram = (line: string) => /(^|\s)(labyrinth|\.\/play) /.test(line);
const whyNotRun = (line: string) => cannotRun.find(([, pattern]) => pattern.test(line.trim()))?.[0];

function runShell(desk: Desk, lines: string[], server = { url: "", token: "" }): void {
  const script = lines
    .join("\n")
    .replaceAll("./play", "labyrinth")
    .replace(/--listen \S+|--plain/g, "")
    .replace(/--(runs|agents|commands) \d+/g, "--$1 2")
    .replaceAll("http://127.0.0.1:7777", server.url);
  const prelude = resolve("tests/e2e/support/manual-shell.sh");
  const settings = [`PROGRAM=${program}`, `TOKEN=${server.token}`, `BASH_ENV=${prelude}`];
  const { status, stderr } = desk.execute("env", [...settings, "bash", "-c", script]);
  expect(status, `${script}\n${stderr}`).toBe(0);
}

function expectAllPlayed(lines: string[]): void {
  const { stdout, stderr } = new Desk().script(lines, "--seed", "1");
  expect([stderr, ...repliesIn(stdout).flatMap(({ error }) => error ?? [])]).toEqual([""]);
}

test("every block of code is labelled with how it is tested", () => {
  for (const { path, blocks, prose } of pages) {
    const unknown = blocks.filter(
      ({ label }) =>
        ![...runLabels, ...shownLabels].includes(label) && !deckFile.test(label) && !settingsFile.test(label),
    );
    expect.soft(unknown, path).toEqual([]);
    expect.soft(prose.match(/\n\n {4}\S.*/g), `${path} has an indented block`).toBeNull();
  }
});

test("every link, anchor and image leads somewhere, and the README leads to every page", () => {
  const reached = new Set<string>();
  for (const page of pages) {
    for (const link of page.links) {
      const [file, anchor] = link.split("#");
      const path = file ? join(dirname(page.path), file) : page.path;
      const anchors = pages.find((each) => each.path === path)?.anchors;
      const found = anchor ? anchors?.includes(anchor) : existsSync(path);
      expect.soft(found, `${page.path}: ${link}`).toBe(true);
      if (page.path === "README.md" || !anchors) reached.add(path);
    }
    for (const path of page.spans.filter((span) =>
      /^(src|tests|scripts|packaging|web)\/[a-z][a-z_/.-]*$/.test(span),
    ))
      expect.soft(existsSync(path), `${page.path}: ${path}`).toBe(true);
  }
  const images = readdirSync("docs/images").map((name) => `docs/images/${name}`);
  const wanted = [...pages.map(({ path }) => path), ...images];
  expect(wanted.filter((path) => !reached.has(path))).toEqual(["README.md"]);
});

for (const page of pages) {
  const lines = [...page.linesOf("sh"), ...page.spans.filter(runsProgram)];
  const runnable = lines.filter((line) => !whyNotRun(line));
  const settings = page.blocks.filter(({ label }) => settingsFile.test(label));
  const files = page.blocks.filter(({ label }) => deckFile.test(label));

  if (runnable.length + settings.length > 0) {
    test(`${page.path}: the shell lines and settings work`, async () => {
      const desk = new Desk();
      const withSettings = settings.map(({ label, text }) => {
        const flag = label.replace(settingsFile, "$1");
        desk.write(`${flag}.toml`, text);
        return `labyrinth ${flag === "keys" ? "play" : "serve"} --${flag} ${flag}.toml`;
      });
      const server = page.path === api.path ? await serveYard() : undefined;
      const asAda = server && { url: server.url, token: await server.createAccount("Ada") };
      runShell(desk, [premises[page.path] ?? "", ...runnable, ...withSettings], asAda);
    });
  }

  for (const line of lines.filter(whyNotRun)) {
    const [, command, rest = ""] = /(?:labyrinth|\.\/play) ((?:world )?[a-z]+) ([^#|]*)/.exec(line) ?? [];
    const flags = rest.match(/--[a-z-]+/g) ?? [];
    test.runIf(flags.length > 0)(`${page.path}: not run, as it ${whyNotRun(line)}: ${line.trim()}`, () => {
      const { stdout } = new Desk().run(...(command ?? "").split(" "), "--help");
      for (const flag of flags) expect(stdout).toMatch(new RegExp(`${flag}\\b`));
    });
  }

  if (files.length > 0) {
    test(`${page.path}: the cards pass deck check, beside the shipped ones`, () => {
      const desk = new Desk();
      for (const { label, text } of files) desk.write(label.replace(deckFile, "examples/$1"), text);
      for (const [folder, cards] of Object.entries(impliedCards[page.path] ?? {}))
        desk.write(`examples/${folder}/implied.json`, JSON.stringify(cards));
      desk.write("examples/deck.toml", `requires = ${JSON.stringify(readdirSync("decks"))}`);
      const { status, stderr } = desk.run("deck", "check", "examples");
      expect([status, stderr.match(/^examples.*/gm)]).toEqual([0, null]);
    });
  }
}

test("the manual's commands and scripts are played without a refusal", () => {
  const all = (label: string) => pages.flatMap((page) => page.linesOf(label));
  const penned = pages.flatMap(({ spans }) => spans.filter((span) => /^pen \w+ .*: /.test(span)));
  expectAllPlayed([...all("commands"), ...penned].map((line) => `Ada: ${line}`));
  expectAllPlayed(all("script"));
});

test("the commands and rules in the manual's sentences are understood", () => {
  const desk = new Desk();
  const spans = pages.flatMap((page) => page.spans).filter((span) => !/[A-Z]{2}|\b[A-Z]\b|…/.test(span));
  const verbs = new ManualPage("docs/commands.md").spans.map((usage) => usage.split(" ")[0]);
  const lines = spans.filter(
    (span) => verbs.includes(/^(\w+) \w/.exec(span)?.[1] ?? "") && !programCommand.test(span),
  );
  const rules = spans.flatMap((span) => /--rule (\S+)/.exec(span)?.[0].split(" ") ?? []);
  const { stdout, stderr } = desk.script(
    lines.map((line) => `host: ${line}`),
    ...["--seed", "1", ...rules],
  );
  expect(stderr).toBe("");
  const replies = repliesIn(stdout);
  expect(replies.length).toBeGreaterThan(5);
  expect(lines.filter((_, at) => notUnderstood.includes(replies[at]?.error?.code ?? ""))).toEqual([]);
});

test("the API's examples are what the server takes and sends", async () => {
  const server = await serveYard();
  const token = await server.createAccount("Ada");
  const objectsIn = (label: string) =>
    pages
      .flatMap((page) => page.linesOf(label))
      .join("\n")
      .split(/\n(?=\{)/)
      .map((text) => JSON.parse(text));

  for (const request of objectsIn("json requests"))
    expect(notUnderstood).not.toContain((await server.command(token, request)).error?.code);

  const openapi = await (await fetch(`${server.url}/api/v1/openapi.json`)).json();
  const ajv = new Ajv({ strict: false, validateFormats: false }).addSchema(openapi, "api");
  const schema = { $ref: "api#/components/schemas/Reply", unevaluatedProperties: false };
  for (const reply of objectsIn("json replies"))
    expect(ajv.validate(schema, reply), ajv.errorsText()).toBe(true);

  const stream = await Stream.open(server, token);
  stream.send({ type: "voxels", on: true });
  const sent = Object.keys(await stream.first("voxels")).sort();
  expect(objectsIn("json voxels").map((example) => Object.keys(example).sort())).toEqual([sent]);
});
