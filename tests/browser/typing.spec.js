import { expect, test } from "./app.js";
import { ANSWER, EMPTY, INKALA, MISTYPED, padded, PUZZLE, solves, TWO_WAYS, withCell } from "../../tools/driver/puzzles.js";

test("81 keys and Enter solve a puzzle, with no click", async ({ app }) => {
  await expect(app.cell(1, 1)).toBeFocused();
  await app.expectVerdict("empty");
  await app.type(PUZZLE.replace("..", "0 "));
  await app.expectVerdict("unique");
  await app.press("Enter");
  await app.expectDigits(ANSWER);
  await app.expectDigits(PUZZLE, "clue");
  await expect(app.cell(1, 3)).toHaveAttribute("data-kind", "solved");
  await expect(app.cell(1, 3)).toHaveAccessibleName("Row 1, column 3: 4, solved");
});

test("arrows, Home and End follow the grid pattern", async ({ app }) => {
  const moves = [
    ["ArrowLeft", 1, 1], ["ArrowUp", 1, 1], ["ArrowDown", 2, 1], ["End", 2, 9], ["ArrowRight", 2, 9],
    ["Home", 2, 1], ["Control+End", 9, 9], ["ArrowLeft", 9, 8], ["Control+Home", 1, 1],
  ];
  for (const [key, row, column] of moves) {
    await app.press(key);
    await expect(app.cell(row, column)).toBeFocused();
  }
});

test("Backspace steps back only from an empty cell, and Delete never does", async ({ app }) => {
  await app.press("Numpad1", "Numpad2", "Numpad3", "Numpad4", "Backspace", "Delete");
  await app.expectDigits(padded("123"));
  await app.cell(1, 2).click();
  await app.press("Backspace");
  await app.expectDigits(padded("1.3"));
  await expect(app.cell(1, 2)).toBeFocused();
});

test("a clash is marked and its unit named", async ({ app }) => {
  await app.type("5...");
  await expect(app.status).toContainText("Keep going");
  await app.type("57");
  await app.expectVerdict("conflict");
  await expect(app.status).toHaveText("Two 5s in row 1.");
  await expect(app.page.locator("[aria-invalid]")).toHaveText(["5", "5"]);
});

test("with several solutions Solve fills one and says so", async ({ app }) => {
  await app.open(TWO_WAYS);
  await app.expectVerdict("many");
  await app.click("Solve");
  await expect(app.status).toHaveText("This is one of several solutions.");
  expect(solves(await app.digits(), TWO_WAYS)).toBe(true);
});

test("with no solution Solve says so and changes nothing", async ({ app }) => {
  await app.open(MISTYPED);
  await app.click("Solve");
  await app.expectVerdict("none");
  await expect(app.status).toContainText("No solution");
  await app.expectDigits(MISTYPED);
});

test("hiding the solution or editing a clue removes the solved digits", async ({ app }) => {
  await app.open(PUZZLE);
  await app.click("Solve", "Hide solution");
  await app.expectDigits(PUZZLE);
  await app.click("Solve");
  await app.press("c", "Delete");
  await app.expectDigits(withCell(PUZZLE, 0, "."));
});

test("Clear, Solve and a paste are each one step of Undo", async ({ app }) => {
  await app.paste(`${PUZZLE}\n`);
  await app.click("Solve", "Clear");
  await app.expectDigits(EMPTY);
  await app.click("Undo");
  await app.expectDigits(ANSWER);
  await app.press("Control+z");
  await app.expectDigits(PUZZLE);
  await app.press("Meta+z");
  await app.expectDigits(EMPTY);
  await app.press("Control+Shift+z", "Control+y");
  await app.expectDigits(ANSWER);
});

test("an example can be opened by keyboard alone", async ({ app }) => {
  await app.press("Shift+Tab", "Enter");
  await app.button("New puzzle").press("Enter");
  await app.page.getByRole("button", { name: "Inkala" }).press("Enter");
  await app.expectDigits(INKALA);
  await expect(app.cell(1, 1)).toBeFocused();
});
