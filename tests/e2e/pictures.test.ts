import { expect, onTestFinished, test } from "vitest";
import { screens } from "./support/player";
import { Server } from "./support/server";
import { useTheatres, worldOf } from "./support/theatre";

const open = useTheatres();

const dressingRoom = (icon: string) => ({
  venues: [{ name: "The Dressing Room", default: true }],
  props: [{ name: "hat", slot: "head", icon, glyph: "H", color: "#e07868", starting: true }],
});

async function serve(icon = "brodie-helmet") {
  const server = await Server.startWithLimits(...worldOf(dressingRoom(icon)));
  onTestFinished(() => server.dispose());
  const token = await server.createAccount("Wren");
  return { server, token, ask: (body: unknown) => server.post("/api/v1/pictures", body, token) };
}

test("each picture that a reply names is served as a PNG", async () => {
  const { server, token, ask } = await serve();
  for (const line of ["look", "me", "map", "picture"]) {
    const response = await ask(await server.command(token, line));
    expect(response.headers.get("content-type"), line).toBe("image/png");
    expect(Buffer.from(await response.arrayBuffer()).toString("latin1", 1, 4)).toBe("PNG");
  }
});

test("a card's icon is drawn if the page ships it, and otherwise its glyph", async () => {
  const portraitWith = async (icon: string) => {
    const { ask } = await serve(icon);
    return Buffer.from(await (await ask({ picture: "portrait/Wren" })).arrayBuffer());
  };
  const lettered = await portraitWith("no-such-icon");
  expect(lettered.equals(await portraitWith("nor-this-one"))).toBe(true);
  expect(lettered.equals(await portraitWith("brodie-helmet"))).toBe(false);
});

test("the route refuses strangers, nonsense and floods", async () => {
  const { server, ask } = await serve();
  expect((await server.post("/api/v1/pictures", { picture: "view" })).status).toBe(401);
  expect((await ask({ picture: 3 })).status).toBe(400);
  for (const picture of ["teapot", "portrait/nobody", "chart"]) {
    const response = await ask({ picture, data: 7 });
    expect(response.status).toBe(404);
    expect(await response.json()).toMatchObject({ error: { code: "no_picture" } });
  }
  const flood = await Promise.all(Array.from({ length: 100 }, () => ask({ picture: "view" })));
  expect(new Set(flood.map(({ status }) => status))).toEqual(new Set([200, 429]));
});

test.each(["desktop", "phone"] as const)("the page shows pictures on a %s", async (screen) => {
  const theatre = await open(...worldOf(dressingRoom("brodie-helmet")));
  const wren = await theatre.join("Wren", screens[screen]);
  const onSheet = () => wren.page.locator(".portrait img").getAttribute("src");
  const hatted = await onSheet();
  await wren.enter("me");
  expect(await wren.story.getByAltText("A portrait").getAttribute("src")).toBe(hatted);
  await wren.screenshot(`portrait-${screen}`);

  await wren.enter("remove hat");
  await expect.poll(onSheet).not.toBe(hatted);

  await wren.enter("picture");
  const diorama = wren.story.getByAltText("A little model");
  const inView = async () => {
    const [picture, story] = await Promise.all([diorama.boundingBox(), wren.story.boundingBox()]);
    return picture && story && picture.y + picture.height / 2 < story.y + story.height;
  };
  await expect.poll(inView).toBe(true);
  await wren.screenshot(`diorama-${screen}`);
  const [download] = await Promise.all([wren.page.waitForEvent("download"), diorama.click()]);
  expect(download.suggestedFilename()).toBe("labyrinth-diorama.png");
});
