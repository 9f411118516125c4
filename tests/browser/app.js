// The app as the tests see it.
import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { Driver } from "../../tools/driver/driver.js";
import { DIST, serve } from "../../tools/serve.js";

export { expect };
export { PHONE } from "../../tools/driver/driver.js";

export class App extends Driver {
  /** Asks for reduced motion, and reloads so that the page is sure to know. */
  async calm() {
    await this.page.emulateMedia({ reducedMotion: "reduce" });
    await this.page.reload();
  }

  openText(contents) {
    return this.openFile({ name: "puzzles.txt", mimeType: "text/plain", buffer: Buffer.from(contents) });
  }

  /** Presses a button, and gives the name and text of the file that it saves. */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
  }

  /**
   * After `spared` more messages to workers, the rest are "lost", so that the job never ends, or
   * "garbled", which kills the worker. Gives a function that ends the mischief.
   */
  async spoilJobs(how, spared = 0) {
    const mend = await this.page.evaluateHandle(
      ([how, spared]) => {
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (...message) {
          if (spared-- > 0) postMessage.apply(this, message);
          else if (how === "garbled") postMessage.call(this, new Uint8Array());
        };
        return () => void (Worker.prototype.postMessage = postMessage);
      },
      [how, spared],
    );
    return () => mend.evaluate((mend) => mend());
  }

  /** The cells that match a selector, each as [row, column]. */
  marked(selector) {
    return this.cells.evaluateAll(
      (cells, selector) => cells.flatMap((cell, at) => (cell.matches(selector) ? [[Math.floor(at / 9) + 1, (at % 9) + 1]] : [])),
      selector,
    );
  }

  /** What axe finds wrong with the page as it stands. */
  async violations() {
    const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze();
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  }
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve(DIST);
      await use(server.url);
      server.stop();
    },
    { scope: "worker" },
  ],

  /** The app, opened empty. Any uncaught error or breach of the security policy fails the test. */
  app: async ({ page, site }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(await new App(page, site).open());
    expect(errors).toEqual([]);
  },
});
