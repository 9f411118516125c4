// From pasting a puzzle with a slip in it to the findings.
import assert from "node:assert/strict";

import { withCell } from "../../tools/driver/puzzles.js";
import { dice, graded, judged, sample } from "./puzzles.js";
import { report, reportTimes } from "./report.js";
import { withTab } from "./tab.js";

/** The panel has no body until the worker has answered. */
const FINDINGS = ".panel .body > *";

/** @param {string[]} puzzles */
function withSlips(puzzles) {
  const roll = dice();
  const digit = () => String(1 + roll(9));
  /** @type {((puzzle: string, clue: number) => string)[]} */
  const slips = [
    (puzzle, clue) => withCell(puzzle, clue, digit()),
    (puzzle, clue) => withCell(puzzle, clue, "."),
    (puzzle) => withCell(puzzle, roll(81), digit()),
    (puzzle, clue) => withCell(withCell(puzzle, clue, puzzle[clue + 1]), clue + 1, puzzle[clue]),
  ];
  return puzzles.map((puzzle, index) => {
    const clues = [...puzzle.slice(0, -1).matchAll(/\d/g)];
    return slips[index % slips.length](puzzle, clues[roll(clues.length)].index);
  });
}

export async function diagnosis() {
  const cases = judged(withSlips(sample(graded(), 240))).filter(({ verdict }) => verdict !== "unique");
  await withTab(async (tab) => {
    await tab.settle();
    const times = [];
    let withFixes = 0;
    for (const { puzzle, verdict } of cases) {
      times.push((await tab.time(() => tab.paste(puzzle), FINDINGS)).ms);
      assert.equal(await tab.status.getAttribute("data-verdict"), verdict, puzzle);
      withFixes += await tab.page.getByRole("group", { name: "Likely fixes" }).count();
    }
    reportTimes("Paste to diagnosis", times, { high: 100, percentile: 99 });
    report("With likely fixes", (100 * withFixes) / cases.length, "%");
  });
}
