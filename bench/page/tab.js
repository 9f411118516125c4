// The app in a browser of its own, with the means to time it.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { chromium } from "@playwright/test";

import { launchOptions } from "../../tools/chromium.js";
import { DIST, serve } from "../../tools/serve.js";
import { Driver } from "../../tools/driver/driver.js";
import { stopwatch } from "./stopwatch.js";

export class Tab extends Driver {
  /**
   * Opens the app, and waits until its first visit has nothing more to fetch.
   * @param {string} [clues]
   */
  async settle(clues) {
    await this.open(clues);
    await this.page.getByText("Ready for offline use").waitFor();
    if (process.env.SLOWDOWN) await this.slowDown(Number(process.env.SLOWDOWN));
  }

  /**
   * Slows the page's own thread. Chromium spends a core on that, which the workers then lack.
   * @param {number} rate
   */
  async slowDown(rate) {
    await (await this.devTools()).send("Emulation.setCPUThrottlingRate", { rate });
  }

  /**
   * The time from an action to the sight of its result.
   * @param {() => Promise<unknown>} act
   * @param {string} selector
   * @param {RegExp} [text]
   */
  async time(act, selector, text) {
    const watch = await this.page.evaluateHandle(stopwatch, { selector, text });
    await act();
    return watch.evaluate(({ lap }) => lap);
  }

  /**
   * Presses buttons without the mouse, which is quicker where nothing is being timed.
   * @param {string[]} names
   */
  async choose(...names) {
    for (const name of names) await this.button(name).dispatchEvent("click");
  }

  devTools() {
    return this.page.context().newCDPSession(this.page);
  }

  /** The most that the tab's process, workers included, has had resident. Only Linux keeps count. */
  async peakMegabytes() {
    const session = await this.page.context().browser()?.newBrowserCDPSession();
    if (!session || process.platform !== "linux") return NaN;
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const renderers = processInfo.filter(({ type }) => type === "renderer");
    const statuses = await Promise.all(renderers.map(({ id }) => readFile(`/proc/${id}/status`, "utf8")));
    return Math.max(...statuses.map((status) => (Number(status.match(/VmHWM:\s*(\d+)/)?.[1]) * 1024) / 1e6));
  }
}

/**
 * Lends a blank tab. An uncaught error in the page is a failure.
 * @template T
 * @param {(tab: Tab) => Promise<T>} use
 * @param {import("@playwright/test").BrowserContextOptions} [device]
 */
export async function withTab(use, device = { viewport: { width: 1280, height: 800 } }) {
  const browser = await chromium.launch(launchOptions);
  const server = await serve(DIST);
  try {
    const page = await browser.newPage(device);
    const result = await use(new Tab(page, server.url));
    assert.deepEqual(await page.pageErrors(), []);
    return result;
  } finally {
    server.stop();
    await browser.close();
  }
}
