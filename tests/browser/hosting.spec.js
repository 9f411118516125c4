import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST, serve } from "../../tools/serve.js";
import { App, expect, test as base } from "./app.js";
import { ANSWER, INKALA, MISTYPED, padded, PUZZLE } from "../../tools/driver/puzzles.js";

const test = base.extend({
  /** A server of this test's own, to deploy to and to stop. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use, info) => {
    const root = info.outputPath("host");
    const deploy = (path, build = DIST) => {
      rmSync(join(root, path), { recursive: true, force: true });
      cpSync(build, join(root, path), { recursive: true });
    };
    const server = await serve(root);
    await use({ ...server, root, deploy });
    server.stop();
  },

  /** A later build: another title, and every fingerprinted file under another name. */
  // eslint-disable-next-line no-empty-pattern -- As above.
  next: async ({}, use, info) => {
    const build = info.outputPath("next");
    cpSync(DIST, build, { recursive: true });
    const renamed = (text) => text.replace(/-([0-9a-f]{16}\.(js|wasm))/g, "-next$1");
    const edit = (name, change) => writeFileSync(join(build, name), change(readFileSync(join(build, name), "utf8")));
    for (const name of readdirSync(build)) {
      if (/\.(js|html)$/.test(name)) edit(name, (text) => renamed(text).replace("<title>", "<title>Next "));
      renameSync(join(build, name), join(build, renamed(name)));
    }
    const hash = (name) => createHash("sha256").update(readFileSync(join(build, name))).digest("base64");
    edit("service-worker.js", (text) =>
      text.replace('VERSION = "', "$&next").replace(/"(.+)": "sha256-.+"/g, (_, name) => `"${name}": "sha256-${hash(name)}"`),
    );
    await use(build);
  },
});

async function visit(page, url) {
  const app = await new App(page, url).open();
  await expect(page.getByText("Ready for offline use")).toBeVisible();
  return app;
}

async function expectToWork(app) {
  await app.open(MISTYPED);
  await app.expectVerdict("none");
  await app.open(PUZZLE);
  await app.click("Hint");
  await expect(app.title).toHaveText("Where to look");
  await app.click("Solve");
  await app.expectDigits(ANSWER);
}

const cacheNames = (page) => page.evaluate(() => caches.keys());

test("under a sub-path it works, and asks for nothing outside it", async ({ page, context, host }) => {
  host.deploy("games/sudoku");
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  const app = await visit(page, `${host.url}games/sudoku/`);
  await expectToWork(app);
  expect(requests.filter((url) => !url.startsWith(app.url))).toEqual([]);
  const session = await context.newCDPSession(page);
  expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
});

test("the security policy stops a script that is not ours", async ({ page, site }) => {
  await new App(page, site).open();
  await page.evaluate(() => document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = 1" })));
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test("after one visit everything works with the server stopped", async ({ page, context, host }) => {
  host.deploy("");
  const app = await visit(page, host.url);
  host.stop();
  await page.reload();
  await expectToWork(app);
  await new App(await context.newPage(), `${host.url}index.html?from=mail`).open(INKALA);
});

test("an update is offered, keeps the board, and leaves another tab working", async ({ page, context, host, next }) => {
  host.deploy("");
  const app = await visit(page, host.url);
  const other = await visit(await context.newPage(), host.url);
  await app.type("123");
  host.deploy("", next);
  await page.reload();
  await expect(app.button("Update")).toBeVisible();
  await expect(page).not.toHaveTitle(/Next/);
  await app.click("Update");
  await expect(page).toHaveTitle(/Next/);
  await app.expectDigits(padded("123"));
  host.stop();
  // The old tab is for a moment the only one.
  await page.close();
  const reopened = await visit(await context.newPage(), host.url);
  await expectToWork(other);
  expect(await cacheNames(reopened.page)).toHaveLength(2);
  await other.page.close();
  await expect(async () => {
    await reopened.page.reload();
    expect(await cacheNames(reopened.page)).toHaveLength(1);
  }).toPass();
  await expectToWork(reopened);
});

test("a deployment cut off half way leaves the old version working", async ({ page, host, next }) => {
  host.deploy("");
  const app = await visit(page, host.url);
  const module = readdirSync(next).find((name) => name.startsWith("page_bg"));
  writeFileSync(join(next, module), readFileSync(join(next, module)).subarray(0, 1000));
  host.deploy("", next);
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return (await navigator.serviceWorker.ready).waiting;
  });
  expect(outcome).toBeNull();
  await page.reload();
  await expect(page).not.toHaveTitle(/Next/);
  await expectToWork(app);
});

for (const file of ["worker-", "worker_bg-"]) {
  test(`a failed download of ${file}* is reported, and a second try works`, async ({ page, host }) => {
    host.deploy("");
    rmSync(join(host.root, readdirSync(DIST).find((name) => name.startsWith(file))));
    const app = await new App(page, host.url).open(PUZZLE);
    await app.openText(`${INKALA}\n${MISTYPED}\n`);
    await expect(app.alert).toContainText("could not be downloaded");
    await app.expectDigits(PUZZLE);
    host.deploy("");
    // A spare worker that began before the files came back may still fail once.
    await expect(async () => {
      await app.openText(`${INKALA}\n${MISTYPED}\n`);
      await expect(app.panel).toContainText("All 2 solved");
    }).toPass();
  });
}

test("two copies on one origin keep their own boards and caches", async ({ page, context, host, next }) => {
  host.deploy("");
  host.deploy("inner", next);
  const outer = await visit(page, host.url);
  await outer.type("123");
  const inner = await new App(await context.newPage(), `${host.url}inner/`).open();
  await inner.expectVerdict("empty");
  await expect(inner.page.getByText("Ready for offline use")).toBeVisible();
  host.stop();
  await Promise.all([inner.page.reload(), page.reload()]);
  await outer.expectDigits(padded("123"));
  await expect(inner.page).toHaveTitle(/Next/);
  await expectToWork(inner);
  expect(await cacheNames(page)).toHaveLength(2);
});

test("the one file can be downloaded, even offline, and works from disk", async ({ page, host }, info) => {
  host.deploy("");
  await (await visit(page, host.url)).click("Menu");
  host.stop();
  const download = page.waitForEvent("download");
  await page.getByText("Download Ninefold as one file").click();
  await (await download).saveAs(info.outputPath("ninefold.html"));
  await expectToWork(new App(page, pathToFileURL(info.outputPath("ninefold.html")).href));
});
