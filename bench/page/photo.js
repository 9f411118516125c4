// From choosing a photo to the puzzle on the board.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { DIST } from "../../tools/serve.js";
import { picture } from "../../tools/driver/picture.js";
import { PUZZLE } from "../../tools/driver/puzzles.js";
import { report, reportTimes } from "./report.js";
import { withTab } from "./tab.js";

export async function photo() {
  const files = readdirSync(DIST).filter((name) => name.startsWith("picture"));
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(join(DIST, name))).length, 0);
  report("The picture worker and its model, gzipped", bytes / 1000, "KB", { most: 400 });

  await withTab(async (tab) => {
    await tab.settle();
    const file = await picture(tab, { width: 4000, height: 3000 });
    const times = [];
    for (let round = 0; round < 5; round++) {
      times.push((await tab.time(() => tab.openFile(file), "[data-digit]")).ms);
      assert.equal(await tab.digits("clue"), PUZZLE);
      await tab.choose("Clear");
    }
    reportTimes(`A 12-megapixel JPEG of ${(file.buffer.length / 1e6).toFixed(1)} MB to filled board`, times, { high: 1000 });
  });
}
