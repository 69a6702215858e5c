import type { Page } from "playwright-core";
import { expect } from "vitest";
import type { Player } from "./player";

/** Chosen controls that differ from the others only in hue, and bars with no reading in words. */
function toldByColourAlone(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const shapeOf = (control: Element) =>
      [undefined, "::before", "::after"]
        .map((part) => getComputedStyle(control, part))
        .flatMap((style) => [
          ...[style.fontWeight, style.textDecorationLine, style.content, style.transform, style.scale],
          style.boxShadow.replace(/rgba?\(.*?\)/g, ""),
          style.borderBottomColor.endsWith(", 0)") ? "" : style.borderBottomWidth,
        ])
        .join();
    // As WCAG reckons it, with 0.05 added so that a ratio of two is their contrast.
    const lightnessOf = (control: Element) => {
      const channels = getComputedStyle(control).color.match(/[\d.]+/g) ?? [];
      const linear = (at: number) => ((Number(channels[at]) / 255 + 0.055) / 1.055) ** 2.4;
      return 0.05 + 0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2);
    };
    const lookOf = (control: Element) => ({ shape: shapeOf(control), light: lightnessOf(control) });
    const looksAlikeUnchosen = (control: Element) => {
      const unchosen = control.cloneNode(true) as Element;
      for (const mark of ["aria-current", "data-state"]) unchosen.removeAttribute(mark);
      if (unchosen.hasAttribute("aria-pressed")) unchosen.setAttribute("aria-pressed", "false");
      control.after(unchosen);
      const [one, other] = [lookOf(control), lookOf(unchosen)];
      unchosen.remove();
      return one.shape === other.shape && Math.max(one.light / other.light, other.light / one.light) < 3;
    };
    const all = (selector: string) =>
      [...document.querySelectorAll<HTMLElement>(selector)].filter((it) =>
        it.checkVisibility({ visibilityProperty: true }),
      );
    return [
      ...all("[aria-pressed=true], [aria-current]:not([aria-current=false])").filter(looksAlikeUnchosen),
      // biome-ignore lint/performance/useDomNodeTextContent: only text that is shown counts
      ...all(":has(> .bar)").filter((holder) => !/\d/.test(holder.innerText + holder.ariaLabel)),
    ].map(({ outerHTML }) => outerHTML.slice(0, 200));
  });
}

/** Checks the present view of a player who has asked for reduced motion, and takes a screenshot. */
export async function expectAccessible(player: Player, name: string): Promise<void> {
  const { page } = player;
  await player.screenshot(name);
  const layout = await page.evaluate(() => ({
    width: document.documentElement.scrollWidth,
    animations: document.getAnimations().length,
  }));
  expect
    .soft({ ...layout, axe: await player.seriousAxeFindings(), colour: await toldByColourAlone(page) }, name)
    .toEqual({ width: page.viewportSize()?.width, animations: 0, axe: [], colour: [] });
}
