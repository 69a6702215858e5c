import { expect, test } from "vitest";
import type { ServerMessage } from "../../web/src/api/protocol";
import { ChunkStore } from "../../web/src/diorama/chunks";
import { blockAt } from "../../web/src/diorama/volume";
import type { Player } from "./support/player";
import type { Server } from "./support/server";
import { useTheatres } from "./support/theatre";

const open = useTheatres();

/** Without a graphics card, every pixel costs. */
const smallScreen = { viewport: { width: 920, height: 600 } };

/** Gives a way to send commands as the player, off the page. */
async function sendOutdoors(server: Server, host: string, player: Player) {
  const token = await player.page.evaluate<string>("localStorage.getItem('labyrinth.token')");
  await server.command(host, `teleport ${player.me.name} the-wilds`);
  return async (...lines: string[]) => {
    for (const line of lines) expect((await server.command(token, line)).error, line).toBeUndefined();
  };
}

/** Overhears the voxels that a page is sent, and gives the blocks in a box around the player. */
function overhearVoxels(player: Player) {
  const store = new ChunkStore();
  let applied = Promise.resolve();
  player.page.on("websocket", (socket) => {
    socket.on("framereceived", ({ payload }) => {
      const message: ServerMessage = JSON.parse(payload.toString());
      if (message.type === "voxels") applied = applied.then(() => store.apply(message));
    });
  });
  return async (name: string) => {
    await applied;
    const volume = store.assemble();
    const { x, y, z = 0 } = player.me;
    const origin = player.view.place?.origin ?? { x: 0, y: 0 };
    const found: string[] = [];
    for (let at = 0; volume && at < 25 ** 3; at++) {
      const [east, up, south] = [(at % 25) - 12, (Math.floor(at / 25) % 25) - 12, Math.floor(at / 625) - 12];
      const block = blockAt(volume, origin.x + x + east, z + up, origin.y + y + south);
      if (block?.name === name) found.push(`${east} ${south} ${up}`);
    }
    return found;
  };
}

function drawn(player: Player): Promise<void> {
  return player.page.locator("canvas[aria-busy=false]").waitFor();
}

async function picture(player: Player): Promise<string> {
  await drawn(player);
  return (await player.page.locator("canvas").screenshot()).toString("base64");
}

/** Clicks this far from the middle of the view, where the player stands. */
async function clickNear(player: Player, right: number, down: number): Promise<void> {
  await drawn(player);
  const box = await player.page.locator("canvas").boundingBox();
  if (!box) throw new Error("There is no view to click.");
  await player.page.mouse.click(box.x + box.width / 2 + right, box.y + box.height / 2 + down);
}

test("one player builds a hut in a grove while another watches, and it outlasts a restart", async () => {
  const { server, join } = await open("--rule", "bots=0");
  const host = await server.createAccount("Host", { claim: await server.claimCode() });
  const [wren, moss] = [await join("Wren", smallScreen), await join("Moss", smallScreen)];
  const [asWren, asMoss] = [await sendOutdoors(server, host, wren), await sendOutdoors(server, host, moss)];
  await asWren("gather wood", "gather wood", "trek unclaimed", "claim");
  await server.command(host, "grant Wren village-pickaxe");
  await asWren("grove invite Moss");
  await asMoss("trek Wren");
  await asWren("grove bar Moss");
  const mossSees = overhearVoxels(moss);
  await moss.page.reload();
  for (const player of [wren, moss]) {
    await player.button("3D").waitFor();
    await player.page.keyboard.press("v");
    await drawn(player);
  }
  const before = await picture(moss);
  expect(await mossSees("shingles")).toEqual([]);

  await wren.button("Build").click();
  await wren.button("Box").click();
  await wren.page.getByLabel("Block").selectOption("oak-planks");
  await wren.page.getByLabel("Height").selectOption("2");
  await clickNear(wren, 30, 60);
  await wren.turn(() => clickNear(wren, 70, 60));
  await expect.poll(async () => (await mossSees("oak planks")).length).toBeGreaterThan(2);
  await wren.turn(() => wren.button("Undo").first().click());
  await expect.poll(() => mossSees("oak planks")).toEqual([]);

  await wren.button("Stamp").click();
  await wren.page.getByLabel("Build", { exact: true }).selectOption("hut");
  await wren.turn(() => clickNear(wren, 0, 70));
  expect(await wren.answers.last().textContent()).toContain("Up it goes");
  await expect.poll(async () => (await mossSees("shingles")).length).toBeGreaterThan(20);
  const roof = await mossSees("shingles");
  await expect.poll(() => picture(moss)).not.toBe(before);
  await moss.screenshot("diorama-hut");
  expect(await wren.seriousAxeFindings()).toEqual([]);

  await moss.button("Build").click();
  await moss.turn(() => clickNear(moss, 0, 70));
  expect(await moss.answers.last().textContent()).toContain("Wren's grove");

  await wren.page.close();
  await moss.page.goto("about:blank");
  await server.restart();
  const mossSeesAgain = overhearVoxels(moss);
  await moss.page.goto(server.url);
  await drawn(moss);
  expect(await mossSeesAgain("shingles")).toEqual(roof);
});

test("the arrows follow the camera as it turns", async () => {
  const { server, join } = await open("--rule", "bots=0");
  const host = await server.createAccount("Host", { claim: await server.claimCode() });
  const wren = await join("Wren", smallScreen);
  await wren.button("3D").click();
  await drawn(wren);
  await sendOutdoors(server, host, wren);
  await expect.poll(() => wren.view.place?.id).toBe("wilds");
  // The view is overheard before the page has shown it.
  await wren.button("Build").waitFor();
  const west = () => (wren.view.place?.origin?.x ?? 0) + wren.me.x;
  const start = west();
  await wren.page.keyboard.press("q");
  await wren.page.keyboard.press("ArrowUp");
  await expect.poll(west).toBe(start - 1);
});

test("without WebGL the page says so, and builds from above", async () => {
  const { server, join } = await open("--rule", "bots=0");
  const host = await server.createAccount("Host", { claim: await server.claimCode() });
  const wren = await join("Wren", smallScreen);
  await sendOutdoors(server, host, wren);
  await wren.page.evaluate(`{
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.startsWith("webgl") ? null : getContext.call(this, kind, options);
    };
  }`);
  await Promise.all([wren.page.getByText("This browser has no WebGL").waitFor(), wren.button("3D").click()]);
  expect(await wren.page.locator("canvas").getAttribute("aria-label")).toContain("seen from above");

  await wren.button("Build").click();
  await wren.turn(() => wren.clickCell({ x: wren.me.x + 1, y: wren.me.y + 1 }));
  expect(await wren.answers.last().textContent()).toContain("Out comes the");
});
