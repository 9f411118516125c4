import { App, expect, test } from "./app.js";
import { ANSWER, CLASHING, INKALA, MISTYPED, PUZZLE, relabelled, TWO_WAYS } from "../../tools/driver/puzzles.js";

/** Enough for several spans and chunks. Each is a line of the results. */
const RESULTS = [
  ...Array.from({ length: 9000 }, (_, index) => [relabelled(PUZZLE, index), "unique", relabelled(ANSWER, index)]),
  [TWO_WAYS, "many", ""],
  [MISTYPED, "none", ""],
  [CLASHING, "conflict", ""],
];
const FILE = RESULTS.map(([puzzle]) => `${puzzle}\n`).join("");

const lines = (app) => app.dialog.locator(".lines").getByRole("button");

test("a file is totalled, and its results come in its own order", async ({ app }) => {
  await app.openText(FILE);
  await expect(app.panel).toContainText("All 9,003 solved");
  const totals = ["9,000 with one solution", "1 with several", "1 with none", "1 with a clash"];
  await expect(app.panel.getByRole("listitem")).toHaveText(totals);
  const { text } = await app.download("Download results");
  expect(text.split("\n")).toEqual(["puzzle,verdict,solution", ...RESULTS.map(String), ""]);
});

test("the list scrolls to its end, filters, and opens a puzzle", async ({ app }) => {
  await app.openText(`${FILE}${PUZZLE.slice(1)}\n`);
  await expect(app.panel).toContainText("All 9,003 solved");
  await app.click("Show the list");
  await app.dialog.locator(".lines").press("End");
  await expect(lines(app).last()).toContainText("Puzzle 9,003: a clash");
  await expect(lines(app).last()).toBeInViewport();
  await app.click("1 unreadable");
  await expect(app.dialog).toContainText(/Line 9,?004/);
  await app.click("1 with none");
  await lines(app).click();
  await app.expectDigits(MISTYPED);
  await expect(app.title).toHaveText("Puzzle 9,002 of 9,003");
});

test("rating them all gives a histogram, and two more columns", async ({ app }) => {
  await app.openText([PUZZLE, INKALA, MISTYPED, PUZZLE].join("\n"));
  await app.click("Show the list", "Rate them all");
  await expect(app.dialog).toContainText("is rated");
  await expect(app.dialog.locator(".histogram")).toHaveText(/^Easy2Medium0.*Extreme1$/);
  await app.press("Escape");
  const [header, first] = (await app.download("Download results")).text.split("\n");
  expect(header).toBe("puzzle,verdict,solution,rating,hardest");
  expect(first).toContain(`${ANSWER},1.2,`);
});

test("a short file is read, rated and solved by the worker that was waiting", async ({ page, site }) => {
  const app = await new App(page, site).open();
  await app.openText(PUZZLE);
  await expect(app.rating).toContainText("Hidden single");
  // No other worker can start from now on.
  await page.evaluate(() => {
    window.Worker = class extends EventTarget {
      terminate() {}
    };
  });
  await app.openText([INKALA, PUZZLE, MISTYPED].join("\n"));
  await expect(app.panel).toContainText("All 3 solved");
  await expect(app.rating).toContainText("Extreme");
});

test("a cancelled run is not offered as complete, and can be started again", async ({ app }) => {
  const mend = await app.spoilJobs("lost", 3);
  await app.openText(FILE);
  await expect(app.title).toHaveText("Puzzle 1 of 9,003");
  await app.click("Cancel");
  await expect(app.panel).toContainText("not complete");
  await expect(app.button("Download results")).toHaveCount(0);
  await mend();
  await app.click("Start again");
  await expect(app.panel).toContainText("All 9,003 solved");
  await expect(app.panel).toContainText("9,000 with one solution");
});

test("a worker that dies is reported, and the file can be opened again", async ({ page, site }) => {
  const app = await new App(page, site).open();
  const mend = await app.spoilJobs("garbled", 3);
  await app.openText(FILE);
  await expect(app.alert).toContainText("worker stopped");
  await expect(app.panel).toContainText("not complete");
  await expect(app.button("Download results")).toHaveCount(0);
  await app.expectDigits(PUZZLE);
  await mend();
  await app.openText(FILE);
  await expect(app.panel).toContainText("All 9,003 solved");
});
