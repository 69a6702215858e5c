import { expect, onTestFinished, test } from "vitest";
import { hasSpecification } from "./discord/specification";
import { Table } from "./discord/table";
import { textOf } from "./discord/user";
import { canRunKubo, Kubo } from "./support/kubo";
import { greyPng } from "./support/png";
import { type Reply, Server } from "./support/server";
import { worldOf } from "./support/theatre";

const attic = () => worldOf({ venues: [{ name: "The Attic", default: true }] });
const bytesOf = async (response: Response) => Buffer.from(await response.arrayBuffer());

async function serve(environment: Record<string, string> = {}) {
  const server = await Server.startIn(environment, "--no-rate-limits", ...attic());
  onTestFinished(() => server.dispose());
  const token = await server.createAccount("Wren");
  const upload = async (name: string, png: Buffer) => {
    const image = `data:image/png;base64,${png.toString("base64")}`;
    const response = await server.post("/api/v1/assets", { kind: "background", name, image }, token);
    return { status: response.status, ...((await response.json()) as Reply) };
  };
  return { server, token, upload };
}

test("an upload is encoded afresh, and served by its address until it is discarded", async () => {
  const { server, token, upload } = await serve();
  const { status, data } = await upload("Fog", greyPng(200));
  expect(status).toBe(201);
  await server.restart();
  const served = await fetch(server.url + data.asset.url);
  expect(served.headers.get("content-type")).toBe("image/png");
  const png = (await bytesOf(served)).toString("latin1");
  expect(png).toContain("IDAT");
  expect(png).not.toContain("taken at home");

  const absurd = await upload("Vast", greyPng(0, 1_000_000));
  expect([absurd.status, absurd.error?.code]).toEqual([422, "image_too_large"]);
  expect((await server.post("/api/v1/assets", {})).status).toBe(401);
  expect((await fetch(`${server.url}/api/v1/assets/%ff`)).status).toBe(404);
  await server.command(token, "discard Fog");
  expect((await fetch(server.url + data.asset.url)).status).toBe(404);
});

test.skipIf(!hasSpecification)("a Discord attachment becomes an asset", async () => {
  const table = await Table.open(...attic());
  const wren = table.user("Wren");
  const send = (file: Buffer) => wren.slash("gallery upload", { kind: "person", name: "Fog", file });
  const message = await send(greyPng(200));
  expect(textOf(message)).toContain("finds a nail");
  expect(message.uploads[0]?.bytes.subarray(1, 4).toString()).toBe("PNG");
  expect(textOf(await send(greyPng(0, 1_000_000)))).toContain("1000000 by 1000000");
});

test("kubo holds each asset under the same address, and catches up after an outage", async ({ skip }) => {
  if (!canRunKubo) console.warn("Skipping the IPFS test, as neither kubo nor micromamba is installed.");
  skip(!canRunKubo);
  const kubo = await Kubo.start();
  const { server, token, upload } = await serve({ IPFS_API_URL: kubo.url });
  const first = (await upload("Fog", greyPng(200))).data.asset;
  const linkTo = async (name: string) => (await server.command(token, `asset ${name}`)).data.asset.ipfs;
  await expect.poll(() => linkTo("Fog")).toBe(`ipfs://${first.id}`);
  expect(await kubo.pins()).toContain(first.id);
  expect(await bytesOf(await kubo.call(`cat?arg=${first.id}`))).toEqual(
    await bytesOf(await fetch(server.url + first.url)),
  );

  await kubo.stop();
  await server.command(token, "discard Fog");
  const second = (await upload("Soot", greyPng(20))).data.asset;
  await expect.poll(() => server.stderr).toContain("IPFS_API_URL");
  expect((await fetch(server.url + second.url)).status).toBe(200);
  await kubo.resume();
  await expect.poll(() => linkTo("Soot")).toBeDefined();
  await expect.poll(() => kubo.pins()).not.toContain(first.id);

  await server.command(token, "forget confirm");
  await expect.poll(() => kubo.pins()).not.toContain(second.id);
});
