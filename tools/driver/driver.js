// Drives the release build through its public markup, for the tests and the benchmarks.
import { expect } from "@playwright/test";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export class Driver {
  /**
   * @param {import("@playwright/test").Page} page
   * @param {string} url
   */
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.cells = page.getByRole("gridcell");
    this.panel = page.locator(".panel");
    this.title = this.panel.getByRole("heading", { level: 2 });
    this.rating = page.locator(".summary > small");
    this.dialog = page.getByRole("dialog");
    this.fixes = page.getByRole("group", { name: "Likely fixes" }).getByRole("button");
  }

  /** @param {string} [clues] */
  async open(clues) {
    await this.page.goto(this.url + (clues ? `#p=${clues}` : ""));
    await expect(this.cells).toHaveCount(81);
    if (clues) await this.expectDigits(clues, "clue");
    return this;
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @param {string[]} names */
  async click(...names) {
    for (const name of names) await this.button(name).click();
  }

  /**
   * @param {number} row From 1.
   * @param {number} column
   */
  cell(row, column) {
    return this.cells.nth((row - 1) * 9 + column - 1);
  }

  /** @param {string} keys */
  type(keys) {
    return this.page.keyboard.type(keys);
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** @param {string} text */
  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.activeElement?.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  /** @param {string | { name: string, mimeType: string, buffer: Buffer }} file A path, or the file itself. */
  openFile(file) {
    return this.page.locator("input[type=file]").first().setInputFiles(file);
  }

  /**
   * The digits shown, or those of one kind, as 81 characters.
   * @param {string} [kind]
   */
  digits(kind) {
    return this.cells.evaluateAll(
      (cells, kind) => cells.map(({ dataset }) => ((!kind || dataset.kind === kind) && dataset.digit) || ".").join(""),
      kind,
    );
  }

  /**
   * @param {string} digits
   * @param {string} [kind]
   */
  expectDigits(digits, kind) {
    return expect.poll(() => this.digits(kind)).toBe(digits);
  }

  /** @param {string} verdict */
  expectVerdict(verdict) {
    return expect(this.status).toHaveAttribute("data-verdict", verdict);
  }
}
