import type { Locator } from "playwright-core";
import { expect } from "vitest";
import type { Point } from "../../../web/src/api/protocol";
import type { Player } from "./player";

/** A player in the page's workshop. */
export class Writer {
  readonly dialog: Locator;

  constructor(
    private readonly player: Player,
    private readonly screenshotPrefix = "",
  ) {
    this.dialog = player.page.getByRole("dialog", { name: "The workshop" });
  }

  static async sitDown(player: Player): Promise<Writer> {
    await player.button("Write").press("Enter");
    const writer = new Writer(player);
    await writer.dialog.locator(".page").waitFor();
    return writer;
  }

  get script(): Locator {
    return this.dialog.getByRole("textbox", { name: "The story" });
  }

  get stage(): Locator {
    return this.dialog.getByRole("region", { name: "Play-through" });
  }

  get answer(): Locator {
    return this.dialog.getByRole("region", { name: "The answer" });
  }

  get surface(): Locator {
    return this.dialog.getByRole("application");
  }

  button(name: string): Locator {
    return this.dialog.getByRole("button", { name, exact: true });
  }

  field(label: string): Locator {
    return this.dialog.getByLabel(label, { exact: true }).first();
  }

  example(name: string): Locator {
    return this.dialog.locator(".hand button", { hasText: name });
  }

  async told(words: string): Promise<void> {
    await this.dialog.getByRole("status").getByText(words).waitFor();
  }

  async publish(): Promise<void> {
    await this.button("Publish").click();
    await this.told("is in the world");
  }

  async paint({ x, y }: Point, grid: { width: number; height: number }): Promise<void> {
    const { width = 0, height = 0 } = (await this.surface.boundingBox()) ?? {};
    await this.surface.click({
      position: { x: ((x + 0.5) * width) / grid.width, y: ((y + 0.5) * height) / grid.height },
    });
  }

  /** Takes a screenshot, and checks that the page fits its width and that axe-core finds nothing serious. */
  async inspect(name: string): Promise<void> {
    await this.dialog.locator(".page").waitFor();
    await this.player.screenshot(`workshop-${this.screenshotPrefix}${name}`);
    const overflowing = await this.dialog
      .locator(".page, .leaf, .proof, header")
      .evaluateAll((all) =>
        all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.className),
      );
    expect.soft(overflowing, name).toEqual([]);
    expect.soft(await this.player.seriousAxeFindings(), name).toEqual([]);
  }
}
