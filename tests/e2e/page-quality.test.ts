import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { screens } from "./support/player";
import { useTheatres, worldOf } from "./support/theatre";

const open = useTheatres();
const markup = `<img src=x onerror="document.title='owned'"><script>document.title='owned'</script><b>bold</b>`;

test("what players and authors write stays text", async () => {
  const theatre = await open(
    ...worldOf({
      venues: [{ id: "inn", name: "<i>Inn</i>", description: markup, default: true }],
      props: [{ id: "sign", name: "<u>Sign</u>", description: markup, venue: "inn" }],
    }),
  );
  const reader = await theatre.join("Wren");
  const writer = await theatre.join("Odile");
  await reader.enter("browse");
  await reader.page.getByRole("region", { name: "Satchel" }).getByText(markup).waitFor();
  await writer.enter(markup, "Say");
  await writer.enter("javascript:alert(1) or https://example.org/tale?", "Say");

  await reader.story.getByRole("link").waitFor();
  expect(await reader.story.locator(".speech").allTextContents()).toContain(`Odile: ${markup}`);
  expect(await reader.page.locator("#app :is(img, script, i, u):not(.portrait > img)").count()).toBe(0);
  expect(await reader.page.title()).toBe("<i>Inn</i> · Labyrinth");
  expect(await reader.story.getByRole("link").allTextContents()).toEqual(["example.org/tale"]);
  expect(await reader.story.getByRole("link").getAttribute("href")).toBe("https://example.org/tale");
});

test("a venue's picture is shown only if it loads", async () => {
  const image = "https://pictures.example/inn.svg";
  const theatre = await open(...worldOf({ venues: [{ name: "Inn", default: true, image }] }));
  const player = await theatre.visit();
  let exists = false;
  const body = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"/>';
  await player.page.route(image, (route) =>
    exists ? route.fulfill({ contentType: "image/svg+xml", body }) : route.abort(),
  );
  await player.page.getByRole("textbox").fill("Wren");
  await Promise.all([player.page.waitForEvent("requestfailed"), player.button("Begin the tale").click()]);
  expect(await player.story.locator("img").isVisible()).toBe(false);
  exists = true;
  await player.page.reload();
  await player.story.getByRole("img").waitFor();
});

test("the keyboard alone plays the game", async () => {
  const theatre = await open(
    ...worldOf({
      venues: [{ id: "inn", name: "Inn", default: true }],
      props: [{ name: "Bent Spoon", venue: "inn" }],
    }),
  );
  const player = await theatre.visit();
  const { keyboard } = player.page;
  const line = player.page.getByRole("textbox");
  const enter = () => player.turn(() => keyboard.press("Enter"));
  await player.page.locator("input:focus").waitFor();
  await keyboard.type("Wren");
  await enter();

  const { key, x, y } = player.freeNeighbour();
  await keyboard.press(key);
  await expect.poll(() => player.me).toMatchObject({ x, y });
  expect(await player.entries.count()).toBe(1);

  await keyboard.type("/bro");
  await keyboard.press("Tab");
  await enter();
  await keyboard.type("drop spo");
  await keyboard.press("Tab");
  expect(await line.inputValue()).toBe("drop Bent Spoon");
  await enter();
  await keyboard.press("ArrowUp");
  await keyboard.press("ArrowUp");
  expect(await line.inputValue()).toBe("browse");

  await keyboard.press("ControlOrMeta+a");
  await keyboard.insertText(
    `ink Pick a number.\n${[1, 2, 3, 4, 5, 6, 7, 8].map((n) => `* [Number ${n}] You pick ${n}. -> END`).join("\n")}`,
  );
  await enter();
  await keyboard.press("Escape");
  expect(await player.actions.count()).toBe(6);
  await keyboard.press("6");
  await player.button("Number 8").waitFor();
  await keyboard.press("8");
  await player.story.getByText("You pick 8.").waitFor();

  await keyboard.type("tHello");
  await Promise.all([player.label("speech", "Hello").waitFor(), enter()]);

  const focused = () => player.page.locator(":focus").textContent();
  for (let tabs = 0; tabs < 5 && !(await focused())?.startsWith("In sight"); tabs++)
    await keyboard.press("Tab");
  await keyboard.press("Enter");
  await keyboard.press("Tab");
  expect(await focused()).toBe("Take Bent Spoon");
  await enter();
  await player.button("Bent Spoon").waitFor();

  await keyboard.press("?");
  await player.page.getByRole("dialog", { name: "How to play" }).waitFor();
  await keyboard.press("Escape");
  await player.page.getByRole("dialog").waitFor({ state: "detached" });
});

test.each([
  ["reduce", false],
  ["no-preference", true],
] as const)("with a motion preference of %s, whether the map stirs is %s", async (reducedMotion, stirs) => {
  const { page } = await (await open()).join("Wren", { ...screens.phone, reducedMotion });
  const changes = () =>
    page.locator("canvas").evaluate(async (canvas: HTMLCanvasElement) => {
      const before = canvas.toDataURL();
      for (let frames = 0; frames < 20; frames++) await new Promise(requestAnimationFrame);
      return before !== canvas.toDataURL();
    });
  // Icons arrive for a moment after the place does.
  await expect.poll(changes).toBe(stirs);
});

test("the page, with all its fonts, is under 200 KB gzipped and asks nothing of other hosts", async () => {
  const theatre = await open();
  const { page } = await theatre.visit();
  const addresses = await page.evaluate(async () => {
    await Promise.all([...document.fonts].map((font) => font.load()));
    return [location.href, ...performance.getEntriesByType("resource").map(({ name }) => name)];
  });
  expect(addresses.filter((address) => !address.startsWith(theatre.server.url))).toEqual([]);
  expect(addresses.filter((address) => address.endsWith(".woff2"))).toHaveLength(4);
  const sizes = addresses.map(async (address) => gzipSync(await (await fetch(address)).arrayBuffer()).length);
  expect((await Promise.all(sizes)).reduce((sum, size) => sum + size)).toBeLessThan(200_000);
});
