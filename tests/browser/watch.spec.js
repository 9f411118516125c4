import { expect, test } from "./app.js";
import { INKALA, PUZZLE, solves, withCell } from "../../tools/driver/puzzles.js";

test("the pruned search makes 49,558 placements on Inkala's puzzle, and leaving restores the board", async ({ app }) => {
  await app.open(INKALA);
  await app.type("a.4.p26");
  await app.click("Watch", "Skip to end");
  await expect(app.panel).toContainText("49,558 placements");
  await expect(app.panel).toContainText("Solved");
  expect(solves(await app.digits(), INKALA)).toBe(true);
  await app.type("7");
  await app.click("Close");
  await app.expectDigits(withCell(INKALA, 1, "4"));
  await expect(app.cell(1, 3)).toHaveAccessibleName(/pencil marks 2 6$/);
});

test("it plays by itself, and is not read out while it does", async ({ app }) => {
  await app.open(INKALA);
  await app.click("Watch");
  await expect(app.panel).toContainText(/[1-9]\d* placements/);
  await expect(app.panel.locator("[aria-live=polite]")).toHaveCount(0);
  await app.click("Pause");
  await expect(app.panel.locator("[aria-live=polite]")).toHaveCount(1);
});

test("with reduced motion it waits, and steps forward and back", async ({ app }) => {
  await app.calm();
  await app.open(PUZZLE);
  await app.click("Watch");
  await expect(app.button("Play")).toBeVisible();
  await app.press("ArrowRight", "ArrowRight");
  await expect(app.panel).toContainText("Tries 1 in row 1, column 4, but");
  await app.click("Step back");
  await expect(app.panel).toContainText("Places 1 in row 1, column 3.");
  await app.expectDigits(withCell(PUZZLE, 2, "1"));
});

test("in the comparison a run that is stopped is not taken for no solution", async ({ app }) => {
  await app.open(INKALA);
  await app.click("Watch", "Compare");
  await expect(app.dialog.getByText("Solved.")).toHaveCount(2);
  await expect(app.dialog).toContainText("49,558");
  await app.click("Stop");
  await expect(app.button("Stop")).toBeDisabled();
  await expect(app.dialog).toContainText("Not finished");
});
