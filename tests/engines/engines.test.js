// The main job in the browsers that Playwright cannot drive as the system ships them.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { Builder, By, until } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

import { DIST, serve } from "../../tools/serve.js";
import { ANSWER, PUZZLE } from "../../tools/driver/puzzles.js";

const PATIENCE_MS = 30_000;

const ENGINES = {
  Firefox: {
    program: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { binary: process.env.FIREFOX_BINARY } },
  },
  WebKit: { program: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

const server = await serve(DIST);
after(() => server.stop());

const SOURCES = { http: server.url, file: pathToFileURL(join(DIST, "ninefold.html")).href };

/** A fresh browser, which closes when the test ends. */
async function launch(context, { program, capabilities }) {
  const port = await findFreePort();
  const service = new DriverService(program, { port, args: [`--port=${port}`], loopback: true });
  const browser = new Builder().withCapabilities(capabilities).usingServer(await service.start()).build();
  context.after(() => browser.quit().finally(() => service.kill()));
  await browser.manage().window().setRect({ width: 1280, height: 900 });
  return browser;
}

function shownDigits() {
  return [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.dataset.digit ?? ".").join("");
}

for (const [engine, settings] of Object.entries(ENGINES)) {
  for (const [source, address] of Object.entries(SOURCES)) {
    test(`${engine} takes a typed puzzle, gives a hint and solves it, over ${source}://`, async (context) => {
      const browser = await launch(context, settings);
      const find = (locator) => browser.wait(until.elementLocated(locator), PATIENCE_MS);
      const click = (name) => find(By.xpath(`//button[.="${name}"]`)).click();
      const digits = () => browser.executeScript(shownDigits);

      await browser.get(address);
      await find(By.css("[role=gridcell]:focus"));
      await browser.actions().sendKeys(PUZZLE).perform();
      await find(By.css("[data-verdict=unique]"));
      assert.equal(await digits(), PUZZLE);

      // Only a worker can give a hint.
      for (const name of ["Hint", "Tell me more", "Show why"]) await click(name);
      await writeFile(`target/engines/${engine}-${source}.png`, await browser.takeScreenshot(), "base64");
      await click("Apply");
      const placed = [...(await digits())].flatMap((digit, index) => (digit === PUZZLE[index] ? [] : [{ digit, index }]));
      assert.deepEqual(placed.map(({ digit, index }) => digit === ANSWER[index]), [true]);

      await click("Solve");
      assert.equal(await digits(), ANSWER);
      assert.deepEqual(await browser.findElements(By.css("[role=alert]")), []);
    });
  }
}
