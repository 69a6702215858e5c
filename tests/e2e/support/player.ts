import { createRequire } from "node:module";
import type { AxeResults } from "axe-core";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { mergePatch } from "../../../web/src/api/merge-patch";
import type { Agent, Point, ServerMessage, View } from "../../../web/src/api/protocol";
import { centreOn, frame, toScreen } from "../../../web/src/map/camera";
import { patienceMs } from "./patience";

export const screens = {
  desktop: { viewport: { width: 1440, height: 860 } },
  phone: { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
} satisfies Record<string, BrowserContextOptions>;

const mostTabs = 150;

/** Someone at the page, in a browser profile of their own. */
export class Player {
  /** Uncaught errors and breaches of the content security policy. */
  readonly faults: string[] = [];
  /** The view, overheard on the page's socket, which tells a test where on the canvas to click. */
  view: View = {};
  private id = "";
  private onReply?: () => void;

  private constructor(readonly page: Page) {
    page.setDefaultTimeout(patienceMs);
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.faults.push(message.text());
    });
    page.on("websocket", (socket) => {
      socket.on("framereceived", ({ payload }) => this.overhear(JSON.parse(payload.toString())));
    });
  }

  /** Motion is off unless asked for, as without a graphics card it would slow every test. */
  static async visit(browser: Browser, url: string, options: BrowserContextOptions = screens.desktop) {
    const player = new Player(await browser.newPage({ reducedMotion: "reduce", ...options }));
    await player.page.goto(url);
    return player;
  }

  static async join(browser: Browser, url: string, name: string, options?: BrowserContextOptions) {
    const player = await Player.visit(browser, url, options);
    await player.page.getByLabel("What shall we call you?").fill(name);
    await player.button("Begin the tale").click();
    await player.entries.first().waitFor();
    return player;
  }

  get story(): Locator {
    return this.page.getByRole("log");
  }

  get entries(): Locator {
    return this.story.locator(".entry");
  }

  /** Without what others say and do, which may come at any moment. */
  get answers(): Locator {
    return this.story.locator(".entry:not(.notice, .speech)");
  }

  get actions(): Locator {
    return this.page.getByRole("list", { name: "What next" }).getByRole("button");
  }

  get me(): Agent {
    const agent = this.view.agents?.[this.id];
    if (!agent) throw new Error("The player is not on their own map.");
    return agent;
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** A name tag or a speech bubble on the map. */
  label(kind: "name" | "speech", text: string): Locator {
    return this.page.locator(`.label-${kind}`, { hasText: text });
  }

  /** Does something, and waits for the story to answer. */
  async turn(act: () => Promise<unknown>): Promise<void> {
    const before = await this.answers.count();
    await act();
    await this.answers.nth(before).waitFor();
  }

  /** Presses a key, and waits until the page has had the reply, which may add nothing to the story. */
  async answerTo(key: string): Promise<void> {
    const replied = new Promise<void>((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`${key} brought no reply`)), patienceMs);
      this.onReply = () => {
        clearTimeout(timer);
        resolve();
      };
    });
    // A frame is overheard before the page has read it, so the page is asked as well.
    const inPage = await this.page.evaluateHandle(() => {
      const { send } = WebSocket.prototype;
      const read = new Promise((resolve) => {
        WebSocket.prototype.send = function (data) {
          WebSocket.prototype.send = send;
          const done = new AbortController();
          const hear = (event: MessageEvent) => {
            if (JSON.parse(event.data).type !== "reply") return;
            done.abort();
            setTimeout(resolve);
          };
          this.addEventListener("message", hear, { signal: done.signal });
          send.call(this, data);
        };
      });
      return { read };
    });
    await Promise.all([replied, this.page.keyboard.press(key)]);
    await inPage.evaluate(({ read }) => read);
  }

  async enter(line: string, mode: "Do" | "Say" = "Do"): Promise<void> {
    await this.button(mode).click();
    await this.page.keyboard.insertText(line);
    await this.turn(() => this.page.keyboard.press("Enter"));
  }

  /** Says something, and looks for its bubble from the start, as a bubble does not last. */
  async say(words: string, hearer: Player = this): Promise<void> {
    await Promise.all([hearer.label("speech", words).waitFor(), this.enter(words, "Say")]);
  }

  /** Presses the button for the choice with this number, from 1. */
  async choose(number: number): Promise<void> {
    if (number >= 6 && (await this.button("More…").isVisible())) await this.button("More…").click();
    await this.turn(() => this.actions.nth(number - 1).click());
  }

  /** Fails unless Tab alone, one way or the other, reaches it. */
  async tabTo(target: Locator): Promise<void> {
    const element = await target.elementHandle();
    for (let tabs = 0; tabs < mostTabs; tabs++) {
      const place = await element?.evaluate((it) => document.activeElement?.compareDocumentPosition(it));
      if (place === 0) return;
      const isEarlier = ((place ?? 0) & 2) !== 0;
      await this.page.keyboard.press(isEarlier ? "Shift+Tab" : "Tab");
    }
    throw new Error(`Tab never reached ${target}.`);
  }

  async press(button: Locator): Promise<void> {
    await this.tabTo(button);
    await this.page.keyboard.press("Enter");
  }

  async clickCell({ x, y }: Point, button: "left" | "right" = "left"): Promise<void> {
    const canvas = this.page.locator("canvas");
    const size = await canvas.boundingBox();
    if (!size || !this.view.place) throw new Error("There is no map to click.");
    const camera = this.view.climb ? centreOn(this.me, size) : frame(this.view.place, size, this.me);
    await canvas.click({ button, position: toScreen(camera, { x: x + 0.5, y: y + 0.5 }) });
  }

  /** A cell beside the player that is level, open and empty. */
  freeNeighbour(): Point & { key: string } {
    const { terrain, doors = {}, props = {}, agents = {} } = this.view;
    const tile = ({ x, y }: Point) => terrain?.legend?.[terrain.rows?.[y]?.[x] ?? ""];
    const taken = [doors, props, agents].flatMap((things): Point[] => Object.values(things));
    const { x, y } = this.me;
    const found = [
      { x: x + 1, y, key: "ArrowRight" },
      { x: x - 1, y, key: "ArrowLeft" },
      { x, y: y - 1, key: "ArrowUp" },
      { x, y: y + 1, key: "ArrowDown" },
    ].find(
      (cell) =>
        tile(cell)?.walkable &&
        tile(cell)?.level === tile(this.me)?.level &&
        !taken.some((other) => other.x === cell.x && other.y === cell.y),
    );
    if (!found) throw new Error("The player is hemmed in.");
    return found;
  }

  async screenshot(name: string): Promise<void> {
    await this.page.screenshot({ path: `build/screenshots/${name}.png` });
  }

  async seriousAxeFindings(): Promise<string[]> {
    // Evaluated rather than added as a script, which the content security policy would refuse.
    await this.page.evaluate(createRequire(import.meta.url)("axe-core").source);
    const { violations } = await this.page.evaluate<AxeResults>("axe.run()");
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }

  private overhear(message: ServerMessage): void {
    if (message.type === "welcome") this.id = message.agent;
    if (message.type === "reply") this.onReply?.();
    if (message.type === "snapshot") this.view = message.view;
    if (message.type === "delta") this.view = mergePatch(this.view, message.patch) as View;
  }
}
