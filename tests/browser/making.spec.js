import { expect, test } from "./app.js";
import { ANSWER, MISTYPED, PUZZLE, TWO_WAYS } from "../../tools/driver/puzzles.js";

async function make(app, seed) {
  await app.click("Menu", "New puzzle");
  await app.page.getByRole("spinbutton").fill(seed);
  await app.click("Hard");
  await expect(app.rating).toHaveText(new RegExp(`^Hard · .* · seed ${seed}$`));
  return app.digits("clue");
}

/** Opens the Print sheet, lets `choose` press its buttons, and waits for the page to ask for the print dialog. */
async function print(app, choose) {
  await app.page.evaluate(() => void (window.printed = new Promise((resolve) => (window.print = resolve))));
  await app.click("Menu", "Print");
  await choose();
  await app.page.evaluate(() => window.printed);
}

async function expectPages(app, count) {
  for (const format of ["A4", "Letter"]) {
    const pdf = await app.page.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(count);
  }
}

const printedDigits = async (app) => (await app.page.locator("#print text").allTextContents()).join("");

test("a seed gives the same symmetric puzzle again, at the level asked for", async ({ app }) => {
  const clues = await make(app, "7");
  await app.expectVerdict("unique");
  const pattern = [...clues].map((clue) => clue !== ".");
  expect(pattern).toEqual(pattern.toReversed());
  expect(await make(app, "8")).not.toBe(clues);
  expect(await make(app, "7")).toBe(clues);
});

test("the browser's own Print gives the board alone, on one page", async ({ app }) => {
  await app.open(MISTYPED);
  await expect(app.fixes.first()).toBeVisible();
  await expectPages(app, 1);
  expect(await app.marked("[data-corner]")).toEqual([]);
  await app.page.emulateMedia({ media: "print" });
  await expect(app.page.getByRole("grid")).toBeVisible();
  await expect(app.page.getByRole("button")).toHaveCount(0);
});

test("the puzzle or its solution is printed, whichever the board shows", async ({ app }) => {
  await app.open(PUZZLE);
  await print(app, () => app.click("Its solution"));
  expect(await printedDigits(app)).toBe(ANSWER);
  await expectPages(app, 1);
  await app.click("Solve");
  await print(app, () => app.click("This puzzle"));
  expect(await printedDigits(app)).toBe(PUZZLE.replaceAll(".", ""));
});

test("two pages of new puzzles are followed by their answers, six to a page", async ({ app }) => {
  const choose = (group, name) => app.page.getByRole("group", { name: group }).getByRole("button", { name, exact: true }).click();
  for (const perPage of [1, 2, 4, 6]) {
    await print(app, async () => {
      await choose("Puzzles to a page", `${perPage}`);
      await choose("Pages", "2");
      await app.click("Easy");
    });
    await expect(app.page.locator("#print figure")).toHaveCount(4 * perPage);
    await expectPages(app, 2 + Math.ceil((2 * perPage) / 6));
  }
});

test("listed puzzles are printed with honest answers", async ({ app }) => {
  await app.paste([PUZZLE, TWO_WAYS, MISTYPED].join("\n"));
  await expect(app.title).toHaveText("Puzzle 1 of 3");
  await print(app, () => app.page.getByRole("button", { name: "from the list" }).click());
  const answers = app.page.locator("#print section:last-child figcaption");
  await expect(answers).toHaveText(["Puzzle 1", "Puzzle 2: one of several", "Puzzle 3: no solution"]);
});

test("a seed gives the puzzle that it gives natively", async ({ app }) => {
  await app.click("New");
  await app.page.getByLabel("Seed").fill("2027");
  await app.click("Fiendish");
  await app.expectDigits("8..6.......1.2...9.7.48..6515......8.6.....1.3......5672..91.4.9...6.2.......2..1");
});
