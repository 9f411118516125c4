import { expect, test } from "./app.js";
import { ANSWER, INKALA, MISTYPED, PUZZLE, rows } from "../../tools/driver/puzzles.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** As a forum post has it. */
function boxed(grid) {
  const lines = rows(grid).map((row) => row.match(/.../g).map((three) => [...three].join(" ")).join(" | "));
  return ["Stuck since 3 May", ...[0, 3, 6].flatMap((top) => ["------+-------+------", ...lines.slice(top, top + 3)])].join("\n");
}

test("the Paste button and the keyboard both read the clipboard", async ({ app }) => {
  const copy = (text) => app.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await copy(boxed(PUZZLE));
  await app.click("Paste");
  await app.expectDigits(PUZZLE, "clue");
  await copy(boxed(INKALA));
  await app.press("ControlOrMeta+v", "Enter");
  await app.expectDigits(INKALA, "clue");
  await expect(app.status).toContainText("Solved");
});

test("Open reads a spreadsheet's UTF-16 export, and a drop reads a file", async ({ app }) => {
  const cells = rows(PUZZLE).map((row) => `${[...row].join("\t").replaceAll(".", "")}\r\n`);
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.click("Open")]);
  await chooser.setFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${cells.join("")}`, "utf16le") });
  await app.expectDigits(PUZZLE, "clue");

  const dataTransfer = await app.page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "b.txt"));
    return data;
  }, boxed(INKALA));
  await app.page.locator("h1").dispatchEvent("drop", { dataTransfer });
  await app.expectDigits(INKALA, "clue");
});

test("a refusal names its cause and leaves the board", async ({ app }) => {
  await app.open(INKALA);
  await app.paste(rows(PUZZLE).with(3, "8...6...").join("\n"));
  await expect(app.alert).toContainText("Row 4 has 8 cells");
  await app.openText(Uint8Array.from({ length: 4096 }, (_, index) => index * 37));
  await expect(app.alert).toContainText("not plain text");
  await app.press("Escape");
  await expect(app.alert).toHaveCount(0);
  await app.expectDigits(INKALA);
});

test("of several puzzles the first is loaded, the rest are a step away, and a bad line is named", async ({ app }) => {
  await app.paste([PUZZLE, INKALA, PUZZLE.slice(1), MISTYPED].join("\n"));
  await expect(app.title).toHaveText("Puzzle 1 of 3");
  await expect(app.alert).toContainText("Line 3");
  await app.expectDigits(PUZZLE);
  await app.click("Next puzzle", "Next puzzle");
  await app.expectDigits(MISTYPED);
  await expect(app.button("Next puzzle")).toBeDisabled();
  await app.click("Previous puzzle");
  await app.expectDigits(INKALA);
});

test("every format that is copied can be pasted back", async ({ app }) => {
  await app.open(PUZZLE);
  const copies = new Set();
  for (const format of ["One line", "Boxed grid", "Spreadsheet cells", "Array for code", "Sudoku file (.sdk)"]) {
    await app.click("Menu", "Share or export", format, "Copy", "Clear", "Paste");
    await app.expectDigits(PUZZLE, "clue");
    copies.add(await app.page.evaluate(() => navigator.clipboard.readText()));
  }
  expect(copies.size).toBe(5);
});

test("the solution can be downloaded without being shown, and opened again", async ({ app }) => {
  await app.open(PUZZLE);
  await app.click("Menu", "Share or export", "Solution", "Array for code");
  const { name, text } = await app.download("Download");
  expect([name, JSON.parse(text).flat().join("")]).toEqual(["solution.json", ANSWER]);
  await app.expectDigits(PUZZLE);
  await app.openText(text);
  await app.expectDigits(ANSWER);
});
