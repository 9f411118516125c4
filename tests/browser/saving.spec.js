import { App, expect, test } from "./app.js";
import { ANSWER, INKALA, padded, PUZZLE, withCell } from "../../tools/driver/puzzles.js";

test("the board and its undo history survive a reload", async ({ app }) => {
  await app.open(PUZZLE);
  await expect(app.page).toHaveURL(app.url);
  await app.type("c1");
  await app.page.reload();
  await app.expectDigits(withCell(PUZZLE, 0, "1"));
  await app.click("Undo");
  await app.expectDigits(PUZZLE);
});

test("the board survives a killed tab", async ({ page, context, site }) => {
  const app = await new App(page, site).open();
  await app.type("123");
  await app.expectDigits(padded("123"));
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await page.waitForEvent("crash");
  const next = await new App(await context.newPage(), site).open();
  await next.click("Undo");
  await next.expectDigits(padded("12"));
});

test("a link in a second tab leaves the first tab's puzzle alone", async ({ app, context }) => {
  await app.type("123");
  const second = await new App(await context.newPage(), app.url).open(INKALA);
  await Promise.all([app.page.reload(), second.page.reload()]);
  await app.expectDigits(padded("123"));
  await second.expectDigits(INKALA);
  await second.click("Menu", "Recent puzzles");
  await second.page.getByRole("button", { name: /^3 clues/ }).click();
  await second.expectDigits(padded("123"));
});

const BROKEN_STORAGE = {
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get: () => { throw new DOMException("no", "SecurityError"); } });
    }
  },
  full: () => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};

for (const [name, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${name} the app works, and says that it cannot save`, async ({ page, site }) => {
    await page.addInitScript(breakStorage);
    const app = await new App(page, site).open(PUZZLE);
    await app.click("Solve");
    await app.expectDigits(ANSWER);
    await expect(app.alert).toContainText("cannot save");
  });
}

test("stored data from a newer version is left untouched", async ({ app }) => {
  await app.type("1");
  const key = await app.page.evaluate(() => localStorage.key(0));
  await app.page.evaluate((key) => localStorage.setItem(key, "ninefold 2\n?"), key);
  await app.page.reload();
  await expect(app.alert).toContainText("newer version");
  await app.type("2");
  await app.expectDigits(padded("2"));
  expect(await app.page.evaluate((key) => localStorage.getItem(key), key)).toBe("ninefold 2\n?");
});

test("a copied link opens the same puzzle, and a damaged one says why not", async ({ app, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(PUZZLE);
  await app.click("Menu", "Share or export", "Copy link");
  await expect(app.page.getByText("Link copied")).toBeVisible();
  const link = await app.page.evaluate(() => navigator.clipboard.readText());
  await app.open(INKALA);
  await app.page.goto(link.slice(0, -1));
  await expect(app.alert).toContainText("80 cells");
  await app.expectDigits(INKALA);
  await app.page.goto(link);
  await app.expectDigits(PUZZLE);
});

test("a link goes to the system's share sheet where there is one", async ({ app }) => {
  await app.open(PUZZLE);
  await app.page.evaluate(() => void (navigator.share = async ({ url }) => void (window.shared = url)));
  await app.click("Menu", "Share or export", "Copy link");
  expect(await app.page.evaluate(() => window.shared)).toBe(`${app.url}#p=${PUZZLE.replaceAll(".", "0")}`);
});
