import { App, expect, test } from "./app.js";

test("a browser without SIMD is told so", async ({ page, site }) => {
  await page.addInitScript(() => void (WebAssembly.validate = () => false));
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("SIMD");
});

for (const file of ["page-*.js", "page_bg-*.wasm"]) {
  test(`a failed download of ${file} is reported`, async ({ page, site }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto(site);
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  });
}

test("a worker that never starts does not hold the keys for ever", async ({ page, site }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    window.Worker = class extends EventTarget {
      terminate() {}
    };
  });
  const app = await new App(page, site).open();
  await app.paste("a few words");
  await expect(page.getByText("Reading…")).toBeVisible();
  await page.clock.runFor(35_000);
  await expect(app.alert).toContainText("could not be downloaded");
  await app.type("5");
  await expect(app.cell(1, 1)).toHaveAttribute("data-digit", "5");
});

test("a trap in the page's module is reported", async ({ page, site }) => {
  const app = await new App(page, site).open();
  // Saving asks for the time, so the trap unwinds through our own code as a panic does.
  await page.evaluate(() => {
    Date.now = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await app.type("1");
  await expect(app.alert).toContainText("has stopped");
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });
  test("with JavaScript off the page says that it needs it", async ({ page, site }) => {
    await page.goto(site);
    await expect(page.locator("noscript p")).toBeVisible();
  });
});
