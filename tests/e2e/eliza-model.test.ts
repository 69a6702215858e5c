import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { Server } from "./support/server";
import { worldOf } from "./support/theatre";

// No model answers here: the endpoint is a script on loopback that speaks the same protocol.
type Answer = (response: ServerResponse) => void;

const says = (content: string): Answer => {
  return (response) => response.end(JSON.stringify({ choices: [{ message: { content } }] }));
};
const writes = (content: string, more = {}) =>
  says(`Here it is:\n\`\`\`json\n${JSON.stringify({ name: "The Audit", content, ...more })}\n\`\`\``);

async function serve(answers: Answer[], ...rules: string[]) {
  const calls: { url?: string; key?: string; body: string }[] = [];
  const endpoint = createServer(async (request, response) => {
    let body = "";
    for await (const part of request) body += part;
    calls.push({ url: request.url, key: request.headers.authorization, body });
    answers.shift()?.(response);
  });
  await new Promise<void>((listening) => endpoint.listen(0, "127.0.0.1", listening));
  const url = `http://127.0.0.1:${(endpoint.address() as AddressInfo).port}/v1/`;
  const server = await Server.startIn(
    { ELIZA_MODEL_URL: url, ELIZA_MODEL_KEY: "test-key" },
    ...worldOf({ venues: [{ name: "The Attic", default: true }] }),
    ...["--no-rate-limits", "--deck", "decks/eliza"],
    ...["eliza_requests=20", ...rules].flatMap((rule) => ["--rule", rule]),
  );
  onTestFinished(async () => {
    await server.dispose();
    endpoint.closeAllConnections();
    endpoint.close();
  });
  const token = await server.createAccount("Wren");
  const say = async (line: string) => (await server.command(token, line)).text.join("\n");

  /** Goes on playing until she has written, and gives the story's name. */
  const request = async () => {
    let told = await say("eliza a story about taxes");
    const listen = async () => (told += await say("look"));
    await expect.poll(listen).toContain("blots the page");
    return /"hear (.*?)"/.exec(told)?.[1];
  };
  return { server, calls, say, request };
}

test("a model's story is vetted, published and marked as Eliza's", async () => {
  const story = writes("A newt checks your sums.\n* [Confess] It nods.\n- -> END", { type: "immediate" });
  const { calls, say, request } = await serve([story], "eliza_model=scribe");
  expect(await request()).toBe("The Audit");
  expect(await say("hear The Audit")).toMatch(/Penned by Eliza.*A newt checks your sums/s);
  expect(calls).toMatchObject([{ url: "/v1/chat/completions", key: "Bearer test-key" }]);
  expect(JSON.parse(calls[0]?.body ?? "")).toMatchObject({
    model: "scribe",
    messages: [{ role: "system" }, { role: "user", content: expect.stringContaining("about taxes") }],
  });
  expect(calls[0]?.body).not.toContain("Wren");
});

test("she stitches when the model breaks a limit, rambles, fails or never answers", async () => {
  const faults: Answer[] = [
    writes("~ reward(1000)\nYou are rich."),
    writes('VAR state = "alive"\n~ state = "death"\nOh dear.'),
    writes("- (again) Round.\n+ [Again] -> again"),
    writes("-> nowhere"),
    says("As a language model, I would rather not."),
    (response) => response.writeHead(500).end(),
    () => {},
  ];
  const { server, calls, request } = await serve([...faults], "eliza_model=scribe", "eliza_patience=3s");
  for (const _ of faults) expect(await request()).toMatch(/^The \w+ and /);
  expect(calls).toHaveLength(faults.length);
  expect(server.stderr).toContain("answered 500");
  expect(server.stderr).not.toMatch(/test-key|taxes/);
});

test("no model is asked until a rule names one", async () => {
  const { calls, request } = await serve([]);
  expect(await request()).toMatch(/^The \w+ and /);
  expect(calls).toEqual([]);
});
