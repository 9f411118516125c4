// Skipping to the end of the pruned textbook search.
import assert from "node:assert/strict";

import { INKALA, solves } from "../../tools/driver/puzzles.js";
import { number, report } from "./report.js";
import { withTab } from "./tab.js";

/** From Wikipedia's article on solving Sudoku. */
const ANTI_BRUTE_FORCE = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
const ENDED = '[aria-label="Skip to end"][aria-disabled]';

const SEARCHES = [
  { name: "inkala-2012", puzzle: INKALA, placements: 49_558 },
  { name: "The anti-brute-force puzzle", puzzle: ANTI_BRUTE_FORCE, placements: 69_175_316 },
];

export async function watch() {
  for (const { name, puzzle, placements } of SEARCHES) {
    await withTab(async (tab) => {
      await tab.settle(puzzle);
      await tab.click("Watch");
      const { ms, longestFrame } = await tab.time(() => tab.click("Skip to end"), ENDED);
      assert.equal(await tab.page.locator(".figures b").first().textContent(), number(placements));
      assert(solves(await tab.digits(), puzzle));
      report(`${name}: placements, as expected`, placements, "");
      report("  Skip to end", ms, "ms", { most: 2000 });
      report("  longest frame", longestFrame, "ms", { most: 100 });
      report("  the tab's peak memory", await tab.peakMegabytes(), "MB");
    });
  }
}
