import { expect, test } from "./app.js";
import { picture } from "../../tools/driver/picture.js";
import { INKALA, PUZZLE } from "../../tools/driver/puzzles.js";

test("a picture is read as one step of Undo, and shown beside the grid", async ({ app }) => {
  await app.open(INKALA);
  await app.openFile(await picture(app));
  await app.expectDigits(PUZZLE, "clue");
  await expect(app.panel.getByRole("img")).toHaveJSProperty("naturalWidth", 432);
  expect(await app.violations()).toEqual([]);
  await app.click("Close");
  await expect(app.panel).toHaveCount(0);
  await app.click("Menu", "Compare with the picture");
  await expect(app.panel.getByRole("img")).toBeVisible();
  await app.click("Undo");
  await app.expectDigits(INKALA);
  await expect(app.panel).toHaveCount(0);
});

test("where no grid is found, the corners can be placed by hand", async ({ app }) => {
  await app.openFile(await picture(app, { lines: false }));
  await expect(app.alert).toContainText("No Sudoku grid");
  expect(await app.violations()).toEqual([]);
  const image = app.page.getByAltText("Your picture", { exact: true });
  const { width } = await image.boundingBox();
  for (const [x, y] of [[150, 130], [870, 144], [856, 864], [136, 850]]) {
    await image.click({ position: { x: (x * width) / 1000, y: (y * width) / 1000 } });
  }
  await app.click("Read the grid");
  await app.expectDigits(PUZZLE);
});

test("a damaged or enormous picture is refused, and the board stays", async ({ app }) => {
  await app.open(INKALA);
  // Only the header of a PNG, which claims 30,000 pixels a side.
  const enormous = Buffer.from("89504e470d0a1a0a0000000d4948445200007530000075300802000000", "hex");
  for (const [buffer, cause] of [[Buffer.from("no picture"), "cannot open"], [enormous, "too large"]]) {
    await app.openFile({ name: "paper.png", mimeType: "image/png", buffer });
    await expect(app.alert).toContainText(cause);
  }
  await app.expectDigits(INKALA);
});

test("pictures are read offline, and by the one-file app", async ({ app, context }) => {
  await expect(app.page.getByText("Ready for offline use")).toBeVisible();
  await context.setOffline(true);
  for (const address of [app.url, new URL("../../dist/ninefold.html", import.meta.url).href]) {
    await app.page.goto(address);
    await app.expectVerdict("empty");
    await app.openFile(await picture(app));
    await app.expectDigits(PUZZLE);
  }
});
