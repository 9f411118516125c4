// Whole files of puzzles: reading, solving and downloading the results.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { easy, fileOf, judged, nativeResults, ordinary, traps } from "./puzzles.js";
import { number, report, reportTimes } from "./report.js";
import { withTab } from "./tab.js";

/** @typedef {import("./tab.js").Tab} Tab */

const MILLION = 1_000_000;

/**
 * @param {Tab} tab
 * @param {string} path
 */
async function timeToTotals(tab, path) {
  await tab.settle();
  return tab.time(() => tab.openFile(path), ".panel", /All [\d,]+ solved/);
}

/**
 * From Open to finished totals, for a file of proper puzzles.
 * @param {Tab} tab
 * @param {string} path
 * @param {number} rows
 */
export async function solveFile(tab, path, rows) {
  const lap = await timeToTotals(tab, path);
  assert.equal(await tab.page.locator(".totals").textContent(), `${number(rows)} with one solution`);
  return { ...lap, megabytes: await tab.peakMegabytes() };
}

/** @param {string[]} puzzles */
async function solveFew(puzzles) {
  const rows = 20;
  const path = fileOf("few.txt", puzzles, rows);
  const times = [];
  while (times.length < 5) times.push((await withTab((tab) => solveFile(tab, path, rows))).ms);
  reportTimes(`A first file of ${rows}, Open to finished totals`, times, { high: 100 });
}

/** @param {string[]} puzzles */
async function readLines(puzzles) {
  const path = fileOf("lines.txt", puzzles, MILLION);
  await withTab(async (tab) => {
    await tab.settle();
    const { ms } = await tab.time(() => tab.openFile(path), ".panel h2", new RegExp(number(MILLION)));
    report("A million lines, read while they are solved", MILLION / (ms / 1000), "a second", { least: MILLION });
  });
}

/** @param {string[]} puzzles */
async function solveTable(puzzles) {
  const lines = judged(puzzles).map(({ puzzle, solution }) => `${puzzle.replaceAll(".", "0")},${solution}`);
  const solveRows = (/** @type {number} */ rows) => {
    const path = fileOf(`${rows}-rows.csv`, lines, rows, "puzzle,solution\n");
    return withTab((tab) => solveFile(tab, path, rows));
  };
  const [whole, tenth] = [await solveRows(MILLION), await solveRows(MILLION / 10)];
  report("A million-row CSV, Open to finished totals", whole.ms, "ms", { most: 5000 });
  report("  the tab's peak memory", whole.megabytes, "MB", { most: 500 });
  report("  longest frame", whole.longestFrame, "ms", { most: 100 });
  report("A tenth of it", tenth.ms, "ms");
  report("  as a share of the time, which should be about 10%", (100 * tenth.ms) / whole.ms, "%");
}

/** Every verdict, and enough rows to go to the workers in many parts. */
async function download() {
  const rows = 50_000;
  const path = fileOf("mixed.txt", [...ordinary(), ...traps(), "11".padEnd(81, ".")], rows);
  const expected = Buffer.from(nativeResults(path));
  await withTab(async (tab) => {
    await timeToTotals(tab, path);
    const saved = tab.page.waitForEvent("download");
    const { ms } = await tab.time(() => tab.click("Download results"), ".panel", /All [\d,]+ written/);
    assert(readFileSync(await (await saved).path()).equals(expected), `The results for ${path} differ`);
    report(`Download of ${number(rows)} results, the same as examples/solve.rs`, ms, "ms");
  });
}

export async function files() {
  const puzzles = easy();
  await solveFew(puzzles);
  await readLines(puzzles);
  await solveTable(puzzles);
  await download();
}
