import { expect, test } from "vitest";
import { useTheatres } from "./support/theatre";

const open = useTheatres();

test("a guest is remembered, sets a password, and signs in elsewhere", async () => {
  const theatre = await open();
  const home = await theatre.join("Wren");
  await home.page.reload();
  await home.entries.first().waitFor();
  await home.button("Account").click();
  await home.page.getByLabel("New password").fill("a bent spoon");
  await home.button("Set password").click();
  await home.story.getByText("Your password is set.").waitFor();

  const away = await theatre.visit();
  await away.page.getByLabel("What shall we call you?").fill("Wren");
  await away.button("Begin the tale").click();
  await expect.poll(() => away.page.getByRole("alert").textContent()).toMatch(/Wren|name/);
  await away.button("I have a password").click();
  await away.page.getByLabel("Password").fill("a straight fork");
  await away.button("Sign in").click();
  await expect.poll(() => away.page.getByRole("alert").textContent()).toMatch(/password/);
  await away.page.getByLabel("Password").fill("a bent spoon");
  await away.button("Sign in").click();
  await away.entries.first().waitFor();
  expect(away.view.sheet?.ghost).toBe(home.view.sheet?.ghost);

  await away.button("Account").click();
  await away.button("Sign out").click();
  await away.page.reload();
  await away.button("Begin the tale").waitFor();
});

test.each(["a new account", "the account in play"])(
  "the host's link makes %s a moderator",
  async (account) => {
    const theatre = await open("--moderator", "Eliza's Friend");
    const link =
      /http:\S+#claim=\S+/.exec((await theatre.server.claimCode()) && theatre.server.stdout)?.[0] ?? "";
    const host = account === "a new account" ? await theatre.visit() : await theatre.join("Wren");
    await host.page.goto(link);
    await host.page.getByText("makes you the moderator").waitFor();
    expect(await host.page.getByLabel("What shall we call you?").inputValue()).toBe("Eliza's Friend");
    await host.page
      .getByRole("button", { name: account === "a new account" ? "Begin" : "already play" })
      .click();
    await host.entries.first().waitFor();
    expect(host.page.url()).not.toContain("claim");

    await theatre.server.createAccount("Odile");
    await host.enter(`teleport Odile ${host.view.place?.venue}`);
    expect(await host.story.locator(".refusal").allTextContents()).toEqual([]);
  },
);

test.each(["typed", "in the address"])("a link code that is %s opens the same account", async (how) => {
  const theatre = await open();
  const token = await theatre.server.createAccount("Wren");
  const code: string = (await theatre.server.command(token, "link")).data.link_code;
  const player = await theatre.visit({}, theatre.server.url + (how === "typed" ? "" : `/#code=${code}`));
  if (how === "typed") {
    await player.button("I have a code").click();
    await player.page.getByLabel("The code").fill("AAAA-AAAA-AAAA");
    await player.button("Take up the tale").click();
    await expect.poll(() => player.page.getByRole("alert").textContent()).toMatch(/wrong, used/);
    await player.screenshot("link-code");
    await player.page.getByLabel("The code").fill(code.toLowerCase());
  }
  await player.button("Take up the tale").click();
  await player.entries.first().waitFor();
  expect(player.view.sheet?.name).toBe("Wren");
  expect(player.page.url()).not.toContain("code");
});

test("a token that the world does not know leads back to the title, with the reason", async () => {
  const player = await (await open()).visit();
  await player.page.evaluate(() => localStorage.setItem("labyrinth.token", "from-another-world"));
  await player.page.reload();
  await expect.poll(() => player.page.getByRole("alert").textContent()).toContain("does not know you");
});
