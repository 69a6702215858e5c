import { expect, test } from "vitest";
import { type Player, screens } from "./support/player";
import { useTheatres, worldOf } from "./support/theatre";

const open = useTheatres();

const orchard = () =>
  worldOf({
    venues: [
      { id: "home", name: "Home", tags: ["home", "start"], doors: 1 },
      { id: "press", name: "<i>Press</i>", roomset: "orchard", when: "depth == 0" },
      { id: "branch", name: "Branch", roomset: "orchard", when: "depth == 1" },
    ],
    people: [{ name: "Quill", roles: [{ venue: "press", lines: "Mind the wasps." }] }],
  });

function place(player: Player, name: string) {
  return player.page.getByRole("dialog").getByRole("button", { name });
}

test("the world map turns when dragged, and goes where it is clicked", async () => {
  const player = await (await open(...orchard())).join("Wren");
  const { page } = player;
  for (const line of ["explore", "explore", "map"]) await player.enter(line);
  await place(player, "Branch: you are here, depth 2, 2 unknown doors").waitFor();
  expect(await player.seriousAxeFindings()).toEqual([]);

  const press = place(player, "<i>Press</i>");
  const lyingFlat = await press.boundingBox();
  await press.hover();
  await page.mouse.down();
  await page.mouse.move(300, 200, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => press.boundingBox()).not.toEqual(lyingFlat);
  await player.button("Lay flat").click();
  await expect.poll(() => press.boundingBox()).toEqual(lyingFlat);
  expect(player.view.place?.venue, "a drag is no click").toBe("branch");

  await player.turn(() => press.click());
  expect(player.view.place?.venue).toBe("press");
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("on a phone, a person is talked to by touch, and the map leads Home", async () => {
  const player = await (await open(...orchard())).join("Wren", screens.phone);
  await player.enter("explore");
  await player.label("name", "Quill").waitFor();
  await player.turn(() => player.clickCell(player.view.people?.quill ?? player.me));
  await player.story.getByText("Mind the wasps.").waitFor();
  await player.turn(() => player.button("World").tap());
  await player.turn(() => place(player, "Home").tap());
  expect(player.view.place?.venue).toBe("home");
});
