import { App, expect, PHONE, test } from "./app.js";
import { ANSWER, padded, PUZZLE } from "../../tools/driver/puzzles.js";

test.use(PHONE);

test("a puzzle can be entered and solved by touch alone", async ({ app }) => {
  const centres = {};
  for (const key of "123456789.") {
    const { x, y, width, height } = await app.button(key === "." ? "Blank" : key).boundingBox();
    centres[key] = [x + width / 2, y + height / 2];
  }
  // By position, as a thumb does it: the keys must not move while the puzzle goes in.
  for (const key of PUZZLE) await app.page.touchscreen.tap(...centres[key]);
  await app.button("Solve").tap();
  await app.expectDigits(ANSWER);
});

test("a tap selects a cell for the keypad, and calls up no system keyboard", async ({ app }) => {
  await app.cell(1, 3).tap();
  for (const key of ["7", "8", "Erase"]) await app.button(key).tap();
  await app.expectDigits(padded("..7"));
  await expect(app.page.locator(":read-write")).toHaveCount(0);
  await expect(app.button("7")).toHaveCSS("touch-action", "manipulation");
});

test("grid, verdict, keypad and Solve fit without scrolling", async ({ app }) => {
  await app.open(PUZZLE);
  for (const part of [app.page.getByRole("grid"), app.status, app.button("9"), app.button("Solve")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  const { scrollWidth, scrollHeight } = await app.page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { scrollWidth, scrollHeight };
  });
  expect([scrollWidth, scrollHeight]).toEqual([360, 640]);
});

test("the empty grid is painted before the app arrives, in the same place", async ({ page, site }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/page_bg*", (route) => held.then(() => route.continue()));
  await page.goto(site, { waitUntil: "commit" });
  const painted = await page.locator(".cells").boundingBox();
  release();
  await expect(new App(page).cells).toHaveCount(81);
  expect(await page.getByRole("grid").boundingBox()).toEqual(painted);
});
