// Every hint from the first to the last of some puzzles, and the walkthrough of a very hard one.
import assert from "node:assert/strict";

import { INKALA, solves } from "../../tools/driver/puzzles.js";
import { graded, sample } from "./puzzles.js";
import { report, reportTimes } from "./report.js";
import { withTab } from "./tab.js";

const TITLE = ".panel h2";

/**
 * @param {import("./tab.js").Tab} tab
 * @param {string} puzzle
 */
async function solveByHints(tab, puzzle) {
  const times = [];
  await tab.paste(puzzle);
  while ((await tab.digits()).includes(".")) {
    times.push((await tab.time(() => tab.choose("Hint"), TITLE, /Where to look/)).ms);
    await tab.choose("Tell me more", "Show why", "Apply");
  }
  assert(solves(await tab.digits(), puzzle), `Hints led astray in ${puzzle}`);
  return times;
}

export async function hints() {
  await withTab(async (tab) => {
    await tab.settle();
    const times = [];
    for (const puzzle of sample(graded(), 4)) times.push(...(await solveByHints(tab, puzzle)));
    reportTimes("Hint", times, { high: 100, percentile: 99 });
  });
  await withTab(async (tab) => {
    await tab.settle(INKALA);
    await tab.choose("Menu");
    const { ms } = await tab.time(() => tab.click("Walkthrough"), TITLE, /^Steps? \d/);
    report("Walkthrough of inkala-2012", ms, "ms", { most: 2000 });
  });
}
