import { expect, PHONE, test } from "./app.js";
import { ANSWER, EMPTY, MISTYPED, padded, PUZZLE, solves, TWO_SLIPS, TWO_WAYS, withCell } from "../../tools/driver/puzzles.js";

test("likely fixes wait for the last cell, and one press applies one", async ({ app }) => {
  await app.type(MISTYPED.slice(0, 80));
  await app.expectVerdict("none");
  await expect(app.panel).toHaveCount(0);
  await app.type(MISTYPED.slice(80));
  await expect(app.fixes.first()).toHaveText("Row 9, column 5: is that 3 an 8?");
  await expect(app.cell(9, 5)).toHaveAttribute("data-corner", "A");
  await app.expectDigits(MISTYPED);
  await app.fixes.first().click();
  await app.expectDigits(PUZZLE);
  await app.click("Undo");
  await app.expectDigits(MISTYPED);
});

test("a contradiction is marked, and clues can be turned into answers", async ({ app }) => {
  await app.open(TWO_SLIPS);
  await expect(app.panel).toContainText("No single slip");
  const marked = (await app.marked("[aria-invalid]")).map(([row, column]) => row * 9 + column - 10);
  await app.click("Some of these digits are my own");
  await app.cell(1, 3).click();
  await app.press("Control+End", "ArrowLeft", "ArrowLeft", "Space");
  await app.click("Turn 2 clues into answers");
  await app.expectDigits(PUZZLE, "clue");
  await app.expectDigits(TWO_SLIPS);

  await app.open([...TWO_SLIPS].map((clue, index) => (marked.includes(index) ? clue : ".")).join(""));
  await app.expectVerdict("none");
});

test("several solutions are counted, compared and stepped through", async ({ app }) => {
  await app.open(TWO_WAYS);
  await expect(app.title).toHaveText("2 solutions");
  expect(await app.marked(".area")).toEqual([[4, 6], [4, 9], [5, 6], [5, 9]]);
  await app.click("Show what each cell can be");
  await expect(app.cell(4, 6)).toHaveAccessibleName(/pencil marks 1 3/);
  const solutions = new Set();
  for (const number of [1, 2]) {
    await app.click("Next solution");
    await expect(app.title).toHaveText(`${number} of 2 solutions`);
    solutions.add(await app.digits());
  }
  expect([...solutions].map((solution) => solves(solution, TWO_WAYS))).toEqual([true, true]);
  await expect(app.button("Next solution")).toBeDisabled();
});

test("a cancelled count is not given as exact", async ({ app }) => {
  await app.type("123");
  await app.click("Solve");
  await expect(app.title).toHaveText("1 of more than 10,000 solutions");
  await app.click("Count them all");
  await expect(app.title).not.toHaveText("1 of more than 10,000 solutions");
  await app.click("Cancel");
  await expect(app.button("Count them all")).toBeVisible();
  await expect(app.title).toHaveText(/^1 of more than [\d,]+ solutions$/);
});

test("Check tells whether, then how many, then where", async ({ app }) => {
  await app.open(PUZZLE);
  await app.type("a..1.6..2");
  await app.expectVerdict("unique");
  await app.click("Check");
  await expect(app.panel).toContainText("At least one answer is wrong.");
  await app.click("How many?");
  await expect(app.panel).toContainText("2 answers are wrong.");
  expect(await app.marked("[aria-invalid]")).toEqual([]);
  await app.click("Where?");
  await expect.poll(() => app.marked("[aria-invalid]")).toEqual([[1, 3], [1, 6]]);
  await app.click("Remove wrong digits");
  await app.expectDigits(padded("...6"), "entry");
  await app.click("Check", "Reveal this cell");
  await app.expectDigits(padded(".....8"), "solved");
});

test("Solve shows which answers were wrong, and Undo brings them back", async ({ app }) => {
  await app.open(PUZZLE);
  await app.type("a..1");
  await app.click("Solve");
  await expect(app.cell(1, 3)).toHaveAccessibleName(/4, solved, your 1 was wrong/);
  await app.click("Undo");
  await app.expectDigits(withCell(PUZZLE, 2, "1"));
});

test("a finished grid is acknowledged", async ({ app }) => {
  await app.open(withCell(ANSWER, 0, "."));
  await app.type("a5");
  await expect(app.title).toHaveText("Well done!");
});

test("a link can carry answers and pencil marks", async ({ app }) => {
  await app.open(PUZZLE);
  await app.type("a..4.p26");
  await app.page.evaluate(() => void (navigator.share = async ({ url }) => void (window.shared = url)));
  await app.click("Menu", "Share or export", "Copy link with my progress", "Clear");
  await app.expectDigits(EMPTY);
  await app.page.goto(await app.page.evaluate(() => window.shared));
  await app.expectDigits(PUZZLE, "clue");
  await app.expectDigits(padded("..4"), "entry");
  await expect(app.cell(1, 4)).toHaveAccessibleName(/pencil marks 2 6/);
});

test.describe(() => {
  test.use(PHONE);
  test("on a phone the best fix is on screen together with the grid", async ({ app }) => {
    await app.open(MISTYPED);
    for (const part of [app.fixes.first(), app.page.getByRole("grid")]) await expect(part).toBeInViewport({ ratio: 1 });
  });
});
