// The first visit: what is fetched before the grid can be used, and whether anything moves.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { DIST } from "../../tools/serve.js";
import { PHONE } from "../../tools/driver/driver.js";
import { report } from "./report.js";
import { withTab } from "./tab.js";

/** Slow enough that the empty grid is painted before the app takes it over. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1e6, uploadThroughput: 1e6 };

function markUsableGrid() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector("[role=gridcell]")) return;
    performance.mark("usable");
    observer.disconnect();
  }).observe(document, { subtree: true, childList: true });
}

function whatHappened() {
  const [usable] = performance.getEntriesByName("usable");
  const requests = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return {
    fetched: requests.filter(({ startTime }) => startTime < usable.startTime).map(({ name }) => name),
    shift: observer.takeRecords().reduce((sum, shift) => sum + shift.toJSON().value, 0),
  };
}

/** @param {import("./tab.js").Tab} tab */
async function visit(tab) {
  await (await tab.devTools()).send("Network.emulateNetworkConditions", NETWORK);
  await tab.page.addInitScript(markUsableGrid);
  await tab.settle();
  return tab.page.evaluate(whatHappened);
}

export async function load() {
  const [desktop, phone] = [await withTab(visit), await withTab(visit, PHONE)];
  let total = 0;
  for (const address of desktop.fetched) {
    const name = new URL(address).pathname.slice(1) || "index.html";
    const kilobytes = gzipSync(readFileSync(join(DIST, name)), { level: 9 }).length / 1000;
    report(`${name}, gzipped`, kilobytes, "KB");
    total += kilobytes;
  }
  report("All up to a usable grid, against the aim", total, "KB", { most: 110 });
  report("  against the ceiling", total, "KB", { most: 140 });
  report("Layout shift on a desktop", desktop.shift, "", { most: 0 });
  report("Layout shift on a phone", phone.shift, "", { most: 0 });
}
