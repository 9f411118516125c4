// From a key to the updated page, and from Solve to the filled board.
import assert from "node:assert/strict";

import { solves } from "../../tools/driver/puzzles.js";
import { hardest, judged, ordinary, sample, traps } from "./puzzles.js";
import { FRAME_MS, reportTimes } from "./report.js";
import { withTab } from "./tab.js";

/** @typedef {import("./tab.js").Tab} Tab */

const FULL_BOARD = "[role=grid]:not(:has([role=gridcell]:not([data-digit])))";
const SOLVES_EACH = 3;

const CONDITIONS = [
  { name: "At full speed", steps: 0, rate: 1 },
  { name: "With 1,000 steps to undo", steps: 1000, rate: 1 },
  { name: "With the processor slowed four times", steps: 0, rate: 4 },
];

/**
 * Presses keys from inside the page, which is far quicker where nothing is being timed.
 * @param {Tab} tab
 * @param {string} keys
 */
function rattle(tab, keys, ctrlKey = false) {
  return tab.page.evaluate(
    (presses) => presses.forEach((press) => document.body.dispatchEvent(new KeyboardEvent("keydown", press))),
    [...keys].map((key) => ({ key, ctrlKey, bubbles: true })),
  );
}

/**
 * Times the digits alone: a blank changes no verdict, and would flatter the median.
 * @param {Tab} tab
 * @param {string} puzzle
 */
async function timeKeys(tab, puzzle) {
  const times = [];
  await tab.press("Control+Home");
  for (const [index, key] of [...puzzle].entries()) {
    if (key === ".") await tab.type(key);
    else times.push((await tab.time(() => tab.type(key), `[data-cell="${index}"][data-digit="${key}"]`)).ms);
  }
  assert.equal(await tab.digits("clue"), puzzle);
  return times;
}

/**
 * @param {Tab} tab
 * @param {string} puzzle
 */
async function timeSolving(tab, puzzle) {
  const times = [];
  while (times.length < SOLVES_EACH) {
    times.push((await tab.time(() => tab.press("Enter"), FULL_BOARD)).ms);
    assert(solves(await tab.digits(), puzzle), `Wrong answer to ${puzzle}`);
    await tab.press("Control+z");
  }
  return times;
}

export async function typing() {
  const sets = { ordinary: sample(ordinary(), 2), hardest: sample(hardest(), 2), "sparse-trap": sample(traps(), 5) };
  const cases = Object.entries(sets).map(([set, puzzles]) => ({ set, grids: judged(puzzles) }));

  for (const { name, steps, rate } of CONDITIONS) {
    console.log(` ${name}`);
    await withTab(async (tab) => {
      await tab.settle();
      // Each 1 makes or rubs out a pencil mark.
      await rattle(tab, `p${"1".repeat(steps)}c`);
      if (rate > 1) await tab.slowDown(rate);
      for (const { set, grids } of cases) {
        const [keys, solving] = /** @type {number[][]} */ ([[], []]);
        for (const { puzzle, verdict } of grids) {
          keys.push(...(await timeKeys(tab, puzzle)));
          await tab.expectVerdict(verdict);
          if (verdict !== "none") solving.push(...(await timeSolving(tab, puzzle)));
          // Clear would start a new record, with a shorter history.
          await tab.press("Control+Home");
          await rattle(tab, "0".repeat(81));
        }
        reportTimes(`Key to updated page, ${set}`, keys, { high: FRAME_MS });
        if (solving.length > 0) reportTimes(`Solve to filled board, ${set}`, solving, { high: FRAME_MS });
      }
      await rattle(tab, "z".repeat(Math.max(steps - 10, 0)), true);
      assert(await tab.button("Undo").isEnabled(), `The history is not ${steps} steps long`);
    });
  }
}
