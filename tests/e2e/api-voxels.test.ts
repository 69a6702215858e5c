import { expect, onTestFinished, test } from "vitest";
import type { VoxelUpdate } from "../../web/src/api/protocol";
import { ChunkStore } from "../../web/src/diorama/chunks";
import { columnsOf, meshColumn } from "../../web/src/diorama/mesher";
import { blockAt, isFull, isLiquid, type Volume } from "../../web/src/diorama/volume";
import { isLongRun } from "./support/long-run";
import { Server } from "./support/server";
import { Stream } from "./support/stream";

const windows = isLongRun ? 60 : 4;

/** A player at the trailhead, and a way to get the window as the page would have it. */
async function setOut() {
  const server = await Server.start("--rule", "bots=0", "--rule", "pace=0");
  onTestFinished(() => server.dispose());
  const stream = await Stream.open(
    server,
    await server.createAccount("Wren", { claim: await server.claimCode() }),
  );
  await stream.command("teleport Wren the-wilds");
  stream.send({ type: "voxels", on: true });
  await stream.first("voxels");
  const store = new ChunkStore();
  let applied = 0;
  const seen = async (): Promise<Volume> => {
    await stream.command("me");
    while (applied < stream.all("voxels").length)
      await store.apply(stream.all("voxels")[applied++] as VoxelUpdate);
    return store.assemble() as Volume;
  };
  return { stream, seen };
}

/** The window's underside and cut sides are no terrain, and merge so well that they would flatter the count. */
function facesOnBounds({ cells, size, blocks }: Volume): number {
  let faces = 0;
  cells.forEach((index, at) => {
    if (!isFull(blocks[index]) && !isLiquid(blocks[index])) return;
    const [x, y, z] = [at % size[0], Math.floor(at / size[0]) % size[1], Math.floor(at / size[0] / size[1])];
    faces += [x === 1, x === size[0] - 2, y === 1, z === 1, z === size[2] - 2].filter(Boolean).length;
  });
  return faces;
}

test("an edit sends only the change", async () => {
  const { stream, seen } = await setOut();
  const { x = 0, y = 0, z = 0 } = stream.view.agents?.[stream.welcome.agent] ?? {};
  const origin = stream.view.place?.origin ?? { x: 0, y: 0 };
  const dug = async () => blockAt(await seen(), origin.x + x + 1, z - 1, origin.y + y + 1);
  expect((await dug())?.solid).toBe(true);
  const sentBefore = stream.all("voxels").length;
  await stream.command("dig 1 1 -1");
  expect(await dug()).toBeUndefined();
  const chunks = stream
    .all("voxels")
    .slice(sentBefore)
    .flatMap((update) => Object.values(update.chunks));
  expect(chunks.filter((chunk) => !chunk?.changes)).toEqual([]);
  // The voxel itself, and any of its five neighbours that it had hidden.
  expect(chunks.flatMap((chunk) => chunk?.changes).length).toBeLessThanOrEqual(6);
});

test("meshing typical terrain makes at most a third of the triangles of a quad for each visible face", async () => {
  const { stream, seen } = await setOut();
  const rows: { place?: string; plain: number; merged: number; share: number; details: number }[] = [];
  while (rows.length < windows) {
    const volume = await seen();
    const meshes = columnsOf(volume).map((column) => meshColumn(volume, column));
    const sum = (count: (mesh: (typeof meshes)[number]) => number) =>
      meshes.reduce((all, mesh) => all + count(mesh), 0);
    const plain = 2 * (sum(({ faces }) => faces) - facesOnBounds(volume));
    const merged = sum(({ land, water }) => (land.indices.length + water.indices.length) / 3);
    rows.push({
      place: stream.view.place?.name,
      plain,
      merged,
      share: merged / plain,
      details: sum(({ details }) => details.indices.length / 3),
    });
    expect((await stream.command("explore")).ok).toBe(true);
  }
  rows.sort((a, b) => a.share - b.share);
  if (isLongRun) {
    const column = (name: "plain" | "merged" | "details") => rows.map((row) => row[name]);
    const total = (counts: number[]) => counts.reduce((all, count) => all + count, 0);
    const details = column("details").sort((a, b) => a - b);
    console.table(rows);
    console.table({
      "median share": rows[windows / 2]?.share,
      "share of all windows together": total(column("merged")) / total(column("plain")),
      "fewest details": details[0],
      "median details": details[windows / 2],
      "most details": details.at(-1),
    });
  }
  // Steep country has few faces to merge, so it is the median window that is held to it.
  expect(rows[windows / 2]?.share).toBeLessThanOrEqual(1 / 3);
});
