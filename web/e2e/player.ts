import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/**
 * Waits until the page would let a person leave without a warning. Playwright accepts that warning
 * unseen, and so would lose a change that is still being stored.
 */
async function untilStored(page: Page): Promise<void> {
  const mayLeave = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));
  await expect.poll(() => page.evaluate(mayLeave)).toBe(true);
}

export async function reload(page: Page): Promise<void> {
  await untilStored(page);
  await page.reload();
}

/** One board, and what is drawn on it. */
export class BoardOn {
  constructor(readonly area: Locator) {}

  cell(point: string) {
    return this.area.locator(`[data-point="${point}"]`);
  }

  get stones() {
    return this.area.locator("[data-stone]");
  }

  mark(name: string) {
    return this.area.locator(`[data-mark="${name}"]`);
  }

  /** The points of every mark of one name; a row gives its stones. */
  marked(name: string) {
    return expect.poll(() =>
      this.mark(name).evaluateAll((marks) =>
        marks.map(({ dataset }) => dataset.stones ?? dataset.at).sort(),
      ),
    );
  }
}

/** What a person can see and do on the play screen. */
export class Player extends BoardOn {
  readonly status: Locator;
  readonly headline: Locator;
  /** What a screen reader is told. */
  readonly heard: Locator;

  constructor(readonly page: Page) {
    super(page.locator("main"));
    this.status = page.locator("section[aria-busy]");
    // On the way out of a review there are two for a moment, which must mean "wait", not "fail".
    this.headline = this.status.locator("h2").first();
    this.heard = page.getByRole("log");
  }

  /** Opens a link, or the bare address. Without `computer=` a link is a game between friends. */
  async open(query = "") {
    // The bare address loads the page anew, where a link only changes its hash.
    if (!query) await untilStored(this.page);
    await this.page.goto(query ? `./#/play?${query}` : "./");
    await this.settled();
  }

  async settled() {
    await expect(this.status).toHaveAttribute("aria-busy", "false");
  }

  async play(points: string) {
    for (const point of points.split(" ")) {
      await this.cell(point).click();
      await expect(this.cell(point)).toHaveAttribute("aria-label", /,/);
      await this.settled();
    }
  }

  /** Plays a point by the keyboard, which no device asks to confirm. */
  async type(point: string) {
    await this.page.getByRole("grid").focus();
    await this.page.keyboard.type(point);
    await this.page.keyboard.press("Enter");
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async choose(option: string) {
    await this.page.getByRole("radio", { name: option, exact: true }).check();
  }

  /** Follows a tab, or on a small screen an item of the menu. */
  async goTo(screen: string) {
    const link = this.page.getByRole("navigation").getByRole("link", { name: screen, exact: true });
    const menu = this.button(/^Menu: /);
    await expect(link.or(menu)).toBeVisible();
    if (await menu.isVisible()) await menu.click();
    await link.click();
  }

  async chooseOpening(name: string) {
    await this.button(/^Opening /).click();
    await this.choose(name);
  }

  async prefer(name: string) {
    await this.button("Preferences").click();
    await this.page.getByLabel(name, { exact: true }).click();
    await this.page.keyboard.press("Escape");
  }

  async expectAccessible() {
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  }
}

/** Makes a page run as on a club's plain HTTP, and lists its script errors and blocked resources. */
export async function supervise(
  page: Page,
  site: string | RegExp,
  errors: string[],
): Promise<void> {
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (line) => {
    if (line.text().includes("Content Security Policy")) errors.push(line.text());
  });
  page.on("request", (request) => {
    const url = request.url();
    const isOwn = typeof site === "string" ? url.startsWith(site) : site.test(url);
    if (!isOwn && !url.startsWith("blob:")) errors.push(`fetched ${url}`);
  });
  await page.addInitScript(() => {
    Reflect.deleteProperty(Navigator.prototype, "clipboard");
    Reflect.deleteProperty(Crypto.prototype, "randomUUID");
    Reflect.deleteProperty(Crypto.prototype, "subtle");
  });
}

/** Every test fails on an error that `supervise` sees. */
export const test = base.extend<{ player: Player }>({
  player: async ({ page, baseURL }, use) => {
    const errors: string[] = [];
    await supervise(page, `${baseURL}`, errors);
    await use(new Player(page));
    expect(errors).toEqual([]);
  },
});
