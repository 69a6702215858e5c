import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { launchBrowser } from "./support/browser";
import { isLongRun } from "./support/long-run";
import { Desk, program, repliesIn } from "./support/program";
import { worldOf } from "./support/theatre";
import { serveYard } from "./support/yard";

const markup = `<script>document.title = "ran"</script><img src=x onerror="alert(1)"> & 'so on'`;

test("a journal is a page once published, and a file that needs no server", async () => {
  const server = await serveYard();
  const ada = await server.createAccount("Ada");
  await server.command(ada, `jot ${markup}`);
  await server.command(ada, `snap ${markup}`);
  const page = server.url + (await server.command(ada, "journal publish")).data.link;

  const browser = await launchBrowser();
  try {
    const tab = await browser.newPage();
    await tab.goto(page);
    expect(await tab.title()).toBe("Ada's journal");
    expect(await tab.locator("article p").allTextContents()).toEqual([markup, markup]);

    await server.command(ada, "journal unpublish");
    expect((await fetch(page)).status).toBe(404);
    expect((await fetch(`${server.url}/journal`)).status).toBe(400);
    const file = await fetch(server.url + (await server.command(ada, "journal export")).data.link);
    expect(file.headers.get("Content-Disposition")).toContain("attachment");
    const html = await file.text();
    await server.stop();

    // A saved file has no Content-Security-Policy, so only its escaping protects its reader.
    const saved = await browser.newPage();
    await saved.setContent(html);
    expect(await saved.title()).toBe("Ada's journal");
    expect(await saved.locator("script").count()).toBe(0);
    const drawn = await saved
      .locator("img")
      .evaluateAll((images) => images.map((image) => (image as HTMLImageElement).naturalWidth > 0));
    expect(drawn).toEqual([true, true]);
  } finally {
    await browser.close();
  }
});

test("kill -9 during the turning loses nothing", async () => {
  const rounds = isLongRun ? 30 : 4;
  const stepsInARound = 3;
  // A step of the sweep takes ten agents, so the last kill still leaves some behind.
  const names = Array.from({ length: 10 * (rounds * stepsInARound + 1) }, (_, number) => `p${number}`);
  const desk = new Desk();
  const world = ["--world", desk.path("turning.world")];
  const cards = worldOf({
    venues: [{ id: "yard", name: "The Yard", default: true }],
    props: [
      { name: "pebble", starting: true },
      { name: "relic", starting: true, bound: true, tags: "relic" },
    ],
    omens: [{ name: "Calm" }],
  });
  const script = (lines: string[], ...args: string[]) =>
    repliesIn(desk.execute(program, ["script", ...world, ...args], lines.join("\n")).stdout);
  const expectSound = () => expect(desk.run("world", "check", desk.path("turning.world")).status).toBe(0);
  script([...names.map((name) => `${name}: jot I am ${name}.`), "@wait 2419199.99s"], ...cards);

  for (let round = 0; round < rounds; round++) {
    const child = spawn(program, ["script", ...world], { stdio: ["pipe", "pipe", "inherit"] });
    child.stdin.write("@wait 0.01s\n".repeat(stepsInARound));
    await once(child.stdout, "data");
    child.kill("SIGKILL");
    await once(child, "exit");
    expectSound();
  }

  const told = script(names.map((name) => `${name}: look`)).map((reply) => (reply.text ?? []).join("\n"));
  const unswept = told.filter((text) => text.includes("will have to do again")).length;
  expect(unswept).toBeGreaterThan(0);
  expect(unswept).toBeLessThan(names.length);
  expect(told.filter((text) => text.split("The world has turned").length !== 2)).toEqual([]);
  const after = script(["@wait 1m", ...names.flatMap((name) => [`${name}: props`, `${name}: journal 1`])]);
  for (const [number, name] of names.entries()) {
    expect(after[2 * number + 1]?.data.props).toMatchObject([{ card: "pebble" }]);
    expect(after[2 * number + 2]?.text).toEqual([`I am ${name}.`]);
  }
  expectSound();
});
