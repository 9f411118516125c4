import { expect, PHONE, test } from "./app.js";
import { ANSWER, EMPTY, INKALA, MISTYPED, PUZZLE, withCell } from "../../tools/driver/puzzles.js";

test("a hint comes in stages, and only Apply changes the board", async ({ app }) => {
  await app.open(PUZZLE);
  await app.click("Hint");
  await expect(app.title).toHaveText("Where to look");
  expect(await app.marked(".area")).toHaveLength(9);
  await app.click("Tell me more");
  await expect(app.title).toHaveText(/hidden single/i);
  expect(await app.marked(".focus")).toEqual([]);
  await app.click("Show why");
  await expect(app.button("Apply")).toBeVisible();
  const [[row, column]] = await app.marked(".focus");
  await app.expectDigits(PUZZLE);
  await app.click("Apply");
  const index = row * 9 + column - 10;
  await app.expectDigits(withCell(EMPTY, index, ANSWER[index]), "entry");
});

test("Enter goes through a hint, and one too many spoils nothing", async ({ app }) => {
  await app.open(PUZZLE);
  await app.press("h");
  await expect(app.title).toHaveText("Where to look");
  await app.press("Enter", "Enter", "Enter", "Enter");
  await expect(app.page.locator(".cells [data-kind=entry]")).toHaveCount(1);
  await app.expectDigits(EMPTY, "solved");
});

test("a hint deals first with a wrong answer, or with wrong clues", async ({ app }) => {
  await app.open(PUZZLE);
  await app.type("a..1");
  await app.click("Hint");
  await expect(app.title).toHaveText("First, a mistake");
  await app.click("Rub out");
  await app.expectDigits(PUZZLE);
  await app.open(MISTYPED);
  await app.click("Close", "Hint");
  await expect(app.fixes.first()).toBeVisible();
});

test("a walkthrough folds its singles, ends at the answer, and leaves the board", async ({ app }) => {
  await app.open(PUZZLE);
  await app.click("Menu", "Walkthrough");
  await expect(app.title).toHaveText(/of 51$/);
  await app.click("Next step");
  await expect(app.title).toHaveText(/^Steps \d+–51 of 51$/);
  await app.expectDigits(ANSWER);
  await app.click("Singles one by one");
  await expect(app.title).toHaveText(/^Step \d+ of 51$/);
  await app.press("Escape");
  await app.expectDigits(PUZZLE);
});

test("the hardest step of a hard puzzle is drawn on the grid", async ({ app }) => {
  await app.open(INKALA);
  await expect(app.rating).toContainText("Extreme");
  await app.click("Menu", "Walkthrough", "Next step", "Go to the hardest");
  await expect(app.panel).toContainText("the hardest step");
  await expect(app.page.locator(".marks > .removed").first()).toBeVisible();
  await expect(app.page.locator(".links > path")).not.toHaveCount(0);
});

test("Why this cell gives fewer steps than the whole solution, and ends at that cell", async ({ app }) => {
  await app.open(PUZZLE);
  await app.cell(1, 3).click();
  await app.click("Menu", "Why this cell?");
  await expect(app.panel).toContainText("lead to row 1, column 3");
  const steps = Number((await app.title.textContent()).match(/\d+$/)[0]);
  expect(steps).toBeLessThan(51);
  await app.press(...Array(steps).fill("ArrowRight"));
  await expect(app.cell(1, 3)).toHaveAccessibleName(/pencil marks 4, highlighted/);
});

test("all candidates are filled in as one step", async ({ app }) => {
  await app.open(PUZZLE);
  await app.click("Menu", "Fill in candidates");
  await expect(app.cell(1, 3)).toHaveAccessibleName(/pencil marks 1 2 4$/);
  await expect(app.page.locator(".marks")).toHaveCount(51);
  await app.click("Undo");
  await expect(app.page.locator(".marks")).toHaveCount(0);
});

test("the rating follows the clues", async ({ app }) => {
  await app.open(PUZZLE);
  await expect(app.rating).toHaveText(/^Easy · 1\.2 · hidden single/i);
  await app.type("c3");
  await expect(app.rating).toBeEmpty();
});

test.describe(() => {
  test.use(PHONE);
  test("on a phone a hint is on screen together with the grid", async ({ app }) => {
    await app.open(PUZZLE);
    for (const name of ["Hint", "Tell me more", "Show why"]) await app.button(name).tap();
    for (const part of [app.button("Apply"), app.panel, app.page.getByRole("grid")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
});

test("a long argument can be read from its top by keyboard", async ({ app }) => {
  await app.open(INKALA);
  await app.click("Menu", "Walkthrough", "Next step");
  const body = app.panel.locator(".body");
  await app.button("Close").focus();
  await app.press("Tab");
  await expect(body).toBeFocused();
  await expect(body).toHaveJSProperty("scrollTop", 0);
  await app.press("ArrowDown");
  await expect.poll(() => body.evaluate((body) => body.scrollTop)).toBeGreaterThan(0);
});
